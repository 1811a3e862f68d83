// After Ihmsen et al. (2012), foam needs both trapped air and kinetic energy. Air is taken to be trapped where a particle's
// velocity changes much faster than in free fall, which needs no search for neighbors.
import { smoothstep } from 'three/tsl'
import type { None, StageContext } from '../../../authoring.js'

export const FOAM_ATTRIBUTES = { foam: 'float', meanVelocity: 'vec3' } as const

/** Seconds over which the velocity is averaged, which hides a solver's jitter. */
const MEMORY = 0.08
/** Foam forms between these accelerations, and these speeds. */
const JOLT = [13, 32] as const
const SPEED = [0.6, 2.2] as const
/** Foam is full after `rise` seconds of that, and falls by e in `decay`. */
const SECONDS = { rise: 0.06, decay: 0.9 }

export function updateFoam({
  particle,
  dt,
}: Pick<StageContext<None, typeof FOAM_ATTRIBUTES>, 'particle' | 'dt'>): void {
  const { velocity, meanVelocity, foam, age } = particle
  // A newborn's mean starts at its own velocity.
  const blend = dt.div(age.min(MEMORY).add(dt).max(1e-9))
  meanVelocity.addAssign(velocity.sub(meanVelocity).mul(blend))
  const air = smoothstep(...JOLT, velocity.distance(meanVelocity).div(MEMORY))
  const energy = smoothstep(...SPEED, velocity.length().max(meanVelocity.length()))
  foam.assign(foam.mul(dt.div(-SECONDS.decay).exp()).add(air.mul(energy).mul(dt).div(SECONDS.rise)).min(1))
}
