import { vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { barnesHut, defineModule, MIN_SQUARE, param, unlessZero } from '../../authoring.js'
import { nonNegative, signed } from '../limits.js'

export const nBody = /* @__PURE__ */ defineModule({
  name: 'NBody',
  description: 'Gravity between all particles.',
  params: {
    strength: param.number(2e-5, {
      ...signed(2e-4),
      description: 'The gravitational constant. The default suits the default count. Below 0 it repels.',
    }),
    softening: param.number(0.05, {
      ...nonNegative(0.5, 'units'),
      description: 'Rounds off the inverse square in close encounters.',
    }),
    theta: /* @__PURE__ */ unlessZero(
      param.number(0, {
        ...nonNegative(1),
        random: false,
        description: 'At 0, all pairs meet. Above it, far crowds pull as one body (Barnes-Hut): 0.7 is usual.',
      }),
    ),
  },
  force(context) {
    const { particle, params, allPairs } = context
    const softened = params.softening.mul(params.softening).max(MIN_SQUARE).toVar()
    const pullOf = (offset: Node<'vec3'>, mass: Node<'float'>): Node<'vec3'> => {
      // In this order the sum is three fused multiply-adds.
      const { x, y, z } = offset
      const inverse = x
        .mul(x)
        .add(y.mul(y).add(z.mul(z).add(softened)))
        .inverseSqrt()
        .toVar()
      return offset.mul(inverse.mul(inverse).mul(inverse.mul(mass)))
    }
    const [pull, { theta }] = [vec3(0).toVar(), params]
    if (theta) pull.assign(barnesHut(context, theta, ({ offset, mass }) => pullOf(offset, mass)))
    else allPairs(({ other, offset }) => void pull.addAssign(pullOf(offset, other.mass)))
    particle.acceleration.addAssign(pull.mul(params.strength))
  },
})
