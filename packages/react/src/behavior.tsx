import type { DependencyList, ReactNode, Ref } from 'react'
import { defineModule } from 'r3f-compute/core'
import type { Attributes, ModuleDefinition, ModuleObject, PlainValues, SchemaFor, Where } from 'r3f-compute/core'
import { inlineParams } from '../../core/src/internal.js'
import { Mount, successor } from './create-component.js'
import { shapeOf, useStableMemo } from './use-stable-memo.js'
import { splitProps } from './use-props.js'

const CODE = [
  'spawn',
  'prepare',
  'force',
  'velocity',
  'constrain',
  'solve',
  'iterations',
  'substeps',
  'measure',
  'look',
  'start',
  'update',
  'paint',
  'painted',
  'shows',
] as const

export interface BehaviorProps<Values extends PlainValues, A extends Attributes> extends Pick<
  ModuleDefinition<SchemaFor<Values>, A, false>,
  (typeof CODE)[number]
> {
  /** Live values. The kind of each follows from its value. */
  params?: Values
  attributes?: A
  /** A field's word for `attributes`. */
  channels?: A
  /** What the stage functions close over. A change recompiles. */
  deps?: DependencyList
  enabled?: boolean
  where?: Where | null
  name?: string
  ref?: Ref<ModuleObject<SchemaFor<Values>>>
}

/** A module written in place, for code that is only used once. */
export function Behavior<
  const Values extends PlainValues = Record<never, never>,
  const A extends Attributes = Record<never, never>,
>(props: BehaviorProps<Values, A>): ReactNode
export function Behavior({
  params = {},
  channels,
  attributes,
  deps = [],
  ...rest
}: BehaviorProps<PlainValues, Attributes>): ReactNode {
  const [stages, props] = splitProps(rest, (key) => CODE.some((each) => each === key))
  const { schema, values } = inlineParams(params)
  const shape = shapeOf(
    schema,
    CODE.map((key) => stages[key]),
    attributes,
    channels,
  )
  const definition = useStableMemo([shape, ...deps], () =>
    defineModule({ name: 'Behavior', params: schema, attributes, channels, ...stages }),
  )
  return <Mount replace={successor} definition={definition} props={{ ...values, ...props }} />
}
