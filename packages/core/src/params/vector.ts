import type { Node, Vector2, Vector3, Vector4 } from 'three/webgpu'
import type { Vec2, Vec3, Vec4 } from '../tsl/vectors.js'
import { ValidationError } from '../validation/errors.js'
import { describeLimits, isWithin } from '../validation/parse.js'
import type { NumberOptions } from './number.js'
import { packed } from './param.js'
import type { Param } from './param.js'

/** Limits and slider extents apply to each component. */
export type VectorOptions = Omit<NumberOptions, 'random' | 'infinite'>

const AXES = ['x', 'y', 'z', 'w'] as const

/** Takes what fiber takes for a vector: an array, one of three's vectors, or one number for every component. */
export function parseVector(input: unknown, length: number, options: VectorOptions = {}): readonly number[] {
  const axes = AXES.slice(0, length)
  let parts: unknown[] = []
  if (typeof input === 'number') parts = axes.map(() => input)
  else if (Array.isArray(input)) parts = [...input]
  else if (typeof input === 'object' && input !== null) parts = axes.map((axis): unknown => Reflect.get(input, axis))

  if (parts.length === length && parts.every((part) => isWithin(part, options))) return Object.freeze(parts)
  throw new ValidationError(`a vector of ${length} components, each ${describeLimits(options)}`)
}

function vector<Input, Value extends readonly number[], Shader>(
  kind: 'vec2' | 'vec3' | 'vec4',
  length: Value['length'],
  initial: Value,
  options: VectorOptions,
  unpack: (node: Node<'vec4'>) => Shader,
): Param<Input, Value, Shader> {
  return {
    ...options,
    kind,
    default: initial,
    parse: (input) => parseVector(input, length, options) as Value,
    ...packed<Value, Shader>({ pack: ([x = 0, y = 0, z = 0, w = 0], target) => void target.set(x, y, z, w), unpack }),
  }
}

export function vec2(initial: Vec2, options: VectorOptions = {}): Param<Vec2 | Vector2 | number, Vec2, Node<'vec2'>> {
  return vector('vec2', 2, initial, options, (node) => node.xy)
}

export function vec3(initial: Vec3, options: VectorOptions = {}): Param<Vec3 | Vector3 | number, Vec3, Node<'vec3'>> {
  return vector('vec3', 3, initial, options, (node) => node.xyz)
}

export function vec4(initial: Vec4, options: VectorOptions = {}): Param<Vec4 | Vector4 | number, Vec4, Node<'vec4'>> {
  return vector('vec4', 4, initial, options, (node) => node)
}
