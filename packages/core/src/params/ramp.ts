import { dequal } from 'dequal/lite'
import { If, mix, uint, uniform } from 'three/tsl'
import { MathUtils, Vector4 } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { FloatTable } from '../gpu/float-table.js'
import { ValidationError } from '../validation/errors.js'
import { describeLimits, isFinite32, isWithin } from '../validation/parse.js'
import { copyColor, isColor, linearChannels } from './color.js'
import type { ColorValue } from './color.js'
import { ends, parseNumberOrRange } from './number.js'
import type { NumberOptions, Range } from './number.js'
import { withRowInputs } from './param.js'
import type { Binding, Param, ParamInfo } from './param.js'

/** A value that changes with something about the particle. */
export interface Ramp<Stop> {
  /** Values, evenly spaced; or `[place, value]` pairs with places rising from 0 to 1. */
  readonly stops: readonly Stop[] | readonly (readonly [number, Stop])[]
  /** `'life'` (default), `'speed'`, or the name of an attribute with one component. */
  readonly by?: 'life' | 'speed' | (string & {})
  /** What `by` is at the first and the last stop. Default `[0, 1]`. */
  readonly range?: Range
}

export type CurveValue = number | Range | Ramp<number>
export type GradientValue = ColorValue | readonly ColorValue[] | Ramp<ColorValue>

export interface Defaulted {
  /** 1 while the parameter has its default value, and otherwise 0. */
  readonly isDefault: Node<'float'>
}

export type CurveNode = Node<'float'> & Defaulted
export type GradientNode = Node<'vec3'> & Defaulted

/** 240 has so many divisors that evenly spaced stops, and round places, fall on a sample. */
const SEGMENTS = 240
const Source = { life: 0, speed: 1, attribute: 2, random: 3 } as const

/** Any of the forms, reduced to what the lookup table needs. */
interface Sampled {
  readonly stops: readonly (readonly [number, readonly number[]])[]
  /** `null` picks a fixed random point. */
  readonly by: string | null
  readonly range: Range
}

const isPlaced = (stop: unknown): stop is [unknown, unknown] => Array.isArray(stop) && stop.length === 2
const isRamp = <Stop>(value: unknown): value is Ramp<Stop> =>
  typeof value === 'object' && value !== null && 'stops' in value

function parseRamp<Stop>(
  input: Ramp<unknown>,
  what: string,
  isStop: (stop: unknown) => stop is Stop,
  copy: (stop: Stop) => Stop,
): Ramp<Stop> {
  const { stops, by = 'life', range = [0, 1], ...rest } = input
  const [stray] = Object.keys(rest)
  if (stray !== undefined) throw new ValidationError(`{ stops, by, range } with no "${stray}"`)
  if (typeof by !== 'string')
    throw new ValidationError('{ stops, by } where by is "life", "speed" or the name of an attribute')
  if (!isPlaced(range) || !range.every(isFinite32))
    throw new ValidationError('{ stops, range } where range is two finite numbers')

  const list: unknown[] = Array.isArray(stops) ? stops : []
  const rising = (stop: unknown, i: number): stop is [number, Stop] => {
    const before = list[i - 1]
    const atLeast = isPlaced(before) ? Number(before[0]) : 0
    return isPlaced(stop) && isWithin(stop[0], { atLeast, atMost: 1 }) && isStop(stop[1])
  }
  const settled = { by, range: [range[0], range[1]] as const }
  if (list.length > 0 && list.every(isStop)) return { stops: list.map(copy), ...settled }
  if (list.length > 0 && list.every(rising))
    return { stops: list.map(([at, stop]) => [at, copy(stop)] as const), ...settled }
  throw new ValidationError(
    `{ stops } where each stop is ${what}, or each is [place, value] with places rising from 0 to 1`,
  )
}

function sampled<Stop>(
  { stops, by = 'life', range = [0, 1] }: Ramp<Stop>,
  channels: (stop: Stop) => readonly number[],
): Sampled {
  const last = Math.max(1, stops.length - 1)
  const placed = stops.map((stop, i) => (isPlaced(stop) ? stop : [i / last, stop]) as readonly [number, Stop])
  return { stops: placed.map(([at, stop]) => [at, channels(stop)]), by, range }
}

