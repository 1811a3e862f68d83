import { vec3 } from 'three/tsl'
import { clockRate, defineModule, param } from '../../authoring.js'
import { nonNegative } from '../limits.js'
import { planarSwirlNoise, swirlNoise } from './swirl-noise.js'

export const curlNoise = /* @__PURE__ */ defineModule({
  name: 'CurlNoise',
  description: 'Turbulence that folds particles into wisps. The field has no divergence, so it has no sinks.',
  params: {
    strength: param.number(1, { min: 0, max: 10, unit: 'units/s²', description: 'The typical acceleration.' }),
    frequency: param.number(0.5, { ...nonNegative(4, '1/units'), description: 'Higher makes smaller eddies.' }),
    speed: /* @__PURE__ */ clockRate(
      param.number(0.15, { min: 0, max: 2, unit: '1/s', description: 'How fast the field changes.' }),
    ),
  },
  force({ particle, params, time, dimensions }) {
    const noise = dimensions === 2 ? planarSwirlNoise : swirlNoise
    const point = particle.position.mul(params.frequency).toVar()
    const drift = params.speed.integralUntil(time).toVar()
    // Two layers that slide across each other, so that the field changes its shape and does not just scroll.
    const broad = noise(point.add(vec3(0.3, -0.8, 0.5).mul(drift)).add(vec3(0.31, 0.17, 0.73)))
    const fine = noise(
      point
        .mul(1.93)
        .add(vec3(-0.9, 0.7, -0.4).mul(drift))
        .add(vec3(17.3, 5.9, -11.4)),
    )
    particle.acceleration.addAssign(broad.mul(0.85).add(fine.mul(0.53)).mul(params.strength))
  },
})
