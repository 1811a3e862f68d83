import { defineModule, pointerParam } from '../../authoring.js'
import { falloffParams, pull } from './falloff.js'

export const pointer = /* @__PURE__ */ defineModule({
  name: 'Pointer',
  description: 'An attractor under the mouse or finger, on the plane through its position that faces the camera.',
  placed: true,
  params: {
    ...falloffParams,
    element: /* @__PURE__ */ pointerParam({ description: 'Where to listen. By default the whole window.' }),
  },
  force({ particle, params, transform }) {
    const { point, presence } = params.element
    const offset = transform.pointFromLocal(point).sub(particle.position).toVar()
    particle.acceleration.addAssign(pull(offset, params).mul(presence))
  },
})
