import { useEffect, useMemo, useRef, useState } from 'react'
import type { ReactNode } from 'react'
import { resolvePreset } from 'r3f-compute/core'
import type { Library, PresetData, ResolvedNode } from 'r3f-compute/core'
import { ComputeField } from './compute-field.js'
import type { ComputeFieldProps } from './compute-field.js'
import { ComputeParticles } from './compute-particles.js'
import type { ComputeParticlesProps } from './compute-particles.js'
import { Mount, successor } from './create-component.js'
import { type Opened, useConsent } from './use-consent.js'

export type PresetProps = (ComputeParticlesProps | ComputeFieldProps) &
  Library & {
    /** A preset, or its text. */
    preset: PresetData | string
  }

function elementsOf(nodes: readonly ResolvedNode[]): ReactNode[] {
  return nodes.map(({ definition, props, children }, i) => {
    const inner = { ...props, children: elementsOf(children) }
    return definition ? (
      <Mount replace={successor} key={`${i} ${definition.name}`} definition={definition} props={inner} />
    ) : (
      <group key={i} {...inner} />
    )
  })
}

/** The `<ComputeParticles>` or `<ComputeField>` that a preset describes. Its own props win over the preset's, and its children come last. */
export function Preset(props: Extract<PresetProps, ComputeParticlesProps>): ReactNode
export function Preset(props: PresetProps): ReactNode
export function Preset({ preset, modules, assets, children, ...props }: PresetProps): ReactNode {
  const result = useMemo(() => {
    try {
      const library = { modules, assets }
      return { preset, library, tree: resolvePreset(preset, library) }
    } catch (error) {
      return error as Error
    }
  }, [preset, modules, assets])
  const error = result instanceof Error ? result : null
  const [lastGood, setLastGood] = useState<Opened | null>(null)
  const opened = result instanceof Error ? lastGood : result
  if (opened !== lastGood) setLastGood(opened)
  const tree = useConsent(opened, props)

  const reported = useRef<string>(undefined)
  useEffect(() => {
    if (error && error.message !== reported.current) props.onError?.(error)
    reported.current = error?.message
  })
  if (error && !props.onError) throw error
  if (!tree) return null
  const Root = tree.type === 'ComputeField' ? ComputeField : ComputeParticles
  return (
    <Root {...tree.props} {...(props as object)}>
      {elementsOf(tree.children)}
      {children}
    </Root>
  )
}
