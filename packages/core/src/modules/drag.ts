import { exp } from 'three/tsl'
import { defineModule, param } from '../authoring.js'
import { nonNegative } from './limits.js'

export const drag = /* @__PURE__ */ defineModule({
  name: 'Drag',
  description: 'Slows particles in proportion to their speed.',
  params: {
    coefficient: param.number(0.5, {
      ...nonNegative(10, '1/s'),
      description: 'Speed falls to 37% in 1 / coefficient seconds.',
    }),
  },
  velocity({ particle, params, dt }) {
    particle.velocity.mulAssign(exp(params.coefficient.mul(dt).negate()))
  },
})
