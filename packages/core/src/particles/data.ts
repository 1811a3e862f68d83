// Attribute values on their way between the app and the GPU.
import type { InitialData } from '../engine/settings.js'
import { asError, checked, invalid, show } from '../errors.js'
import { parseChoice } from '../params/choice.js'
import { fullScaleOf, isList } from '../params/data.js'
import { isWithin, parseNumber } from '../params/number.js'
import { ENDLESS } from '../shading/vectors.js'
import { isInternal, sizeOf } from './attributes.js'
import type { AttributeType, AttributeTypes } from './attributes.js'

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

/** A checked copy of a flat array. `what` names it in errors, and `noun` what its elements belong to. */
export function parseElements(
  owner: string,
  what: string,
  type: AttributeType,
  input: unknown,
  { noun = 'cell', infinite = false, isFraction = false, encode = Number as (value: number) => number } = {},
): Float32Array {
  if (!isList(input)) throw invalid(owner, what, 'a flat array of numbers', input)
  if (input.length % sizeOf(type) !== 0) {
    throw new Error(
      `${owner}: ${what} must have ${sizeOf(type)} numbers for each ${noun}, got a length of ${input.length}.`,
    )
  }
  const whole = { integer: true, atLeast: type === 'uint' ? 0 : -(2 ** 24), atMost: 2 ** 24 }
  const limits = type === 'int' || type === 'uint' ? whole : { infinite }
  const values = new Float32Array(input.length)
  const full = isFraction ? checked(owner, what, input, fullScaleOf) : 1
  for (let i = 0; i < input.length; i++) {
    const item = input[i]
    values[i] = encode(
      (isWithin(item, limits) ? item : checked(owner, `${what}[${i}]`, item, (each) => parseNumber(each, limits))) /
        full,
    )
  }
  return values
}

export function parseData(owner: string, what: string, types: AttributeTypes, name: string, input: unknown): Data {
  const type = types.get(checkName(owner, `the attribute in ${what}`, types, name)) ?? 'float'
  const values = parseElements(owner, what, type, input, {
    noun: 'particle',
    infinite: name === 'lifetime',
    isFraction: name === 'color' || name === 'opacity',
    encode: CODECS.get(name)?.encode,
  })
  return { name, values, count: values.length / sizeOf(type) }
}

/** Which of `length` elements a read asks for. */
export function parseSpan(
  owner: string,
  options: Omit<ReadOptions, 'target'>,
  length: number,
): { start: number; count: number } {
  const whole = (key: string, input: unknown, atMost: number): number =>
    checked(owner, `the ${key} of a read`, input, (each) => parseNumber(each, { integer: true, atLeast: 0, atMost }))
  const start = whole('start', options.start ?? 0, length)
  return { start, count: whole('count', options.count ?? length - start, length - start) }
}

export function parseReadOptions(
  owner: string,
  options: ReadOptions,
  length: number,
  size: number,
): Required<ReadOptions> {
  const { start, count } = parseSpan(owner, options, length)
  const target = options.target ?? new Float32Array(count * size)
  if (!(target instanceof Float32Array) || target.length < count * size) {
    const got = target instanceof Float32Array ? `a length of ${target.length}` : show(target)
    throw new Error(`${owner}: the target of a read must be a Float32Array of at least ${count * size}, got ${got}.`)
  }
  return { start, count, target }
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
