// Links are explicit springs in small steps: one gather a substep, exact at any time step while the substep can hold them.
// Symplectic Euler is stable while k·h²·w + 2·c·h·w < 4, where w adds each end's links over its mass. Past that a link is softened.
import type { Node } from 'three/webgpu'
import {
  definitionsOf,
  isFiniteNode,
  MAX_REPEATS,
  type OtherParticle,
  param,
  type StageContext,
} from '../../authoring.js'
import { countWithin } from '../limits.js'

/** The most that k·h²·w and c·h·w may be. A rigid link takes both, and does not ring. */
export const MAX_STIFFNESS = 2.5
export const RIGID_DAMPING = 0.5

/** Substeps in a second, for rigid links. */
export const RIGID_RATE = 1920

export const substepsParam = /* @__PURE__ */ param.number(null, {
  ...countWithin(1, MAX_REPEATS),
  min: 1,
  max: 64,
  perInstance: false,
  description:
    'Parts of a step, for all modules. More make links firmer. By default as many as they need, up to 32 at 60 Hz.',
})

export const substepsAt = (given: number | null, rate: number, timeStep: number): number =>
  given ?? Math.min(MAX_REPEATS, timeStep * Math.min(rate, RIGID_RATE))

/** The modules that pull on links share what a substep can hold. They are those that know of pins and have substeps. */
export function shareOfLimit(context: Pick<StageContext, 'timeStep' | 'walls'>): number {
  const pulling = definitionsOf(context).filter((each) => 'held' in each.attributes && 'substeps' in each.params)
  return 1 / Math.max(1, pulling.length)
}

/** A link is slack if its other particle is dead, or has lost its position. */
export const isPresent = ({
  age,
  lifetime,
  position,
}: Pick<OtherParticle, 'age' | 'lifetime' | 'position'>): Node<'bool'> =>
  age.lessThan(lifetime).and(isFiniteNode(position))

/** From a particle to another. */
export interface Span {
  readonly length: Node<'float'>
  /** Zero between twins. */
  readonly direction: Node<'vec3'>
  /** How fast it grows. */
  readonly rate: Node<'float'>
}

type Moving = Pick<OtherParticle, 'position' | 'velocity'>

export function spanBetween(from: Moving, to: Moving): Span {
  const offset = to.position.sub(from.position).toVar()
  const length = offset.length().toVar()
  const direction = offset.div(length.max(1e-20)).toVar()
  return { length, direction, rate: to.velocity.sub(from.velocity).dot(direction) }
}

/** What a link that takes all of the limit adds to a position in one substep. */
export const rigidPull = ({ length, rate }: Span, restLength: Node<'float'>, timeStep: Node<'float'>): Node<'float'> =>
  length.sub(restLength).mul(MAX_STIFFNESS).add(rate.mul(timeStep).mul(RIGID_DAMPING))
