import { float, If, mix, select, uint, vec3 } from 'three/tsl'
import type { Material, Node } from 'three/webgpu'
import {
  anchorParam,
  chainParam,
  defineModule,
  param,
  perpendicularTo,
  safeNormalize,
  type Shaders,
  type Transform,
} from '../../../authoring.js'
import { materialParam, selfLitMaterial, shadowsParam } from '../../drawings/mesh-params.js'
import { tintOf } from '../../drawings/particle-color.js'
import { FRACTION, nonNegative } from '../../limits.js'
import { fallByDefault, scaleOf, tetherPull, toSimulation } from '../body.js'
import { ageInForce, ageInVelocity, HELD } from '../held.js'
import {
  isPresent,
  MAX_STIFFNESS,
  RIGID_RATE,
  rigidPull,
  shareOfLimit,
  spanBetween,
  substepsAt,
  substepsParam,
} from '../spring-law.js'
import { tubeThrough } from './tube.js'

/** The parts of what a substep can hold. Links take what the others leave. */
const SHARES = { bending: 0.3, tether: 0.05 }
/** An end's target moves once a frame. The end takes about this long to get there, so that it does not jerk the rope. */
const CHASE_SECONDS = 0.012
/** Friction inside the rope, which calms kinks and leaves long swings alone: its rate, and the most in one substep. */
const KINK_DAMPING = { perSecond: 10, most: 0.005 }

const PARAMS = {
  from: /* @__PURE__ */ anchorParam([0, 0, 0], {
    description: 'What holds its start: a point, an object or a bone, a ref to one, or null.',
  }),
  to: /* @__PURE__ */ anchorParam(null, { description: 'The same for its end. By default that hangs free.' }),
  length: /* @__PURE__ */ param.number(1.5, {
    above: 0,
    min: 0.1,
    max: 8,
    unit: 'units',
    random: false,
    description: 'Between ends that are farther apart, it is taut.',
  }),
  segments: /* @__PURE__ */ chainParam(32, {
    atLeast: 1,
    atMost: 4096,
    min: 4,
    max: 128,
    step: 1,
    description: 'It sets the count, and a change starts over.',
  }),
  radius: /* @__PURE__ */ param.curve(0.025, {
    ...nonNegative(0.15, 'units'),
    description: 'Of the tube. Give it to colliders as their margin.',
  }),
  material: materialParam,
  color: /* @__PURE__ */ param.gradient('#ffb347', {
    description: "Multiplies a particle's own color. The default is only for the default material.",
  }),
  bending: /* @__PURE__ */ param.number(0.1, { ...FRACTION, random: false, description: 'From a chain to a cable.' }),
  drag: /* @__PURE__ */ param.number(0.4, {
    ...nonNegative(5, '1/s'),
    description: 'How fast its swinging dies down.',
  }),
  shadows: shadowsParam,
  substeps: substepsParam,
}

type Placed = { readonly params: Shaders<typeof PARAMS>; readonly transform: Transform }

/** Never drawn itself: each drawing has a copy. */
let plainMaterial: Material | undefined

/** The ids of the ends that are held, and where. */
const endsOf = ({ params: { from, to, segments }, transform }: Placed): [id: number, target: Node<'vec3'>][] =>
  [from, to].flatMap((point, end) =>
    point ? [[end * segments, transform.pointFromLocal(point).toVar()] as [number, Node<'vec3'>]] : [],
  )

function lengthOf(context: Placed): Node<'float'> {
  const [[start, end], own] = [endsOf(context), context.params.length.mul(scaleOf(context.transform))]
  return (start && end ? own.max(start[1].distance(end[1])) : own).toVar()
}

