import { select, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'

/** The least squared length we divide by. Its inverse, times any sane strength, still squares to a finite float. */
export const LEAST_SQUARE = 1e-16

/** Stands for Infinity on the GPU, where drivers may assume that there is none. Its square is finite too. */
export const ENDLESS = 2 ** 60

/** `normalize`, but zero gives zero instead of NaN. */
export function unitOrZero(vector: Node<'vec3'>): Node<'vec3'> {
  return vector.mul(vector.dot(vector).max(LEAST_SQUARE).inverseSqrt())
}

/** Some unit vector at a right angle to the unit vector `axis`. For +Y it is +X. */
export function squareTo(axis: Node<'vec3'>): Node<'vec3'> {
  return axis.cross(select(axis.z.abs().lessThan(0.9), vec3(0, 0, 1), vec3(0, 1, 0))).normalize()
}
