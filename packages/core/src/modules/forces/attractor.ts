import { defineModule } from '../../authoring.js'
import { falloffParams, pull } from './falloff.js'

export const attractor = /* @__PURE__ */ defineModule({
  name: 'Attractor',
  description: 'Pulls particles toward its position.',
  placed: true,
  params: falloffParams,
  force({ particle, params, transform }) {
    const offset = transform.position.sub(particle.position).toVar()
    particle.acceleration.addAssign(pull(offset, params))
  },
})
