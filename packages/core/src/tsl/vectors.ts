import type { Node } from 'three/webgpu'

/** The least squared length we divide by. Its inverse, times any sane strength, still squares to a finite float. */
export const MIN_SQUARE = 1e-16

/** Stands for Infinity on the GPU, where drivers may assume that there is none. Its square is finite too. */
export const GPU_INFINITY = 2 ** 60

export const LARGEST_HALF = 65_504

/** `normalize`, but zero gives zero instead of NaN. */
export function safeNormalize(vector: Node<'vec3'>): Node<'vec3'> {
  return vector.mul(vector.dot(vector).max(MIN_SQUARE).inverseSqrt())
}

/** The bits of a float's exponent. */
export const EXPONENT = 0x7f80_0000

export type Vec2 = readonly [number, number]

export type Vec3 = readonly [number, number, number]

export type Vec4 = readonly [number, number, number, number]
