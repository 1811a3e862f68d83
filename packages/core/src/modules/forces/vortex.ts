import { vec3 } from 'three/tsl'
import { defineModule, safeNormalize } from '../../authoring.js'
import { falloffParams, pull } from './falloff.js'

export const vortex = /* @__PURE__ */ defineModule({
  name: 'Vortex',
  description: 'Drives particles around its local Y axis, counterclockwise when seen from above.',
  placed: true,
  params: falloffParams,
  force({ particle, params, transform, dimensions }) {
    const axis = dimensions === 2 ? vec3(0, 0, 1) : safeNormalize(transform.vectorFromLocal(vec3(0, 1, 0))).toVar()
    // As long as the way to the axis, and a quarter turn from it.
    const tangent = transform.position.sub(particle.position).cross(axis).toVar()
    particle.acceleration.addAssign(pull(tangent, params))
  },
})
