// Incompressible flow on a staggered grid: each component of a cell's velocity is that on its lower face.
import { bool, float, If, mix, uint, vec2, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { defineModule, MAX_REPEATS, param } from '../../authoring.js'
import type { OtherCell, UpdateContext } from '../../authoring.js'
import { countWithin, nonNegative, signed } from '../limits.js'

const AXES = ['x', 'y', 'z'] as const
/** Each sweep goes this far past the local answer, which speeds up the long waves. */
const OVERSHOOT = 1.7
/** The part of the last step's pressure that a step starts from. */
const MEMORY = 0.9

const channels = {
  velocity: 'vec3',
  dye: 'vec3',
  heat: 'float',
  pressure: 'float',
  curl: 'vec3',
  /** Dye and heat after a plain step, before its error is taken out. */
  carried: 'vec4',
  /** A wall's velocity, and 1 where there is one. */
  wall: 'vec4',
  /** What flows out of the cell, and a bit for each side that is shut. */
  balance: 'vec2',
} as const

const params = {
  viscosity: param.number(0, {
    ...nonNegative(0.05, 'units²/s'),
    random: false,
    description: 'More is thicker, and clings to walls.',
  }),
  buoyancy: param.number(4, { ...signed(10, 'units/s²'), description: 'The lift along +Y for each unit of heat.' }),
  vorticity: param.number(6, {
    ...nonNegative(30),
    description: 'Keeps small whirls going that the grid would smooth away.',
  }),
  dissipation: param.number(0.2, { ...nonNegative(4, '1/s'), description: 'How fast the dye goes.' }),
  cooling: param.number(0.6, { ...nonNegative(4, '1/s'), description: 'How fast the heat goes.' }),
  iterations: param.number(16, {
    ...countWithin(1, MAX_REPEATS),
    min: 1,
    max: 64,
    description: 'More keep the flow closer to incompressible.',
  }),
}

type Context = UpdateContext<typeof params, typeof channels, false>
type Step = [number, number, number]

const unit = (axis: number, length = 1): Step => AXES.map((_, i) => (i === axis ? length : 0)) as Step
const plus = (a: Step, b: Step): Step => a.map((part, i) => part + b[i]!) as Step
const axesOf = ({ dimensions }: Pick<Context, 'dimensions'>): number[] => [0, 1, 2].slice(0, dimensions)
const vectorOf = (context: Context, part: (axis: number) => Node<'float'>): Node<'vec3'> =>
  vec3(part(0), part(1), context.dimensions === 3 ? part(2) : 0).toVar()
const sumOf = (parts: Node<'float'>[]): Node<'float'> => parts.reduce((sum, part) => sum.add(part))
const flowAt = ({ at }: Context, axis: number, step: Step): Node<'float'> => at(...step).velocity[AXES[axis]!]

/** An edge that clamps is a wall at rest. */
function wallAt({ at, edges }: Context, step: Step): Node<'vec4'> {
  const { wall, isInside } = at(...step)
  return (edges === 'clamp' ? mix(vec4(0, 0, 0, 1), wall, float(isInside)) : wall).toVar()
}

/** `open` on the lower face of the cell at `step`, unless a wall on either side of it has the say. */
function throughFace(context: Context, axis: number, step: Step, open: Node<'float'>): Node<'float'> {
  const [below, above] = [wallAt(context, plus(step, unit(axis, -1))), wallAt(context, step)]
  return mix(mix(open, below[AXES[axis]!], below.w), above[AXES[axis]!], above.w)
}

/** The velocity in the middle of the cell at `step`. */
const centered = (context: Context, axis: number, step: Step): Node<'float'> =>
  flowAt(context, axis, step)
    .add(flowAt(context, axis, plus(step, unit(axis))))
    .mul(0.5)

/** How many cells the flow through the middle of this one goes in a step. */
const travelOf = (context: Context): Node<'vec3'> =>
  vectorOf(context, (axis) => centered(context, axis, [0, 0, 0]))
    .mul(context.dt.div(context.spacing))
    .toVar()

const cargoOf = ({ dye, heat }: Pick<OtherCell<typeof channels>, 'dye' | 'heat'>): Node<'vec4'> => vec4(dye, heat)

function carry(context: Context): void {
  const { cell, sample, solid, spacing } = context
  const { isSolid, velocity } = solid()
  cell.wall.assign(vec4(velocity, float(isSolid)))
  cell.carried.assign(cargoOf(sample(cell.coord.sub(travelOf(context)))))
  const spin = (a: number, b: number): Node<'float'> =>
    centered(context, b, unit(a)).sub(centered(context, b, unit(a, -1)))
  const around = (axis: number): Node<'float'> => {
    const [a, b] = [(axis + 1) % 3, (axis + 2) % 3]
    return context.dimensions === 2 && axis < 2 ? float(0) : spin(a, b).sub(spin(b, a)).div(spacing.mul(2))
  }
  cell.curl.assign(vec3(around(0), around(1), around(2)))
}

/** MacCormack's correction: carrying the result back shows the error, and half of that is taken out. */
function sharpen(context: Context): void {
  const { cell, at, sample, params: values, dt, dimensions } = context
  const travel = travelOf(context)
  const corrected = cell.carried.add(
    cargoOf(at(0))
      .sub(sample(cell.coord.add(travel)).carried)
      .mul(0.5),
  )
  const from = travel.negate().floor().toVar()
  const corners = Array.from({ length: 2 ** dimensions }, (_, i) =>
    cargoOf(at(from.x.add(i & 1), from.y.add((i >> 1) & 1), from.z.add(i >> 2))).toVar(),
  )
  const held = corrected.clamp(
    corners.reduce<Node<'vec4'>>((a, b) => a.min(b), corners[0]!),
    corners.reduce<Node<'vec4'>>((a, b) => a.max(b), corners[0]!),
  )
  const left = held.mul(cell.wall.w.oneMinus()).toVar()
  cell.dye.assign(left.rgb.mul(values.dissipation.mul(dt).negate().exp()))
  cell.heat.assign(left.w.mul(values.cooling.mul(dt).negate().exp()))
}

function accelerate(context: Context): void {
  const { cell, at, sample, params: values, dt, spacing, size } = context
  const moved = vectorOf(context, (axis) => {
    const onFace = vectorOf(context, (part) =>
      part === axis
        ? flowAt(context, axis, [0, 0, 0])
        : centered(context, part, [0, 0, 0])
            .add(centered(context, part, unit(axis, -1)))
            .mul(0.5),
    )
    return sample(cell.coord.sub(onFace.mul(dt.div(spacing)))).velocity[AXES[axis]!]
  })
  const inward = vectorOf(context, (axis) =>
    at(...unit(axis))
      .curl.length()
      .sub(at(...unit(axis, -1)).curl.length()),
  )
  const whirl = inward.div(inward.length().add(1e-3)).cross(cell.curl).mul(values.vorticity.mul(spacing))
  const lift = at(0).carried.w.add(at(0, -1).carried.w).mul(0.5).mul(values.buoyancy)
  // No flow crosses more than a quarter of the field in a step, however it is driven.
  const fastest = spacing
    .mul(Math.max(...size) / 4)
    .div(dt)
    .toVar()
  cell.velocity.assign(moved.add(whirl.add(vec3(0, lift, 0)).mul(dt)).clamp(vec3(fastest.negate()), vec3(fastest)))
}

function diffuse(context: Context): void {
  const { cell, params: values, dt, times, spacing, dimensions } = context
  const part = values.viscosity
    .mul(dt)
    .div(times)
    .div(spacing.pow2())
    .min(0.45 / dimensions)
    .toVar()
  const change = vectorOf(context, (axis) => {
    const own = flowAt(context, axis, [0, 0, 0]).toVar()
    const beside = (step: Step): Node<'float'> => {
      const flow = flowAt(context, axis, step)
      if (step[axis] !== 0) return throughFace(context, axis, step, flow).sub(own)
      // A wall alongside lies half a cell away, so it pulls twice as hard.
      const wall = wallAt(context, step)
      return mix(flow.sub(own), wall[AXES[axis]!].sub(own).mul(2), wall.w)
    }
    return sumOf(axesOf(context).flatMap((side) => [beside(unit(side)), beside(unit(side, -1))]))
  })
  cell.velocity.addAssign(change.mul(part))
}

const sidesOf = (context: Context): Step[] => axesOf(context).flatMap((axis) => [unit(axis, -1), unit(axis)])

function weigh(context: Context): void {
  const { cell } = context
  const across = (axis: number, step: Step): Node<'float'> =>
    throughFace(context, axis, step, flowAt(context, axis, step))
  const outflow = sumOf(axesOf(context).map((axis) => across(axis, unit(axis)).sub(across(axis, [0, 0, 0]))))
  const shut = sumOf(sidesOf(context).map((step, i) => wallAt(context, step).w.mul(2 ** i)))
  // Where the field is open, its last cells are the outside, at no pressure.
  const isRim =
    context.edges === 'zero'
      ? axesOf(context)
          .map((axis) => context.at(...unit(axis)).isInside.not())
          .reduce((a, b) => a.or(b))
      : bool(false)
  cell.balance.assign(vec2(outflow, shut.max(cell.wall.w.max(float(isRim)).mul(63))))
  cell.pressure.mulAssign(MEMORY)
}

/** Half of a red-black sweep. */
const relax =
  (color: number) =>
  (context: Context): void => {
    const { cell, at, size, edges } = context
    const parity = uint(cell.coord.dot(vec3(1))).bitAnd(uint(1))
    If(parity.equal(uint(color)), () => {
      const shut = uint(cell.balance.y).toVar()
      const opens = sidesOf(context).map((_step, i) =>
        float(shut.shiftRight(uint(i)).bitAnd(uint(1)))
          .oneMinus()
          .toVar(),
      )
      const around = sumOf(sidesOf(context).map((step, i) => at(...step).pressure.mul(opens[i]!)))
      const count = sumOf(opens).toVar()
      // Where an odd side wraps, two cells of one color meet, and must not overshoot together.
      const seams = axesOf(context).flatMap((axis) =>
        edges === 'wrap' && size[axis]! % 2 ? [float(cell.coord[AXES[axis]!].equal(0))] : [],
      )
      // Firefox refuses a mix of nothing but literals.
      const reach = seams.length > 0 ? mix(OVERSHOOT, 0.8, sumOf(seams).min(1)) : OVERSHOOT
      cell.pressure.assign(mix(cell.pressure, around.sub(cell.balance.x).div(count.max(1)), reach).mul(count.min(1)))
    })
  }

function project(context: Context): void {
  const { cell, at } = context
  const slopeAlong = (axis: number): Node<'float'> => at(0).pressure.sub(at(...unit(axis, -1)).pressure)
  cell.velocity.assign(
    vectorOf(context, (axis) =>
      throughFace(context, axis, [0, 0, 0], cell.velocity[AXES[axis]!].sub(slopeAlong(axis))),
    ),
  )
}

export const smoke = /* @__PURE__ */ defineModule({
  name: 'Smoke',
  description: 'Incompressible flow that carries dye and heat around obstacles.',
  params,
  channels,
  shows: { channel: 'dye' },
  update: [
    carry,
    sharpen,
    accelerate,
    {
      repeat: diffuse,
      times: ({ viscosity }, { timeStep, spacing, axes }) =>
        Math.min(MAX_REPEATS, (viscosity * timeStep * Math.max(2, axes)) / (0.45 * spacing ** 2)),
    },
    weigh,
    { repeat: [relax(0), relax(1)], times: ({ iterations }) => iterations },
    project,
  ],
  painted({ cell, stroke, dt }) {
    const part = stroke.weight.abs().mul(dt).mul(-15).exp().oneMinus().toVar()
    const adds = float(stroke.weight.greaterThan(0))
    cell.dye.assign(mix(cell.dye, stroke.color.mul(adds), part))
    cell.heat.assign(mix(cell.heat, adds, part))
    cell.velocity.assign(mix(cell.velocity, stroke.velocity, part.mul(stroke.velocity.length().mul(4).min(1))))
  },
})
