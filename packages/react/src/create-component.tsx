import type { ThreeElements } from '@react-three/fiber'
import { useEffect, useImperativeHandle, useLayoutEffect, useState } from 'react'
import type { ReactNode, Ref } from 'react'
import { createModule } from 'r3f-compute/core'
import type { Attributes, Bursts, ModuleDefinition, ModuleInputs, ModuleObject, Schema } from 'r3f-compute/core'
import { useScope } from './context.js'
import { isGroupProp, splitProps, useProps } from './use-props.js'

type GroupProps = Omit<ThreeElements['group'], 'ref' | 'args'>

export type ModuleProps<S extends Schema, Placed extends boolean, Extra = unknown> = ModuleInputs<S> & {
  ref?: Ref<ModuleObject<S, Placed> & Extra>
} & ([Placed] extends [true] ? GroupProps : unknown)

export interface ModuleComponent<S extends Schema, A extends Attributes, Placed extends boolean, Extra = unknown> {
  (props: ModuleProps<S, Placed, Extra>): ReactNode
  displayName?: string
  /** The module behind the component, with its schema. */
  readonly definition: ModuleDefinition<S, A, Placed>
}

interface MountProps {
  readonly definition: ModuleDefinition
  readonly props: { readonly ref?: Ref<unknown>; readonly children?: ReactNode }
}

// These go through the module, which checks them, and not straight to the group.
const CHECKED = ['name', 'position', 'rotation', 'scale']

/** One module in the enclosing simulation. Its definition must not change while it is mounted. */
export function Mount({ definition, props: { ref, children, ...props } }: MountProps): ReactNode {
  const { simulation, report } = useScope(`<${definition.name}>`)
  const [module] = useState(() => createModule(definition))
  const isOwn = (key: string): boolean =>
    !definition.placed ||
    key === 'enabled' ||
    key in definition.params ||
    CHECKED.includes(key) ||
    !isGroupProp(module, key)
  const [own, group] = splitProps(props, isOwn)

  useProps(module, own, report)
  // It joins with the layout, before anyone's effects use the handle, but only leaves for good: Suspense undoes
  // layout effects while it shows a fallback.
  useLayoutEffect(() => void simulation.add(module), [simulation, module])
  useEffect(() => {
    simulation.add(module)
    return () => void simulation.remove(module)
  }, [simulation, module])
  useImperativeHandle(ref, () => module, [module])

  return (
    <primitive object={module} {...group}>
      {children}
    </primitive>
  )
}

let components = 0

/** Makes a component of a module. Its props, their types and its ref all follow from the schema. */
export function createComponent<S extends Schema, A extends Attributes, Placed extends boolean>(
  definition: ModuleDefinition<S, A, Placed> & { readonly emission: object },
): ModuleComponent<S, A, Placed, Bursts<S>>
export function createComponent<S extends Schema, A extends Attributes, Placed extends boolean>(
  definition: ModuleDefinition<S, A, Placed>,
): ModuleComponent<S, A, Placed>
export function createComponent(definition: ModuleDefinition): unknown {
  // Hot reload can keep a mounted component while its module is defined anew.
  const key = components++
  const Component = (props: MountProps['props']): ReactNode => <Mount key={key} definition={definition} props={props} />
  return Object.assign(Component, { displayName: definition.name, definition })
}
