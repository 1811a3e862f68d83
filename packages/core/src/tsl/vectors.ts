import { floatBitsToUint, select, uint, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { lanesOf, maxUint, typed } from './dynamic.js'

/** The least squared length we divide by. Its inverse, times any sane strength, still squares to a finite float. */
export const MIN_SQUARE = 1e-16

/** Stands for Infinity on the GPU, where drivers may assume that there is none. Its square is finite too. */
export const GPU_INFINITY = 2 ** 60

export const LARGEST_HALF = 65_504

/** `normalize`, but zero gives zero instead of NaN. */
export function safeNormalize(vector: Node<'vec3'>): Node<'vec3'> {
  return vector.mul(vector.dot(vector).max(MIN_SQUARE).inverseSqrt())
}

/** Some unit vector at a right angle to the unit vector `axis`. For +Y it is +X. */
export function perpendicularTo(axis: Node<'vec3'>): Node<'vec3'> {
  return axis.cross(select(axis.z.abs().lessThan(0.9), vec3(0, 0, 1), vec3(0, 1, 0))).normalize()
}

/** The bits of a float's exponent. */
export const EXPONENT = 0x7f80_0000

/**
 * Whether no component is NaN or infinite. It only looks at bits: under Metal's fast math the compiler may assume that
 * no comparison, and no arithmetic, meets either.
 */
export function isFiniteNode(value: Node, size = 3): Node<'bool'> {
  const held = typed<'vec4'>(value).toVar()
  const exponents = Array.from({ length: size }, (_, lane): Node<'uint'> =>
    typed<'uint'>(floatBitsToUint(typed<'float'>(size === 1 ? held : lanesOf(held, lane, 1)))).bitAnd(uint(EXPONENT)),
  )
  return exponents.reduce((a, b) => maxUint(a, b)).notEqual(uint(EXPONENT))
}

export type Vec2 = readonly [number, number]

export type Vec3 = readonly [number, number, number]

export type Vec4 = readonly [number, number, number, number]
