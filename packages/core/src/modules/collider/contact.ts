// What a surface does to a particle that meets it.
import { bool, Break, float, If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { For, MIN_SQUARE } from '../../authoring.js'
import type { Particle, Transform } from '../../authoring.js'
import type { Field } from './convex.js'

export interface Touching {
  readonly particle: Particle
  readonly transform: Transform
  readonly dt: Node<'float'>
  readonly timeStep: Node<'float'>
  readonly params: {
    readonly bounce: Node<'float'>
    readonly friction: Node<'float'>
    readonly kill: Node<'bool'>
    readonly surfaceVelocity: Node<'vec3'>
  }
}

/** A particle whose speed into a surface is no more than this many steps of its acceleration is lying on it. */
const RESTING = 1.5

/** Changes the velocity. Gives the bounce that applied, and how far the particle should not have slid in a whole step. */
export function deflect(
  { particle, transform, params, dt, timeStep }: Touching,
  point: Node<'vec3'>,
  normal: Node<'vec3'>,
): { bounce: Node<'float'>; slip: Node<'vec3'>; isResting: Node<'bool'> } {
  const belt = transform.vectorFromLocal(params.surfaceVelocity).toVar()
  const carried = transform
    .motionAt(point)
    .div(timeStep)
    .add(belt.sub(normal.mul(belt.dot(normal))))
  const relative = particle.velocity.sub(carried).toVar()
  const impact = relative.dot(normal).negate().max(0).toVar()
  particle.collide(point, normal, impact)

  const isResting = impact.lessThanEqual(particle.acceleration.dot(normal).abs().mul(dt).mul(RESTING)).toVar()
  const bounce = params.bounce.mul(float(isResting.not())).toVar()
  const push = impact.mul(bounce.add(1)).toVar()
  const sliding = relative.sub(normal.mul(relative.dot(normal))).toVar()
  const braking = sliding.mul(push.mul(params.friction).div(sliding.length().max(MIN_SQUARE)).min(1)).toVar()
  particle.velocity.addAssign(normal.mul(push).sub(braking))
  return { bounce, isResting, slip: braking.mul(dt) }
}

/** Keeps the particle in front of a plane, which is given in the collider's space. `start` is in the simulation's. */
export function meetPlane(
  touching: Touching,
  start: Node<'vec3'>,
  localPoint: Node<'vec3'>,
  localNormal: Node<'vec3'>,
): void {
  const { particle, transform, params } = touching
  const [point, normal] = [transform.pointFromLocal(localPoint).toVar(), transform.normalFromLocal(localNormal).toVar()]
  const depth = point.sub(particle.position).dot(normal).toVar()
  If(depth.greaterThan(0), () => {
    const height = start.sub(point).dot(normal).max(0).toVar()
    const { bounce, slip } = deflect(touching, point, normal)
    // It ends no farther out than it began, so it cannot be thrown through a collider that has had its turn.
    const rebound = depth.mul(bounce).min(height)
    particle.position.addAssign(normal.mul(depth.add(rebound)).sub(slip.mul(depth.div(depth.add(height)))))
    If(params.kill, () => {
      particle.position.assign(point)
      particle.kill()
    })
  })
}

/** Enough to cross a lattice through open space. A particle that needs more stops where it has got to. */
const MAX_STRIDES = 48

/** Walks the particle's path through any field, in strides that cannot pass a surface, and slides along what it meets. */
export function march(touching: Touching, start: Node<'vec3'>, field: Field, spacing: Node<'float'>): void {
  const { particle, transform, params } = touching
  const point = transform.pointToLocal(start).toVar()
  const left = transform.pointToLocal(particle.position).sub(point).toVar()
  const [hasTouched, hasArrived] = [bool(false).toVar(), bool(false).toVar()]
  For(0, MAX_STRIDES, () => {
    const nearest = field(point)
    const [distance, normal] = [nearest.distance.toVar(), nearest.normal.toVar()]
    If(distance.lessThan(0), () => {
      // Where it kills, the point is just outside, or it would kill the offspring that are born there too.
      point.subAssign(normal.mul(distance.sub(spacing.mul(0.02).mul(float(params.kill)))))
      const { bounce, slip, isResting } = deflect(
        touching,
        transform.pointFromLocal(point).toVar(),
        transform.normalFromLocal(normal).toVar(),
      )
      const into = left.dot(normal).negate().max(0).toVar()
      left.addAssign(normal.mul(into.add(distance.negate().min(spacing).add(into).mul(bounce))))
      left.subAssign(transform.vectorToLocal(slip).mul(float(isResting)))
      hasTouched.assign(true)
    })
    const length = left.length().toVar()
    hasArrived.assign(length.lessThan(spacing.mul(1e-6)).or(hasTouched.and(params.kill)))
    If(hasArrived, () => void Break())
    const part = distance.mul(0.7).max(spacing.mul(0.3)).div(length).min(1).toVar()
    point.addAssign(left.mul(part))
    left.mulAssign(part.oneMinus())
  })
  If(hasTouched.or(hasArrived.not()), () => void particle.position.assign(transform.pointFromLocal(point)))
  If(hasTouched.and(params.kill), () => particle.kill())
}
