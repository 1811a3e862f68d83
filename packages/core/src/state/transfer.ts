import { checked, invalid } from '../validation/errors.js'
import { fullScaleOf, isList, isWithin, parseNumber } from '../validation/parse.js'
import { type AttributeType, sizeOf } from './attributes.js'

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
