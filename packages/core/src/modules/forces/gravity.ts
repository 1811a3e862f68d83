import { defineModule, param } from '../../authoring.js'
import { signed } from '../limits.js'

export const gravity = /* @__PURE__ */ defineModule({
  name: 'Gravity',
  description: 'The same acceleration everywhere.',
  params: {
    acceleration: param.vec3([0, -9.81, 0], { ...signed(20, 'units/s²'), description: "In the simulation's space." }),
  },
  force({ particle, params }) {
    particle.acceleration.addAssign(params.acceleration)
  },
})
