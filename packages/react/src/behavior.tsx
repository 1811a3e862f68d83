import { useState } from 'react'
import type { DependencyList, ReactNode, Ref } from 'react'
import { defineModule, param } from 'r3f-compute/core'
import type {
  Attributes,
  ColorValue,
  ModuleDefinition,
  ModuleObject,
  Param,
  Vec2,
  Vec3,
  Vec4,
  Where,
} from 'r3f-compute/core'
import { Color, Texture, Vector2, Vector3, Vector4 } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { Mount } from './create-component.js'
import { splitProps } from './use-props.js'

type Plain =
  | number
  | boolean
  | string
  | Color
  | Vec2
  | Vec3
  | Vec4
  | Vector2
  | Vector3
  | Vector4
  | Float32Array
  | Uint8Array
  | Texture
type PlainValues = Readonly<Record<string, Plain>>

type ParamFor<Value> = Value extends number
  ? Param<number, number, Node<'float'>>
  : Value extends boolean
    ? ReturnType<typeof param.boolean>
    : Value extends string | Color
      ? Param<ColorValue, ColorValue, Node<'vec3'>>
      : Value extends Vec2 | Vector2
        ? ReturnType<typeof param.vec2>
        : Value extends Vec3 | Vector3
          ? ReturnType<typeof param.vec3>
          : Value extends Vec4 | Vector4
            ? ReturnType<typeof param.vec4>
            : Value extends Texture
              ? ReturnType<typeof param.texture>
              : ReturnType<typeof param.array>

type SchemaFor<Values extends PlainValues> = { readonly [Key in keyof Values]: ParamFor<Values[Key]> }

const FUNCTIONS = [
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
] as const

export interface BehaviorProps<Values extends PlainValues, A extends Attributes> extends Pick<
  ModuleDefinition<SchemaFor<Values>, A, false>,
  (typeof FUNCTIONS)[number]
> {
  /** Live values. The kind of each follows from its value. */
  params?: Values
  attributes?: A
  /** What the stage functions close over. A change recompiles. */
  deps?: DependencyList
  enabled?: boolean
  where?: Where | null
  name?: string
  ref?: Ref<ModuleObject<SchemaFor<Values>>>
}

/** A value that fits no kind is taken for a number, and refused as one with its name. */
function paramFor(value: unknown): Param {
  const length = Array.isArray(value) ? value.length : 0
  if (typeof value === 'boolean') return param.boolean(false)
  if (typeof value === 'string' || value instanceof Color) return param.color('white')
  if (length === 2 || value instanceof Vector2) return param.vec2([0, 0])
  if (length === 3 || value instanceof Vector3) return param.vec3([0, 0, 0])
  if (length === 4 || value instanceof Vector4) return param.vec4([0, 0, 0, 0])
  if (value instanceof Texture) return param.texture()
  return ArrayBuffer.isView(value) ? param.array([]) : param.number(0)
}

/** A module written in place, for a force that is only used once. */
export function Behavior<
  const Values extends PlainValues = Record<never, never>,
  const A extends Attributes = Record<never, never>,
>(props: BehaviorProps<Values, A>): ReactNode
export function Behavior({
  params = {},
  attributes,
  deps = [],
  ...rest
}: BehaviorProps<PlainValues, Attributes>): ReactNode {
  const [stages, props] = splitProps(rest, (key) => FUNCTIONS.some((each) => each === key))
  const schema = Object.entries(params).map(([key, value]) => [key, paramFor(value)] as const)
  // A function's source stands for it, so that a fresh closure changes nothing and a hot reload does.
  const shape = JSON.stringify([
    FUNCTIONS.map((stage) => String(stages[stage])),
    schema.map(([key, { kind }]) => [key, kind]),
    attributes,
  ])
  const inputs = [shape, ...deps]

  const define = () => ({
    inputs,
    definition: defineModule({ name: 'Behavior', params: Object.fromEntries(schema), attributes, ...stages }),
  })
  const [current, setCurrent] = useState(define)
  if (inputs.length !== current.inputs.length || inputs.some((input, i) => !Object.is(input, current.inputs[i]))) {
    setCurrent(define())
    return null
  }
  return <Mount definition={current.definition} props={{ ...params, ...props }} />
}