export const rope = /* @__PURE__ */ defineModule({
  name: 'Rope',
  description: 'Makes the particles a rope, and draws it as a tube.',
  placed: true,
  params: PARAMS,
  /** Square to the rope, so that the tube does not twist. */
  attributes: { ...HELD, ropeSide: 'vec3' },
  substeps: ({ substeps }, { timeStep }) => substepsAt(substeps, RIGID_RATE, timeStep),
  spawn(context) {
    const { particle, params, transform } = context
    const [[one, other], length] = [endsOf(context), lengthOf(context)]
    const t = float(particle.id).div(params.segments).toVar()
    if (!one || !other) {
      const down = t
        .sub(one?.[0] ? 1 : 0)
        .abs()
        .mul(length)
      particle.position.assign((one?.[1] ?? transform.position).sub(vec3(0, down, 0)))
      return void particle.ropeSide.assign(vec3(1, 0, 0))
    }
    // Two straight halves have the right length at any slack.
    const chord = other[1].sub(one[1]).toVar()
    const level = chord.cross(vec3(0, 1, 0)).toVar()
    const side = select(level.length().greaterThan(length.mul(1e-4)), safeNormalize(level), vec3(0, 0, 1)).toVar()
    const below = select(chord.length().greaterThan(length.mul(1e-4)), safeNormalize(chord).cross(side), vec3(0, -1, 0))
    const sag = length.pow2().sub(chord.dot(chord)).max(0).sqrt().mul(t.min(t.oneMinus()))
    particle.position.assign(mix(one[1], other[1], t).add(below.mul(sag)))
    particle.ropeSide.assign(side)
  },
  force(context) {
    const { particle, params, particleAt, timeStep } = context
    const [{ segments }, id] = [params, particle.id.toFloat()]
    const rest = lengthOf(context).div(segments).toVar()
    const bend = params.bending.pow2().mul(SHARES.bending).toVar()
    const [pull, forward, side] = [vec3(0).toVar(), vec3(0).toVar(), particle.ropeSide.toVar()]
    const calming = timeStep.mul(KINK_DAMPING.perSecond).min(KINK_DAMPING.most).mul(timeStep).toVar()
    const along = (step: number) => {
      const other = particleAt(id.add(step))
      const isThere = isPresent(other).toVar()
      // Bending has a largest eigenvalue of 16.
      const spring = other.position.sub(particle.position).mul(bend.mul(MAX_STIFFNESS / 16))
      const damper = other.velocity.sub(particle.velocity).mul(calming)
      return { other, isThere, draw: select(isThere, spring.add(damper), vec3(0)).toVar() }
    }
    const [before, after] = [along(-1), along(1)]
    const own = before.draw
      .add(after.draw)
      .mul(float(before.isThere.and(after.isThere)))
      .toVar()
    for (const [sign, near, far] of [
      [-1, before, along(-2)],
      [1, after, along(2)],
    ] as const) {
      If(near.isThere, () => {
        const span = spanBetween(particle, near.other)
        pull.addAssign(
          span.direction.mul(
            rigidPull(span, rest, timeStep)
              .mul(bend.add(2 * SHARES.tether).oneMinus())
              .div(4),
          ),
        )
        forward.addAssign(span.direction.mul(sign))
        side.addAssign(near.other.ropeSide)
        // The second difference of second differences.
        pull.addAssign(near.draw.mul(2).sub(far.draw).mul(float(far.isThere)).add(own))
      })
    }
    for (const [end] of endsOf(context))
      pull.addAssign(
        tetherPull(particle, particleAt(end), id.sub(end).abs().mul(rest).toVar(), timeStep).mul(SHARES.tether),
      )
    const braking = particle.velocity.mul(params.drag.min(timeStep.reciprocal().mul(0.1)))
    particle.acceleration.addAssign(pull.mul(shareOfLimit(context)).div(timeStep.pow2()).sub(braking))
    fallByDefault(context)

    const axis = safeNormalize(forward).toVar()
    const square = side.sub(axis.mul(side.dot(axis))).toVar()
    particle.ropeSide.assign(select(square.length().greaterThan(1e-3), safeNormalize(square), perpendicularTo(axis)))
    ageInForce(particle)
  },
  velocity: ageInVelocity,
  constrain(context) {
    const { particle, timeStep } = context
    for (const [end, target] of endsOf(context)) {
      If(particle.id.equal(uint(end)), () => {
        particle.velocity.assign(target.sub(particle.previousPosition).div(timeStep.max(CHASE_SECONDS)))
        particle.position.assign(particle.previousPosition.add(particle.velocity.mul(timeStep)))
        particle.held.assign(1)
      })
    }
  },
  look(context) {
    const { particle } = context
    for (const [end, target] of endsOf(context))
      If(particle.id.equal(uint(end)), () => void particle.position.assign(target))
  },
  draw({ count, countPerInstance, values, params, appearance }) {
    const material = values.material ?? (plainMaterial ??= selfLitMaterial({ roughness: 0.5 }))
    const mesh = tubeThrough(count / countPerInstance, params.segments, material, (index) => {
      const seen = appearance(index)
      const { particle, alive } = seen
      return {
        alive,
        position: particle.position,
        side: toSimulation(seen, particle.ropeSide),
        radius: seen.params.radius.mul(particle.size),
        color: tintOf(particle, seen.params.color, values.material !== null),
      }
    })
    return {
      object: mesh,
      ordered: true,
      update: ({ shadows }) => void (mesh.castShadow = mesh.receiveShadow = shadows),
      dispose: () => mesh.dispose(),
    }
  },
})
