import { cos, float, select, sin, TWO_PI, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'

/** Each call gives a new number in [0, 1). */
export type Random = () => Node<'float'>

/** A unit vector, uniform over the cap around +Z whose half-angle has this cosine. */
function onCap(random: Random, cosine: Node<'float'>): Node<'vec3'> {
  const z = random().mul(cosine.oneMinus()).oneMinus().toVar()
  const turn = random().mul(TWO_PI).toVar()
  const ring = z.mul(z).oneMinus().max(0).sqrt().toVar()
  return vec3(cos(turn).mul(ring), sin(turn).mul(ring), z)
}

/** A point, uniform in the unit ball. */
export function inBall(random: Random): Node<'vec3'> {
  const direction = onCap(random, float(-1)).toVar()
  return direction.mul(random().pow(1 / 3))
}

/** A unit vector, uniform within `halfAngle` of the unit vector `axis`. */
export function inCone(random: Random, axis: Node<'vec3'>, halfAngle: Node<'float'>): Node<'vec3'> {
  // GPUs only promise cos to 2⁻¹¹, which would open a cone of angle 0 by two degrees. The sine's error is squared.
  const halfSine = sin(halfAngle.mul(0.5)).toVar()
  const local = onCap(random, halfSine.mul(halfSine).mul(2).oneMinus()).toVar()
  const across = select(axis.y.abs().lessThan(0.9), vec3(0, 1, 0), vec3(1, 0, 0))
  const u = axis.cross(across).normalize().toVar()
  return u.mul(local.x).add(axis.cross(u).mul(local.y)).add(axis.mul(local.z))
}
