// Each of these gives what it adds to a particle's position in one substep, if it takes all of the limit.
import { float, If, select, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { type FabricNode, type Knot, safeNormalize, type StageContext } from '../../../authoring.js'
import { type HELD, isHeld } from '../held.js'
import { isPresent, MAX_STIFFNESS, RIGID_DAMPING, rigidPull, spanBetween } from '../spring-law.js'

type Context = Pick<
  StageContext<Record<never, never>, typeof HELD>,
  'particle' | 'particleAt' | 'timeStep' | 'neighbors'
>

interface Stretching {
  readonly alongThreads: Node<'vec3'>
  readonly acrossQuads: Node<'vec3'>
  readonly normal: Node<'vec3'>
  /** The largest of the stretches that this particle gives way to, as a part of the length. */
  readonly strain: Node<'float'>
}

export function stretching({ particle, particleAt, timeStep }: Context, knot: Knot, scale: Node<'float'>): Stretching {
  const [alongThreads, acrossQuads, right, up] = [vec3(0).toVar(), vec3(0).toVar(), vec3(0).toVar(), vec3(0).toVar()]
  const strain = float(0).toVar()
  knot.threads(({ id, restLength, isDiagonal, share, direction }) => {
    const other = particleAt(id)
    If(isPresent(other), () => {
      const [span, rest] = [spanBetween(particle, other), restLength.mul(scale).toVar()]
      const pull = span.direction.mul(rigidPull(span, rest, timeStep).mul(share)).toVar()
      right.addAssign(span.direction.mul(direction.x))
      up.addAssign(span.direction.mul(direction.y))
      If(isDiagonal, () => void acrossQuads.addAssign(pull)).Else(() => {
        alongThreads.addAssign(pull)
        const givesWay = id.lessThan(particle.id).or(isHeld(other))
        strain.assign(strain.max(span.length.div(rest).sub(1).mul(float(givesWay))))
      })
    })
  })
  return { alongThreads, acrossQuads, strain, normal: safeNormalize(right.cross(up).toVar()).toVar() }
}

/** A particle is in up to about six rows, whose weights make this much. */
const BEND_LOAD = 12

export function bending({ particle, particleAt }: Context, knot: Knot, scale: Node<'float'>): Node<'vec3'> {
  const pull = vec3(0).toVar()
  knot.bends(({ ids, weights, restOffset }) => {
    const [near, far] = [particleAt(ids[0]), particleAt(ids[1])]
    const bow = near.position
      .sub(particle.position)
      .mul(weights.y)
      .add(far.position.sub(particle.position).mul(weights.z))
      .toVar()
    const excess = bow.sub(safeNormalize(bow).mul(restOffset.mul(scale)))
    pull.subAssign(select(isPresent(near).and(isPresent(far)), excess.mul(weights.x), vec3(0)))
  })
  return pull.mul(MAX_STIFFNESS / BEND_LOAD)
}

/** Particles keep `thickness` apart, with some friction. */
export function selfCollision(
  { particle, neighbors, timeStep }: Context,
  fabric: FabricNode,
  thickness: Node<'float'>,
  scale: Node<'float'>,
): Node<'vec3'> {
  const [push, contacts, own] = [vec3(0).toVar(), float(0).toVar(), fabric.knotAt(particle.id).restPosition.toVar()]
  neighbors(
    thickness,
    ({ other, offset, distance }) => {
      // Those that are near in the sheet are left to its threads.
      If(fabric.knotAt(other.id).restPosition.distance(own).mul(scale).greaterThan(thickness.mul(1.5)), () => {
        const [depth, closing] = [thickness.sub(distance), other.velocity.sub(particle.velocity).mul(timeStep)]
        push.addAssign(
          closing
            .mul(RIGID_DAMPING)
            .mul(depth.div(thickness).mul(4).min(1))
            .sub(offset.mul(depth.mul(MAX_STIFFNESS).div(distance.max(1e-20)))),
        )
        contacts.addAssign(1)
      })
    },
    { sampleAbove: 128 },
  )
  return push.div(contacts.max(4).mul(2))
}
