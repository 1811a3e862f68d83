import { checked, formatValue, invalid } from '../validation/errors.js'
import { fullScaleOf, isList, isWithin, parseNumber } from '../validation/parse.js'
import { sizeOf } from './attributes.js'
import type { AttributeType } from './attributes.js'

/** A checked copy of one attribute of the first `count` elements, in the GPU's units. */
export interface AttributeData {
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
      (isWithin(item, limits) ? item : checked(owner, `${what}[${i}]`, item, parseNumber, limits)) / full,
    )
  }
  return values
}

/** Which of `length` elements a read asks for. */
export function parseSpan(
  owner: string,
  options: Omit<ReadOptions, 'target'>,
  length: number,
): { start: number; count: number } {
  const whole = (key: string, input: unknown, atMost: number): number =>
    checked(owner, `the ${key} of a read`, input, parseNumber, { integer: true, atLeast: 0, atMost })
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
    const got = target instanceof Float32Array ? `a length of ${target.length}` : formatValue(target)
    throw new Error(`${owner}: the target of a read must be a Float32Array of at least ${count * size}, got ${got}.`)
  }
  return { start, count, target }
}
