import { exp } from 'three/tsl'
import { defineModule, param } from '../authoring.js'

export const drag = /* @__PURE__ */ defineModule({
  name: 'Drag',
  description: 'Slows particles in proportion to their speed.',
  params: {
    coefficient: param.number(0.5, {
      atLeast: 0,
      min: 0,
      max: 10,
      unit: '1/s',
      description: 'Speed falls to 37% in 1 / coefficient seconds.',
    }),
  },
  velocity({ particle, params, dt }) {
    particle.velocity.mulAssign(exp(params.coefficient.mul(dt).negate()))
  },
})
