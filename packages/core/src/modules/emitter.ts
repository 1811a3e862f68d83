import { float, If, select, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import {
  burstsParam,
  callbackParam,
  defineModule,
  flatten,
  inCone,
  inFan,
  MIN_SQUARE,
  param,
  shapeParam,
  UNPAINTED,
} from '../authoring.js'
import type { ShapeSample } from '../authoring.js'
import { countWithin, nonNegative, signed } from './limits.js'
import { EMITTER_SHAPES, PLANAR_SHAPES } from './emitter-shapes.js'

const TIMED = { on: ['time'] }
const TRIGGERED = { on: ['death', 'collision'] }

export const emitter = /* @__PURE__ */ defineModule({
  name: 'Emitter',
  description: 'Gives birth to particles: steadily, in bursts, or where others die or collide.',
  placed: true,
  params: {
    shape: shapeParam(['point', 'sphere', 'box', 'cone', 'disc', 'ring', 'line'], {
      description:
        'Where particles are born: a primitive, an image, text, a mesh, points or { sample }. All but primitives can color them.',
    }),
    surface: param.boolean(false, {
      only: { shape: ['sphere', 'box', 'cone', 'disc', 'ring'] },
      description: 'Births are on the outside of the shape, and not throughout it.',
    }),
    radius: param.number(0.5, {
      ...nonNegative(5, 'units'),
      only: { shape: ['sphere', 'cone', 'disc', 'ring'] },
      description: "Of the sphere, disc, ring and the cone's base.",
    }),
    size: param.vec3([1, 1, 1], {
      ...nonNegative(10, 'units'),
      only: { shape: ['box'] },
      description: 'The full extent of the box.',
    }),
    length: param.number(1, {
      ...nonNegative(10, 'units'),
      only: { shape: ['cone', 'line'] },
      description: 'Of the cone and the line.',
    }),
    thickness: param.number(0, { ...nonNegative(2, 'units'), only: { shape: ['ring'] }, description: 'Of the ring.' }),
    rate: param.number(null, {
      ...nonNegative(200_000, '1/s'),
      only: TIMED,
      description: 'By default, what keeps its share full; or 0 beside bursts or rateOverDistance.',
    }),
    rateOverDistance: param.number(0, {
      ...nonNegative(2000, '1/units'),
      random: false,
      only: TIMED,
      description: 'Births for each unit that the emitter moves.',
    }),
    duration: param.number(Infinity, {
      ...nonNegative(20, 's'),
      infinite: true,
      random: false,
      only: TIMED,
      description: 'Both rates stop after it has been enabled for this long.',
    }),
    bursts: burstsParam({ only: TIMED, description: 'A list of { time, count, every, cycles }.' }),
    share: param.number(1, {
      ...nonNegative(10),
      random: false,
      only: TIMED,
      description: 'Its weight when emitters divide the pool.',
    }),
    lifetime: param.number([3, 4], {
      ...nonNegative(20, 's'),
      infinite: true,
      description: 'How long a particle lives.',
    }),
    speed: param.number([0.4, 1.2], { min: 0, max: 20, unit: 'units/s', description: 'At birth.' }),
    direction: param.vec3([0, 1, 0], {
      ...signed(1),
      description: "In the emitter's space. Zero means every direction.",
    }),
    spread: param.number(0.45, {
      ...nonNegative(Math.PI, 'rad'),
      description: 'The greatest angle from direction. π is every direction.',
    }),
    normalSpeed: param.number([0, 0], {
      ...signed(10, 'units/s'),
      description: 'Added along the way out of the shape.',
    }),
    inheritVelocity: param.number([0, 0], {
      ...signed(1),
      description: "The part of the emitter's velocity that is added; or of a live shape's, or the parent particle's.",
    }),
    color: param.color(null, { description: "The particles' own color." }),
    particleSize: param.number([1, 1], {
      ...nonNegative(10),
      description: 'Multiplies the size that particles are drawn at.',
    }),
    on: param.structural(
      param.choice('time', ['time', 'death', 'collision'], {
        description: 'The last two make it follow the particles of the emitter around it.',
      }),
    ),
    count: param.number(16, {
      ...countWithin(0, 2 ** 20),
      min: 0,
      max: 500,
      only: TRIGGERED,
      description: 'Births for each death or collision.',
    }),
    events: param.number(2, {
      ...countWithin(1, 8),
      min: 1,
      max: 8,
      only: TRIGGERED,
      description: 'For how many events of one parent it keeps particles.',
    }),
    minImpact: param.number(0.5, {
      ...nonNegative(10, 'units/s'),
      random: false,
      only: { on: ['collision'] },
      description: 'Softer collisions do not count.',
    }),
    onFinished: callbackParam({ description: 'Called when its last particle has died.' }),
  },
  emission: {
    share: ({ share }) => share,
    rate({ rate, lifetime, bursts, rateOverDistance }, capacity, born, rest) {
      if (rate !== null || bursts.length > 0 || rateOverDistance > 0) return rate ?? 0
      // Any faster, and a birth would take the id of a particle that is still alive.
      const longest = typeof lifetime === 'number' ? lifetime : Math.max(lifetime[0], lifetime[1])
      if (longest === Infinity) return born < capacity ? capacity : 0
      return longest + rest > 0 ? capacity / (longest + rest) : 0
    },
    schedule: (values) => values,
    trigger: ({ on, count, events, minImpact }) => (on === 'time' ? null : { on, count, events, minImpact }),
  },
  spawn({ particle, params, random, transform, origin, dimensions, time, dt, timeStep }) {
    const paint = (color: Node<'vec3'>): void =>
      void If(color.x.notEqual(UNPAINTED), () => void particle.color.assign(color))
    const [{ shape: form }, isPlanar] = [params, dimensions === 2]
    const place: ShapeSample =
      typeof form === 'string'
        ? (isPlanar ? PLANAR_SHAPES : EMITTER_SHAPES)[form as keyof typeof EMITTER_SHAPES](random, params)
        : form.sample(random)
    particle.position.assign(transform.pointFromLocal(place.position))

    const inherited = (
      place.surfaceVelocity ? transform.vectorFromLocal(place.surfaceVelocity) : origin.velocity
    ).toVar()
    if (typeof form !== 'string' && form.lagAt) {
      // Steady births are spread along the surface's way. A burst takes a whole step, and lies on it as it is now.
      particle.position.subAssign(inherited.mul(form.lagAt(time)).mul(float(dt.lessThan(timeStep))))
      inherited.mulAssign(form.lagAt(time.add(dt).sub(timeStep)).sign())
    }

    const direction = transform.vectorFromLocal(params.direction)
    const aim = (isPlanar ? flatten(direction) : direction).toVar()
    const isAimed = aim.dot(aim).greaterThan(MIN_SQUARE).toVar()
    const axis = select(isAimed, aim.normalize(), vec3(0, 1, 0)).toVar()
    const spread = select(isAimed, params.spread.min(Math.PI), Math.PI)
    particle.velocity.assign((isPlanar ? inFan : inCone)(random, axis, spread).mul(params.speed))
    if (place.velocity) particle.velocity.addAssign(transform.vectorFromLocal(place.velocity))
    if (place.normal) particle.velocity.addAssign(transform.normalFromLocal(place.normal).mul(params.normalSpeed))
    particle.velocity.addAssign(inherited.mul(params.inheritVelocity))

    particle.lifetime.assign(params.lifetime)
    particle.size.mulAssign(params.particleSize)
    for (const color of [origin.color, place.color, params.color]) if (color) paint(color.toVar())
  },
})
