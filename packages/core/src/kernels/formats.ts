// How each type of a ComputeArray is stored.
import { packHalf2x16, unpackHalf2x16 } from 'three/tsl'
import { DataUtils } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { TYPED_ARRAYS, WORDS_OF } from '../gpu/backend.js'
import type { TypedArray } from '../gpu/backend.js'
import { convert, lanesOf, padded, typed } from '../tsl/dynamic.js'
import { LARGEST_HALF } from '../tsl/vectors.js'
import { checked, invalid } from '../validation/errors.js'
import { isWithin, parseNumber } from '../validation/parse.js'
import type { NumberLimits } from '../validation/parse.js'

export const FORMATS = {
  float: { stored: 'float', node: 'float', size: 1 },
  int: { stored: 'int', node: 'int', size: 1 },
  uint: { stored: 'uint', node: 'uint', size: 1 },
  vec2: { stored: 'vec2', node: 'vec2', size: 2 },
  vec3: { stored: 'vec4', node: 'vec3', size: 3 },
  vec4: { stored: 'vec4', node: 'vec4', size: 4 },
  half2: { stored: 'uint', node: 'vec2', size: 2 },
  half4: { stored: 'uvec2', node: 'vec4', size: 4 },
} as const

export type ArrayType = keyof typeof FORMATS
export type NodeOf<Type extends ArrayType> = Node<(typeof FORMATS)[Type]['node']>
export type ValuesOf<Type extends ArrayType> = Type extends 'int'
  ? Int32Array
  : Type extends 'uint'
    ? Uint32Array
    : Float32Array

const LIMITS: Partial<Record<ArrayType, NumberLimits>> = {
  int: { integer: true, atLeast: -(2 ** 31), atMost: 2 ** 31 - 1 },
  uint: { integer: true, atLeast: 0, atMost: 2 ** 32 - 1 },
}

const isHalf = (type: ArrayType): boolean => type.startsWith('half')

export function decodeNode(type: ArrayType, stored: Node): Node {
  const unpack = (word: Node): Node => unpackHalf2x16(typed<'uint'>(word))
  if (type === 'half4') return convert('vec4', ...[0, 1].map((i) => unpack(lanesOf(typed(stored), i, 1))))
  return type === 'half2' ? unpack(stored) : type === 'vec3' ? lanesOf(typed(stored), 0, 3) : stored
}

export function encodeNode(type: ArrayType, value: Node): Node {
  const pack = (lane: number): Node =>
    packHalf2x16(typed<'vec2'>(lanesOf(typed(value), lane, 2)).clamp(-LARGEST_HALF, LARGEST_HALF))
  if (type === 'half4') return convert('uvec2', pack(0), pack(2))
  return type === 'half2' ? pack(0) : type === 'vec3' ? padded([value], 3) : value
}

/** three's own conversion cuts off, so half of the last place is added first. */
function toHalf(value: number): number {
  const place = 2 ** (Math.max(-14, Math.floor(Math.log2(Math.abs(value)))) - 10)
  return DataUtils.toHalfFloat(Math.round(value / place) * place)
}

/** Checks tightly packed values, and gives the words that hold them. */
export function encodeValues(owner: string, type: ArrayType, input: ArrayLike<unknown>): TypedArray {
  const { stored, size } = FORMATS[type]
  if (input.length % size !== 0)
    throw invalid(owner, 'the number of values', `a multiple of ${size} for ${type}`, input.length)
  const limits = LIMITS[type] ?? (isHalf(type) ? { atLeast: -LARGEST_HALF, atMost: LARGEST_HALF } : {})
  const words = new TYPED_ARRAYS[stored]((input.length / size) * WORDS_OF[stored])
  const halves = isHalf(type) && new Uint16Array(words.buffer)
  for (let i = 0; i < input.length; i++) {
    const item = input[i]
    const value = isWithin(item, limits) ? item : checked(owner, `values[${i}]`, item, parseNumber, limits)
    if (halves) halves[i] = toHalf(value)
    else words[type === 'vec3' ? i + Math.floor(i / 3) : i] = value
  }
  return words
}

export function decodeValues(type: ArrayType, words: TypedArray): TypedArray {
  if (type === 'vec3') return (words as Float32Array).filter((_word, i) => i % 4 < 3)
  return isHalf(type)
    ? Float32Array.from(new Uint16Array(words.buffer), (half) => DataUtils.fromHalfFloat(half))
    : words
}
