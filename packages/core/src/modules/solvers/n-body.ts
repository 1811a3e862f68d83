import { vec3 } from 'three/tsl'
import { defineModule, MIN_SQUARE, param } from '../../authoring.js'
import { nonNegative } from '../limits.js'

export const nBody = /* @__PURE__ */ defineModule({
  name: 'NBody',
  description: 'Gravity between all pairs of particles.',
  params: {
    strength: param.number(2e-5, {
      min: 0,
      max: 2e-4,
      description: 'The gravitational constant. The default suits the default count.',
    }),
    softening: param.number(0.05, {
      ...nonNegative(0.5, 'units'),
      description: 'Rounds off the inverse square in close encounters.',
    }),
  },
  force({ particle, params, allPairs }) {
    const softened = params.softening.mul(params.softening).max(MIN_SQUARE).toVar()
    const pull = vec3(0).toVar()
    allPairs(({ other, offset }) => {
      // In this order the sum is three fused multiply-adds.
      const { x, y, z } = offset
      const inverse = x
        .mul(x)
        .add(y.mul(y).add(z.mul(z).add(softened)))
        .inverseSqrt()
        .toVar()
      pull.addAssign(offset.mul(inverse.mul(inverse).mul(inverse.mul(other.mass))))
    })
    particle.acceleration.addAssign(pull.mul(params.strength))
  },
})
