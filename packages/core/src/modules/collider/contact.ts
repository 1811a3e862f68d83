// What a surface does to a particle that meets it.
import { bool, float, If, select } from 'three/tsl'
import type { Node } from 'three/webgpu'
import {
  type Contacts,
  flatten,
  inPlane,
  MIN_SQUARE,
  type Particle,
  reportContact,
  type ReportingContext,
  type SolidNode,
  type Transform,
} from '../../authoring.js'

export interface Touching extends ReportingContext {
  readonly dimensions: 2 | 3
  readonly particle: Particle
  readonly transform: Transform
  readonly dt: Node<'float'>
  readonly timeStep: Node<'float'>
  readonly contacts: Contacts | undefined
  readonly params: ReportingContext['params'] & {
    readonly bounce: Node<'float'>
    readonly friction: Node<'float'>
    readonly kill: Node<'bool'>
    readonly surfaceVelocity: Node<'vec3'>
  }
}

export interface MeshParams {
  readonly mesh: SolidNode
  readonly margin: Node<'float'>
  readonly inside: Node<'bool'>
}

export type MeshTouching = Touching & { readonly params: MeshParams; readonly time: Node<'float'> }

/** A particle whose speed into a surface is no more than this many steps of its acceleration is lying on it. */
const RESTING = 1.5
/** Nor is this part of its speed a hit: rounding leaves that much of one that slides. */
const GRAZING = 1e-4

/** Changes the velocity. Gives the bounce that applied, and how far the particle should not have slid in a whole step. */
function deflect(
  { particle, transform, params, dt, timeStep, contacts }: Touching,
  point: Node<'vec3'>,
  normal: Node<'vec3'>,
  skin?: Node<'float'>,
): { bounce: Node<'float'>; slip: Node<'vec3'>; carried: Node<'vec3'>; impact: Node<'float'>; isHit: Node<'bool'> } {
  const belt = transform.vectorFromLocal(params.surfaceVelocity).toVar()
  const carried = transform
    .motionAt(point)
    .div(timeStep)
    .add(belt.sub(normal.mul(belt.dot(normal))))
    .toVar()
  const relative = particle.velocity.sub(carried).toVar()
  const impact = relative.dot(normal).negate().max(0).toVar()
  particle.collide(point, normal, impact)
  const { acceleration } = particle
  // Another surface may have turned all of its acceleration toward this one: in this step or, if it lies still, the last.
  const pull = acceleration.length()
  const isHeld = contacts?.hasMet.or(relative.length().lessThan(pull.mul(dt).mul(RESTING))) ?? bool(false)
  const pressing = acceleration
    .dot(normal)
    .abs()
    .max(pull.mul(float(isHeld)))
  // What falls no farther than through the skin is lying on it too.
  const resting = pressing
    .mul(dt)
    .mul(RESTING)
    .max(skin ? pressing.mul(skin).mul(2).sqrt() : 0)
  const bounce = params.bounce.mul(float(impact.greaterThan(resting))).toVar()
  const push = impact.mul(bounce.add(1)).toVar()
  const sliding = relative.sub(normal.mul(relative.dot(normal))).toVar()
  const braking = sliding.mul(push.mul(params.friction).div(sliding.length().max(MIN_SQUARE)).min(1)).toVar()
  particle.velocity.addAssign(normal.mul(push).sub(braking))
  const isHit = impact.greaterThan(resting.max(relative.length().mul(GRAZING))).or(params.kill)
  return { bounce, carried, impact, isHit, slip: braking.mul(dt) }
}

/** Where a plane cuts that of a simulation with two dimensions. */
function lineOf(point: Node<'vec3'>, whole: Node<'vec3'>): [point: Node<'vec3'>, normal: Node<'vec3'>] {
  const { normal, slope } = inPlane(whole)
  return [
    flatten(point)
      .add(normal.mul(whole.z.mul(point.z).div(slope.max(MIN_SQUARE))))
      .toVar(),
    normal,
  ]
}

/**
 * Keeps the particle, which comes from `start`, in front of a plane. A mesh gives its `skin`, and goes on to trace the
 * whole rebound. Otherwise the particle ends no farther out than it began.
 */
export function meetPlane(
  touching: Touching,
  start: Node<'vec3'>,
  through: Node<'vec3'>,
  facing: Node<'vec3'>,
  skin?: Node<'float'>,
): void {
  const { particle, params, contacts, dimensions } = touching
  const [point, normal] = dimensions === 2 ? lineOf(through, facing) : [through, facing]
  const depth = point.sub(particle.position).dot(normal).toVar()
  If(depth.greaterThan(0), () => {
    const height = start.sub(point).dot(normal).toVar()
    const before = particle.velocity.toVar()
    const { bounce, slip, carried, impact, isHit } = deflect(touching, point, normal, skin)
    const rebound = skin ? depth.add(height.min(0)).max(0).mul(bounce) : depth.mul(bounce).min(height.max(0))
    particle.position.addAssign(normal.mul(depth.add(rebound)).sub(slip.mul(depth.div(depth.add(height.max(0))))))
    contacts?.add({ point, normal, velocity: carried, stays: bounce.equal(0) })
    // What dies on a surface leaves its momentum there.
    const velocityChange = select(params.kill, carried, particle.velocity).sub(before)
    reportContact(touching, { point, velocityChange, hit: { normal, speed: impact, when: isHit } })
    If(params.kill, () => {
      particle.position.assign(point)
      particle.kill()
    })
  })
}
