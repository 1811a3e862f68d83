// What cloth and rope have in common.
import { If, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import {
  type Appearance,
  definitionsOf,
  type OtherParticle,
  type Particle,
  safeNormalize,
  type StageContext,
  type Transform,
} from '../../authoring.js'
import { isPresent, rigidPull, spanBetween } from './spring-law.js'

/** They hang in a simulation that has no `<Gravity>` too. */
export function fallByDefault(context: Pick<StageContext, 'particle' | 'timeStep' | 'walls'>): void {
  const hasGravity = definitionsOf(context).some(({ name }) => name === 'Gravity')
  context.particle.acceleration.y.subAssign(hasGravity ? 0 : 9.81)
}

/** Lengths at rest follow a module's scale. */
export const scaleOf = ({ vectorFromLocal }: Transform): Node<'float'> =>
  vectorFromLocal(vec3(1, 0, 0))
    .length()
    .toVar()

/** What a link that only pulls adds to a position in one substep, if it takes all of the limit. */
export function tetherPull(
  particle: Particle,
  pin: OtherParticle,
  length: Node<'float'>,
  timeStep: Node<'float'>,
): Node<'vec3'> {
  const [span, pull] = [spanBetween(particle, pin), vec3(0).toVar()]
  If(isPresent(pin).and(span.length.greaterThan(length)), () => {
    // Well damped, so that what it has jerked back does not fly on.
    pull.assign(span.direction.mul(rigidPull(span, length, timeStep.mul(4)).max(0)))
  })
  return pull
}

/** A direction from the particles' space, in the simulation's. */
export const toSimulation = ({ instance }: Pick<Appearance, 'instance'>, direction: Node<'vec3'>): Node<'vec3'> =>
  safeNormalize(
    (instance ? instance.pointToSimulation(direction).sub(instance.pointToSimulation(vec3(0))) : direction).toVar(),
  )
