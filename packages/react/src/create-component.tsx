import type { ThreeElements } from '@react-three/fiber'
import { useImperativeHandle, useLayoutEffect, useMemo, useState } from 'react'
import type { ReactNode, Ref } from 'react'
import { createModule } from 'r3f-compute/core'
import type { Attributes, Bursts, ModuleDefinition, ModuleInputs, ModuleObject, Schema } from 'r3f-compute/core'
import type { Group } from 'three/webgpu'
import { useScope } from './context.js'
import type { SimulationScope } from './context.js'
import { useDownloads } from './use-downloads.js'
import { useLifetime } from './use-lifetime.js'
import type { Lifetime } from './use-lifetime.js'
import { isGroupProp, splitProps, useProps } from './use-props.js'

type GroupProps = Omit<ThreeElements['group'], 'ref' | 'args'>

export type ModuleProps<S extends Schema, Placed extends boolean, Extra = unknown> = ModuleInputs<S> & {
  ref?: Ref<ModuleObject<S, Placed> & Extra>
} & ([Placed] extends [true] ? GroupProps : S extends { geometry: unknown } ? { children?: ReactNode } : unknown)

export interface ModuleComponent<S extends Schema, A extends Attributes, Placed extends boolean, Extra = unknown> {
  (props: ModuleProps<S, Placed, Extra>): ReactNode
  displayName?: string
  /** The module behind the component, with its schema. */
  readonly definition: ModuleDefinition<S, A, Placed>
}

interface Mounted {
  readonly definition: ModuleDefinition
  readonly module: ModuleObject<Schema>
}

interface MountProps {
  readonly definition: ModuleDefinition
  /** Needed where the definition can change. */
  readonly replace?: typeof successor
  readonly props: { readonly ref?: Ref<unknown>; readonly children?: ReactNode }
}

const PLACEMENT = ['position', 'rotation', 'scale'] as const

/** A module for a new definition, under hot reload or new `deps`, that goes on with what was set on the old one. */
export function successor(definition: ModuleDefinition, old: Mounted): Mounted {
  const { name, enabled, where } = old.module
  const module = createModule(definition, { name, enabled, ...(where && { where }) })
  const [from, to] = [old.module, module] as unknown as [Group, Group]
  for (const key of PLACEMENT) to[key].copy(from[key] as never)
  for (const [key, { kind, default: unset }] of Object.entries(old.definition.params)) {
    const value = old.module[key]
    try {
      if (value !== unset && definition.params[key]?.kind === kind) module[key] = value
    } catch {
      // The new schema does not allow it, so its default stands.
    }
  }
  return { definition, module }
}

function lifetimeIn({ simulation, hidden }: SimulationScope): Lifetime<object> {
  return {
    show(module) {
      hidden.delete(module)
      simulation.add(module)
    },
    hide: (module) => hidden.add(module),
    end(module) {
      simulation.remove(module)
      hidden.delete(module)
    },
  }
}

/** One module in the enclosing simulation. */
export function Mount({ definition, replace, props: { ref, children, ...props } }: MountProps): ReactNode {
  const scope = useScope(definition)
  const { simulation, report } = scope
  useDownloads(definition.params, props)
  const [mounted, setMounted] = useState((): Mounted => ({ definition, module: createModule(definition) }))
  if (mounted.definition !== definition) setMounted(replace!(definition, mounted))
  const { module } = mounted

  // Placement goes through the module, which checks it; unless fiber has to apply a position-y after it.
  const isChecked = (key: string): boolean =>
    PLACEMENT.some((each) => each === key) && !Object.keys(props).some((other) => other.startsWith(`${key}-`))
  const isOwn = (key: string): boolean =>
    !definition.placed ||
    key === 'name' ||
    key === 'enabled' ||
    key === 'where' ||
    key in definition.params ||
    isChecked(key) ||
    !isGroupProp(module, key)
  const [own, group] = splitProps(props, isOwn)

  useProps(module, own, report)
  // It joins with the layout, before anyone's effects use the handle, but only leaves for good: Suspense undoes
  // layout effects while it shows a fallback.
  useLayoutEffect(() => void simulation.add(module), [simulation, module])
  useLifetime(
    module,
    useMemo(() => lifetimeIn(scope), [scope]),
  )
  useImperativeHandle(ref, () => module, [module])

  return (
    // Without the key, fiber would put a new module after its siblings.
    <primitive key={(module as unknown as Group).uuid} object={module} {...group}>
      {children}
    </primitive>
  )
}

/** Makes a component of a module. Its props, their types and its ref all follow from the schema. */
export function createComponent<S extends Schema, A extends Attributes, Placed extends boolean>(
  definition: ModuleDefinition<S, A, Placed> & { readonly emission: object },
): ModuleComponent<S, A, Placed, Bursts<S>>
export function createComponent<S extends Schema, A extends Attributes, Placed extends boolean>(
  definition: ModuleDefinition<S, A, Placed>,
): ModuleComponent<S, A, Placed>
export function createComponent(definition: ModuleDefinition): unknown {
  const Component = (props: MountProps['props']): ReactNode => (
    <Mount definition={definition} replace={successor} props={props} />
  )
  return Object.assign(Component, { displayName: definition.name, definition })
}

/** The same for a module of the library's, which hot reload never replaces. */
export const builtInComponent = ((definition: ModuleDefinition): unknown => {
  const Component = (props: MountProps['props']): ReactNode => <Mount definition={definition} props={props} />
  return Object.assign(Component, { displayName: definition.name, definition })
}) as typeof createComponent
