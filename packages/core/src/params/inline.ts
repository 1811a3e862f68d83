// Parameters that are given by their values alone, or as made by `param`.
import { Color, Texture, Vector2, Vector3, Vector4 } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import type { Vec2, Vec3, Vec4 } from '../tsl/vectors.js'
import { boolean } from './choice.js'
import { color } from './color.js'
import type { ColorValue } from './color.js'
import { array } from './data.js'
import { number } from './number.js'
import type { Param, Schema } from './param.js'
import { texture } from './texture.js'
import { vec2, vec3, vec4 } from './vector.js'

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
  | Param
export type PlainValues = Readonly<Record<string, Plain>>

type ParamFor<Value> = Value extends Param
  ? Value
  : Value extends number
    ? Param<number, number, Node<'float'>>
    : Value extends boolean
      ? ReturnType<typeof boolean>
      : Value extends string | Color
        ? Param<ColorValue, ColorValue, Node<'vec3'>>
        : Value extends Vec2 | Vector2
          ? ReturnType<typeof vec2>
          : Value extends Vec3 | Vector3
            ? ReturnType<typeof vec3>
            : Value extends Vec4 | Vector4
              ? ReturnType<typeof vec4>
              : Value extends Texture
                ? ReturnType<typeof texture>
                : ReturnType<typeof array>

export type SchemaFor<Values extends PlainValues> = { readonly [Key in keyof Values]: ParamFor<Values[Key]> }

const isParam = (value: unknown): value is Param =>
  typeof Reflect.get(Object(value), 'bind') === 'function' && typeof value === 'object'

/** A value that fits no kind is taken for a number, and refused as one with its name. */
function paramFor(value: unknown): Param {
  if (isParam(value)) return value
  const length = Array.isArray(value) ? value.length : 0
  if (typeof value === 'boolean') return boolean(false)
  if (typeof value === 'string' || value instanceof Color) return color('white')
  if (length === 2 || value instanceof Vector2) return vec2([0, 0])
  if (length === 3 || value instanceof Vector3) return vec3([0, 0, 0])
  if (length === 4 || value instanceof Vector4) return vec4([0, 0, 0, 0])
  if (value instanceof Texture) return texture()
  return ArrayBuffer.isView(value) ? array([]) : number(0)
}

/** The schema that some inline parameters have, and the values that they give it. */
export function inlineParams(params: PlainValues): { schema: Schema; values: Readonly<Record<string, unknown>> } {
  const entries = Object.entries(params)
  return {
    schema: Object.fromEntries(entries.map(([key, value]) => [key, paramFor(value)])),
    values: Object.fromEntries(entries.filter(([, value]) => !isParam(value))),
  }
}
