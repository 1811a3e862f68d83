import { float, If, vec3 } from 'three/tsl'
import { defineModule, MIN_SQUARE, param } from '../../authoring.js'
import { nonNegative } from '../limits.js'
import { limitSpeed } from '../speed-limit.js'
import { BOUNDED, twinEscape } from './crowds.js'

export const flock = /* @__PURE__ */ defineModule({
  name: 'Flock',
  description: 'Makes particles fly together, as birds do.',
  params: {
    radius: param.number(0.08, { ...nonNegative(0.5, 'units'), description: 'How far a particle sees.' }),
    separation: param.number(2, {
      min: 0,
      max: 10,
      unit: 'units/s²',
      description: 'The push from each neighbor that touches it. It falls to zero at half the radius.',
    }),
    alignment: param.number(6, {
      ...nonNegative(30, '1/s'),
      description: "How fast it takes on its neighbors' mean velocity.",
    }),
    cohesion: param.number(0.6, {
      min: 0,
      max: 10,
      unit: 'units/s²',
      description: "The pull toward its neighbors' center, were that a whole radius away.",
    }),
    minSpeed: param.number(0.3, { ...nonNegative(5, 'units/s'), description: 'Slower ones are sped up.' }),
    maxSpeed: param.number(1, {
      ...nonNegative(10, 'units/s'),
      infinite: true,
      description: 'Faster ones are slowed. It wins over minSpeed.',
    }),
  },
  force({ particle, params, dt, neighbors }) {
    const perRadius = params.radius.max(MIN_SQUARE).reciprocal().toVar()
    const perHalfRadius = perRadius.mul(2).toVar()
    const [count, nearest] = [float(0).toVar(), float(1).toVar()]
    const [offsets, velocities, crowding] = [vec3(0).toVar(), vec3(0).toVar(), vec3(0).toVar()]

    neighbors(
      params.radius,
      ({ other, offset }) => {
        // offset · closeness is the unit direction times 1 − 2·distance / radius.
        const squared = offset.dot(offset).toVar()
        const closeness = squared.max(MIN_SQUARE).inverseSqrt().sub(perHalfRadius).max(0)
        crowding.addAssign(offset.mul(closeness))
        offsets.addAssign(offset)
        velocities.addAssign(other.velocity)
        count.addAssign(1)
        nearest.assign(nearest.min(squared))
      },
      BOUNDED,
    )

    If(count.greaterThan(0), () => {
      crowding.addAssign(twinEscape(particle.id, nearest))
      const cohesion = offsets.div(count).mul(perRadius).mul(params.cohesion)
      // Any faster, and a step would overshoot the mean.
      const alignment = velocities.div(count).sub(particle.velocity).mul(params.alignment.min(dt.reciprocal()))
      particle.acceleration.addAssign(cohesion.add(alignment).sub(crowding.mul(params.separation)))
    })
  },
  velocity: ({ particle, params }) => limitSpeed(particle.velocity, params.minSpeed, params.maxSpeed),
})
