import { float, step } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { MIN_SQUARE, param } from '../../authoring.js'
import type { Shaders } from '../../authoring.js'
import { nonNegative, signed } from '../limits.js'

/** The parameters of a force that weakens with distance. */
export const falloffParams = {
  strength: param.number(2, { ...signed(20), description: 'Negative reverses the force.' }),
  softening: param.number(0.5, {
    ...nonNegative(3, 'units'),
    only: { falloff: ['inverse-square'] },
    description: 'Rounds off the inverse square near the center.',
  }),
  radius: param.number(Infinity, {
    ...nonNegative(20, 'units'),
    infinite: true,
    description: 'No force beyond this distance.',
  }),
  falloff: param.choice('inverse-square', ['inverse-square', 'constant', 'linear'], {
    description: 'How the force weakens with distance.',
  }),
}

/** The acceleration toward a center that lies at `offset`. */
export function pull(
  offset: Node<'vec3'>,
  { strength, softening, radius, falloff }: Shaders<typeof falloffParams>,
): Node<'vec3'> {
  // Each law is weighted by 1 or 0, which is cheaper than the branches that three makes of `select`.
  const inverseSquare = float(falloff.is('inverse-square')).toVar()
  const slope = float(falloff.is('linear')).div(radius.max(MIN_SQUARE))

  const squared = offset.dot(offset).toVar()
  const inverse = squared.add(softening.mul(softening).mul(inverseSquare)).max(MIN_SQUARE).inverseSqrt().toVar()
  const weight = inverse
    .mul(inverse)
    .mul(inverseSquare)
    .add(inverseSquare.oneMinus())
    .sub(squared.mul(inverse).mul(slope))
  const inReach = step(squared, radius.mul(radius))
  return offset.mul(inverse.mul(weight).mul(inReach).mul(strength))
}
