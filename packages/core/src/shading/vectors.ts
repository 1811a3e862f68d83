import { floatBitsToUint, select, uint, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { convert, typed } from './dynamic.js'

/** The least squared length we divide by. Its inverse, times any sane strength, still squares to a finite float. */
export const LEAST_SQUARE = 1e-16

/** Stands for Infinity on the GPU, where drivers may assume that there is none. Its square is finite too. */
export const ENDLESS = 2 ** 60

export const LARGEST_HALF = 65_504

/** `normalize`, but zero gives zero instead of NaN. */
export function unitOrZero(vector: Node<'vec3'>): Node<'vec3'> {
  return vector.mul(vector.dot(vector).max(LEAST_SQUARE).inverseSqrt())
}

/** Some unit vector at a right angle to the unit vector `axis`. For +Y it is +X. */
export function squareTo(axis: Node<'vec3'>): Node<'vec3'> {
  return axis.cross(select(axis.z.abs().lessThan(0.9), vec3(0, 0, 1), vec3(0, 1, 0))).normalize()
}

const EXPONENT = 0x7f80_0000

/** Whether no component is NaN or infinite. It looks at bits, because drivers may assume that comparisons never meet either. */
export function isFiniteNode(value: Node): Node<'bool'> {
  const size = typed<'vec4'>(convert('vec4', value)).abs().dot(vec4(0.25)).toVar()
  return typed<'uint'>(floatBitsToUint(size)).bitAnd(uint(EXPONENT)).notEqual(uint(EXPONENT))
}
