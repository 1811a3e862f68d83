// `held` says that something holds a particle in its place. Any number of modules may age it, with the same result as one:
// a `constrain` stage sets it to 1, the next step's `velocity` stage lowers it to ½, and the `force` stage after that to 0.
import { float } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Particle, Transform } from '../../authoring.js'

export const HELD = { held: 'float' } as const

type Holdable = Particle<typeof HELD>

/** For the `force` stage. */
export const isHeld = ({ held }: Pick<Holdable, 'held'>): Node<'bool'> => held.greaterThanEqual(1)

export const ageInForce = ({ held }: Holdable): void => void held.assign(held.trunc())

export const ageInVelocity = ({ particle: { held } }: { particle: Holdable }): void =>
  void held.assign(held.clamp(-0.5, 0.5))

/** For the `constrain` stage: keeps the particle at a point of a module's own space. */
export function holdAt(
  { particle, transform, timeStep }: { particle: Holdable; transform: Transform; timeStep: Node<'float'> },
  point: Node<'vec3'>,
): void {
  particle.position.assign(transform.pointFromLocal(point))
  particle.velocity.assign(transform.motionAt(particle.position).div(timeStep))
  particle.held.assign(float(1))
}