function fill(data: Float32Array, stops: Sampled['stops']): void {
  let passed = 0
  for (let sample = 0; sample <= SEGMENTS; sample++) {
    const at = sample / SEGMENTS
    while (passed < stops.length && stops[passed]![0] <= at) passed++
    const { 0: from, 1: before } = stops[Math.max(passed - 1, 0)]!
    const { 0: to, 1: after } = stops[Math.min(passed, stops.length - 1)]!
    const blend = MathUtils.inverseLerp(from, to, at)
    for (let channel = 0; channel < before.length; channel++)
      data[sample * 4 + channel] = MathUtils.lerp(before[channel]!, after[channel]!, blend)
  }
}

function bindRamp<Value, Shader extends object>(
  reduce: (value: Value) => Sampled,
  pick: (sample: Node<'vec4'>) => Shader,
  initial: Value,
): Binding<Value, Shader & Defaulted> {
  const table = new FloatTable(256)
  // The source, the start of its range, the range's inverse length, and 1 if the value is the default.
  const axis = uniform(new Vector4())
  // The first stop, and 1 if there is any other value.
  const first = uniform(new Vector4())
  return withRowInputs<Value, Shader & Defaulted>(() => [table, axis, first], {
    uniform: table.node,
    variant: null,
    set(value) {
      const { stops, by, range } = reduce(value)
      const source = by === null ? 'random' : by === 'life' || by === 'speed' ? by : 'attribute'
      // Which attributes a shader loads is part of its text.
      this.variant = source === 'attribute' ? by : null
      axis.value.set(Source[source], range[0], 1 / (range[1] - range[0] || 1e-9), Number(dequal(value, initial)))
      const [x = 0, y = 0, z = 0] = stops[0]![1]
      first.value.set(x, y, z, Number(stops.some(([, stop]) => !dequal(stop, stops[0]![1]))))
      if (first.value.w === 0) return
      fill(table.data, stops)
      table.commit()
    },
    read(scope, attribute) {
      const [sample, along, samples] = [scope.input(first).toVar(), scope.input(axis), scope.table(table)]
      If(sample.w.greaterThan(0), () => {
        const input = (typeof attribute === 'string' ? scope.attribute(attribute) : scope.life()).toVar()
        If(along.x.equal(Source.speed), () => void input.assign(scope.speed()))
        If(along.x.equal(Source.random), () => void input.assign(scope.fixedRandom()))
        const place = input.sub(along.y).mul(along.z).clamp().mul(SEGMENTS).toVar()
        const index = uint(place).toVar()
        sample.assign(mix(samples.load(index), samples.load(index.add(1)), place.fract()))
      })
      return Object.assign(pick(sample), { isDefault: along.w })
    },
    dispose: () => table.dispose(),
  })
}

/** A number, a random range, or a curve. A stage gets its value for the particle at hand. */
export function curve(
  initial: CurveValue,
  options: Omit<NumberOptions, 'random' | 'infinite'> = {},
): Param<CurveValue, CurveValue, CurveNode> {
  const isStop = (stop: unknown): stop is number => isWithin(stop, options)
  const reduce = (value: CurveValue): Sampled =>
    isRamp<number>(value)
      ? sampled(value, (stop) => [stop])
      : { ...sampled({ stops: ends(value) }, (stop) => [stop]), by: null }
  return {
    ...options,
    kind: 'curve',
    default: initial,
    parse: (input) =>
      isRamp(input) ? parseRamp(input, describeLimits(options), isStop, Number) : parseNumberOrRange(input, options),
    bind: () => bindRamp(reduce, (sample) => sample.x, initial),
  }
}

/** A color, a list of colors over life, or a gradient. A stage gets the linear color for the particle at hand. */
export function gradient(
  initial: GradientValue,
  info: ParamInfo = {},
): Param<GradientValue, GradientValue, GradientNode> {
  const reduce = (value: GradientValue): Sampled =>
    sampled<ColorValue>(isRamp<ColorValue>(value) ? value : { stops: isColor(value) ? [value] : value }, linearChannels)
  return {
    ...info,
    kind: 'gradient',
    default: initial,
    parse(input) {
      if (isRamp(input)) return parseRamp(input, 'a color', isColor, copyColor)
      if (isColor(input)) return copyColor(input)
      // A list of numbers could be components or hex colors, so only a triple is taken, and as components.
      const isListed = (stop: unknown): stop is ColorValue => typeof stop !== 'number' && isColor(stop)
      if (Array.isArray(input) && input.length > 0 && input.every(isListed)) return input.map(copyColor)
      throw new ValidationError('a color, a list of color strings, or { stops, by, range }')
    },
    bind: () => bindRamp(reduce, (sample) => sample.xyz, initial),
  }
}
