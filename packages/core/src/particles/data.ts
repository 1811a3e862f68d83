// Attribute values on their way between the app and the GPU.
import { slotsAt } from '../engine/planner.js'
import { asError, checked, invalid, show } from '../errors.js'
import { parseChoice } from '../params/choice.js'
import { isList } from '../params/data.js'
import { isWithin, parseNumber } from '../params/number.js'
import { ENDLESS } from '../shading/vectors.js'
import { defaultOf, isInternal, sizeOf } from './attributes.js'
import type { AttributeTypes } from './attributes.js'
import type { Blueprint } from './blueprint.js'
import { readerOf } from './halves.js'

/** Flat, tightly packed arrays by attribute name. */
export type InitialData = Readonly<Record<string, ArrayLike<number> | undefined>>

/** A checked copy of one attribute of the first `count` particles, in the GPU's units. */
export interface Data {
  readonly name: string
  readonly values: Float32Array
  readonly count: number
}

export interface ReadOptions {
  /** The first id. Default 0. */
  start?: number
  /** How many particles. Default: all from `start` on. */
  count?: number
  /** An array to fill and return, in place of a new one. */
  target?: Float32Array
}

// three's own sRGB functions round their exponents, and would not give back what was written.
const CODECS = new Map<string, Record<'encode' | 'decode', (value: number) => number>>([
  [
    'color',
    {
      encode: (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4),
      decode: (value) => (value <= 0.04045 / 12.92 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055),
    },
  ],
  [
    'lifetime',
    { encode: (value) => Math.min(value, ENDLESS), decode: (value) => (value < ENDLESS ? value : Infinity) },
  ],
])

export function sizeOfName(types: AttributeTypes, name: string): number {
  return sizeOf(types.get(name) ?? 'float')
}

/** From the GPU's units to the app's. */
export function decoderOf(name: string): (value: number) => number {
  return CODECS.get(name)?.decode ?? Number
}

export function checkName(owner: string, what: string, types: AttributeTypes, name: unknown, also = ['alive']): string {
  const names = [...types.keys(), ...also].filter((each) => !isInternal(each))
  return checked(owner, what, name, (input) => parseChoice(input, names))
}

/** `what` names the array in errors. */
export function parseData(owner: string, what: string, types: AttributeTypes, name: string, input: unknown): Data {
  const size = sizeOfName(types, checkName(owner, `the attribute in ${what}`, types, name))
  if (!isList(input)) throw invalid(owner, what, 'a flat array of numbers', input)
  if (input.length % size !== 0) {
    throw new Error(`${owner}: ${what} must have ${size} numbers for each particle, got a length of ${input.length}.`)
  }

  const type = types.get(name)
  const whole = { integer: true, atLeast: type === 'uint' ? 0 : -(2 ** 24), atMost: 2 ** 24 }
  const limits = type === 'int' || type === 'uint' ? whole : { infinite: name === 'lifetime' }
  const codec = CODECS.get(name)
  const values = new Float32Array(input.length)
  for (let i = 0; i < input.length; i++) {
    const item = input[i]
    const value = isWithin(item, limits)
      ? item
      : checked(owner, `${what}[${i}]`, item, (each) => parseNumber(each, limits))
    values[i] = codec ? codec.encode(value) : value
  }
  return { name, values, count: input.length / size }
}

/** An array that is wrong goes to `onError`, and is left out. */
export function parseInitial(
  owner: string,
  types: () => AttributeTypes,
  initial: InitialData | undefined,
  onError: (error: Error) => void,
): Data[] {
  const all: Data[] = []
  for (const [name, input] of Object.entries(initial ?? {})) {
    if (input === undefined) continue
    try {
      const data = parseData(owner, `initial.${name}`, types(), name, input)
      const [first = data] = all
      if (data.count !== first.count) {
        throw new Error(
          `${owner}: initial.${name} must cover ${first.count} particles, as initial.${first.name} does, got ${data.count}.`,
        )
      }
      all.push(data)
    } catch (error) {
      onError(asError(error))
    }
  }
  // Who is alive is settled first, so that ages and lifetimes given beside it stand.
  return all.toSorted((a, b) => Number(b.name === 'alive') - Number(a.name === 'alive'))
}

/** Starts its copies on the GPU before it first waits, so it sees the state at the call. */
export async function readData(
  owner: string,
  source: { readonly blueprint: Blueprint; read(slot: number, start: number, count: number): Promise<Float32Array> },
  time: number,
  name: string,
  options: ReadOptions,
): Promise<Float32Array> {
  const { blueprint } = source
  const { types, layout } = blueprint
  const size = sizeOfName(types, checkName(owner, 'the attribute to read', types, name))
  const whole = (key: string, input: unknown, atMost: number): number =>
    checked(owner, `the ${key} of a read`, input, (each) => parseNumber(each, { integer: true, atLeast: 0, atMost }))
  const start = whole('start', options.start ?? 0, blueprint.count)
  const count = whole('count', options.count ?? blueprint.count - start, blueprint.count - start)
  const target = options.target ?? new Float32Array(count * size)
  if (!(target instanceof Float32Array) || target.length < count * size) {
    const got = target instanceof Float32Array ? `a length of ${target.length}` : show(target)
    throw new Error(`${owner}: the target of a read must be a Float32Array of at least ${count * size}, got ${got}.`)
  }
  if (count === 0) return target

  const column = async (attribute: string): Promise<(particle: number, lane: number) => number> => {
    const place = layout.get(attribute)
    const implied = attribute === 'age' ? Math.fround(time) : defaultOf(attribute)
    if (!place) return () => implied
    const slots = slotsAt(place)
    const copies = await Promise.all(slots.map((slot) => source.read(slot, start, count)))
    return readerOf(place, (slot) => copies[slots.indexOf(slot)]!)
  }

  if (name === 'alive') {
    const [age, lifetime] = await Promise.all([column('age'), column('lifetime')])
    for (let i = 0; i < count; i++) target[i] = Number(age(i, 0) < lifetime(i, 0))
    return target
  }
  const valueAt = await column(name)
  const decode = decoderOf(name)
  for (let i = 0; i < count; i++) {
    for (let lane = 0; lane < size; lane++) target[i * size + lane] = decode(valueAt(i, lane))
  }
  return target
}
