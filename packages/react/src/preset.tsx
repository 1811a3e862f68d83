import { useEffect, useMemo, useRef, useState } from 'react'
import type { ReactNode } from 'react'
import { resolvePreset } from 'r3f-compute/core'
import type { Library, PresetData, ResolvedNode } from 'r3f-compute/core'
import { ComputeParticles } from './compute-particles.js'
import type { ComputeParticlesProps } from './compute-particles.js'
import { Mount } from './create-component.js'

export interface PresetProps extends ComputeParticlesProps, Library {
  /** A preset, or its text. */
  preset: PresetData | string
}

function elementsOf(nodes: readonly ResolvedNode[]): ReactNode[] {
  return nodes.map(({ definition, props, children }, i) => {
    const inner = { ...props, children: elementsOf(children) }
    return definition ? (
      <Mount key={`${i} ${definition.name}`} definition={definition} props={inner} />
    ) : (
      <group key={i} {...inner} />
    )
  })
}

/** The `<ComputeParticles>` that a preset describes. Its own props win over the preset's, and its children come last. */
export function Preset({ preset, modules, assets, children, ...props }: PresetProps): ReactNode {
  const result = useMemo(() => {
    try {
      return resolvePreset(preset, { modules, assets })
    } catch (error) {
      return error as Error
    }
  }, [preset, modules, assets])
  const error = result instanceof Error ? result : null
  const [lastGood, setLastGood] = useState<ResolvedNode | null>(null)
  const tree = result instanceof Error ? lastGood : result
  if (tree !== lastGood) setLastGood(tree)

  const reported = useRef<string>(undefined)
  useEffect(() => {
    if (error && error.message !== reported.current) props.onError?.(error)
    reported.current = error?.message
  })
  if (error && !props.onError) throw error
  if (!tree) return null
  return (
    <ComputeParticles {...tree.props} {...props}>
      {elementsOf(tree.children)}
      {children}
    </ComputeParticles>
  )
}
