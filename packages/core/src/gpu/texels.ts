// An array's elements in float textures. An integer takes two floats, for its high and low 16 bits: drivers may alter
// the bits of NaNs and denormals.
import { float, uint, uvec2 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { convert, lanesOf, padded, typed } from '../tsl/dynamic.js'
import { type ElementType, TYPED_ARRAYS } from './backend.js'

export const LANES_OF = { float: 1, int: 2, uint: 2, uvec2: 4, vec2: 2, vec4: 4 } as const

export const isInteger = (type: ElementType): boolean => TYPED_ARRAYS[type] !== Float32Array

export function toTexel(type: ElementType, value: Node): Node<'vec4'> {
  if (!isInteger(type)) return padded([convert(type, value)], LANES_OF[type])
  const held = convert(type, value).toVar()
  const words = type === 'uvec2' ? [0, 1].map((i) => lanesOf(typed(held), i, 1)) : [held]
  return padded(
    words.flatMap((word) => splitBits(typed(convert('uint', word)))),
    LANES_OF[type],
  )
}

export function fromTexel(type: ElementType, texel: Node<'vec4'>): Node {
  if (type === 'uvec2') return uvec2(joinBits(texel.xy), joinBits(texel.zw))
  return isInteger(type) ? convert(type, joinBits(texel)) : type === 'vec4' ? texel : lanesOf(texel, 0, LANES_OF[type])
}

/** A 32-bit integer as two floats, each of which holds 16 bits exactly. */
export function splitBits(bits: Node<'uint'>): [high: Node<'float'>, low: Node<'float'>] {
  return [float(bits.shiftRight(uint(16))), float(bits.bitAnd(uint(0xffff)))]
}

export function joinBits(texel: Node<'vec4'> | Node<'vec2'>): Node<'uint'> {
  return uint(texel.x).shiftLeft(uint(16)).bitOr(uint(texel.y))
}
