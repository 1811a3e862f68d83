// For simulations in the XY plane.
import { float, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Random } from './sampling.js'
import { MIN_SQUARE, safeNormalize } from './vectors.js'

/** A surface that leans less than this from the plane is parallel to it. */
const MIN_SLOPE = 1e-4

export const flatten = (vector: Node<'vec3'>): Node<'vec3'> => vec3(vector.xy, 0)

/** A surface's unit normal within the plane, and how much of the whole that part is. Both are 0 for a parallel surface. */
export function inPlane(whole: Node<'vec3'>): { normal: Node<'vec3'>; slope: Node<'float'> } {
  const part = flatten(whole).toVar()
  const slope = part.length().toVar()
  slope.mulAssign(float(slope.greaterThan(MIN_SLOPE)))
  return { normal: part.mul(float(slope.greaterThan(0)).div(slope.max(MIN_SLOPE))).toVar(), slope }
}

/** Takes points that are uniform in the unit ball to ones that are uniform in the unit disc. */
export function ballToDisc(point: Node<'vec3'>): Node<'vec3'> {
  const own = point.toVar()
  return safeNormalize(flatten(own).toVar()).mul(own.dot(own).max(MIN_SQUARE).pow(0.75))
}

/** A unit vector of the plane, uniform within `halfAngle` of the unit vector `axis`. */
export function inFan(random: Random, axis: Node<'vec3'>, halfAngle: Node<'float'>): Node<'vec3'> {
  const angle = random().mul(2).sub(1).mul(halfAngle).toVar()
  return axis
    .mul(angle.cos())
    .add(vec3(axis.y.negate(), axis.x, 0).mul(angle.sin()))
    .normalize()
}
