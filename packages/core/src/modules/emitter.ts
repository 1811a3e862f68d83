import { If, select, vec3 } from 'three/tsl'
import { defineModule } from '../module/definition.js'
import { UNPAINTED } from '../params/color.js'
import { param } from '../params/index.js'
import { ends } from '../params/number.js'
import { inBall, inCone } from '../shading/sampling.js'
import { LEAST_SQUARE } from '../shading/vectors.js'

export const emitter = /* @__PURE__ */ defineModule({
  name: 'Emitter',
  description: 'Gives birth to particles, steadily or in bursts.',
  placed: true,
  params: {
    shape: param.structural(
      param.choice('point', ['point', 'sphere', 'box'], { description: 'Particles are born throughout its volume.' }),
    ),
    radius: param.number(0.5, { atLeast: 0, min: 0, max: 5, unit: 'units', description: 'Of the sphere.' }),
    size: param.vec3([1, 1, 1], {
      atLeast: 0,
      min: 0,
      max: 10,
      unit: 'units',
      description: 'The full extent of the box.',
    }),
    rate: param.number(null, {
      atLeast: 0,
      min: 0,
      max: 200_000,
      unit: '1/s',
      description: 'By default, what keeps its share full.',
    }),
    share: param.number(1, {
      atLeast: 0,
      random: false,
      min: 0,
      max: 10,
      description: 'Its weight when emitters divide the pool.',
    }),
    lifetime: param.number([3, 4], {
      atLeast: 0,
      infinite: true,
      min: 0,
      max: 20,
      unit: 's',
      description: 'How long a particle lives.',
    }),
    speed: param.number([0.4, 1.2], { min: 0, max: 20, unit: 'units/s', description: 'At birth.' }),
    direction: param.vec3([0, 1, 0], {
      min: -1,
      max: 1,
      description: "In the emitter's space. Zero means every direction.",
    }),
    spread: param.number(0.45, {
      atLeast: 0,
      min: 0,
      max: Math.PI,
      unit: 'rad',
      description: 'The greatest angle from direction. π is every direction.',
    }),
    color: param.color(null, { description: "The particles' own color." }),
    particleSize: param.number([1, 1], {
      atLeast: 0,
      min: 0,
      max: 10,
      description: 'Multiplies the size that particles are drawn at.',
    }),
  },
  emission: {
    share: ({ share }) => share,
    rate({ rate, lifetime }, capacity, born) {
      // Any faster, and a birth would take the id of a particle that is still alive.
      const longest = Math.max(...ends(lifetime))
      if (longest === Infinity) return rate ?? (born < capacity ? capacity : 0)
      return rate ?? (longest > 0 ? capacity / longest : 0)
    },
  },
  spawn({ particle, params, random, transform }) {
    const inShape = {
      point: () => vec3(0),
      sphere: () => inBall(random).mul(params.radius),
      box: () => vec3(random(), random(), random()).sub(0.5).mul(params.size),
    }
    particle.position.assign(transform.pointFromLocal(inShape[params.shape]()))

    const aim = transform.vectorFromLocal(params.direction).toVar()
    const isAimed = aim.dot(aim).greaterThan(LEAST_SQUARE).toVar()
    const axis = select(isAimed, aim.normalize(), vec3(0, 1, 0)).toVar()
    particle.velocity.assign(
      inCone(random, axis, select(isAimed, params.spread.min(Math.PI), Math.PI)).mul(params.speed),
    )

    particle.lifetime.assign(params.lifetime)
    particle.size.mulAssign(params.particleSize)
    const color = params.color.toVar()
    If(color.x.notEqual(UNPAINTED), () => void particle.color.assign(color))
  },
})
