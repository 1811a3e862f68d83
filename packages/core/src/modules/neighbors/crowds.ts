// What keeps the built-in neighbor forces sound when particles pile up on one point.
import { float, uint, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { MIN_SQUARE, pcgHash } from '../../authoring.js'

export const BOUNDED = { sampleAbove: 500 }

/** Three fixed random numbers from 0 to 1023 for an id. */
export function jitterOf(id: Node<'uint'>): Node<'vec3'> {
  const bits = pcgHash(id).toVar()
  const part = (i: number): Node<'float'> => float(bits.shiftRight(uint(10 * i)).bitAnd(uint(1023)))
  return vec3(part(0), part(1), part(2))
}

/** A unit vector hashed from the id if the nearest neighbor is coincident, and so gives no direction. Otherwise zero. */
export function twinEscape(id: Node<'uint'>, nearestSquared: Node<'float'>): Node<'vec3'> {
  return jitterOf(id)
    .sub(511.5)
    .normalize()
    .mul(float(nearestSquared.lessThanEqual(MIN_SQUARE)))
}
