import { If, select } from 'three/tsl'
import { defineModule, param, safeNormalize, vectorTextureParam } from '../../authoring.js'
import { nonNegative, signed } from '../limits.js'

export const vectorField = /* @__PURE__ */ defineModule({
  name: 'VectorField',
  description: 'Pushes or carries particles by the vectors in a texture.',
  placed: true,
  params: {
    texture: /* @__PURE__ */ vectorTextureParam({ description: 'A 3D texture, or a 2D one that is the same along Z.' }),
    size: param.vec3([4, 4, 4], {
      above: 0,
      min: 0.1,
      max: 20,
      unit: 'units',
      description: 'The full extent of the box that it fills.',
    }),
    strength: param.number(1, { ...signed(10), description: 'Multiplies the vectors.' }),
    mode: param.choice('force', ['force', 'velocity'], {
      description: 'Whether the vectors are accelerations, or a flow that carries particles.',
    }),
    tightness: param.number(8, {
      ...nonNegative(60, '1/s'),
      only: { mode: ['velocity'] },
      description: 'How fast a particle takes on the flow.',
    }),
  },
  force({ particle, params, transform, dt }) {
    const lookUp = params.texture
    if (!lookUp) return
    const place = transform.pointToLocal(particle.position).div(params.size).toVar()
    If(place.x.abs().max(place.y.abs()).max(place.z.abs()).lessThanEqual(0.5), () => {
      const local = lookUp(place.add(0.5).toVar()).toVar()
      // It turns with the box, but a larger box is no stronger.
      const vector = safeNormalize(transform.vectorFromLocal(local).toVar())
        .mul(local.length())
        .mul(params.strength)
        .toVar()
      const rate = params.tightness.mul(dt).negate().exp().oneMinus().div(dt)
      particle.acceleration.addAssign(select(params.mode.is('force'), vector, vector.sub(particle.velocity).mul(rate)))
    })
  },
})
