import { formatValue, ValidationError } from './errors.js'

/** Floats are 32 bits on the GPU, where 1e39 is Infinity. */
export function isFinite32(value: unknown): value is number {
  return typeof value === 'number' && Number.isFinite(Math.fround(value))
}

export interface NumberLimits {
  /** Values outside these limits are errors. */
  readonly atLeast?: number
  readonly above?: number
  readonly atMost?: number
  readonly integer?: boolean
  /** Accept `Infinity`. Shaders see 2⁶⁰. */
  readonly infinite?: boolean
}

export function isWithin(value: unknown, limits: NumberLimits): value is number {
  if (!isFinite32(value) && !(limits.infinite && typeof value === 'number' && value > 0)) return false
  const { atLeast = -Infinity, above = -Infinity, atMost = Infinity, integer = false } = limits
  return value >= atLeast && value > above && value <= atMost && (!integer || Number.isInteger(value))
}

export function describeLimits({ atLeast, above, atMost, integer, infinite }: NumberLimits): string {
  const noun = integer ? 'an integer' : infinite ? 'a number' : 'a finite number'
  const bounds = Object.entries({ '≥': atLeast, '>': above, '≤': atMost }).filter(([, bound]) => bound !== undefined)
  return `${noun} ${bounds.map((bound) => bound.join(' ')).join(' and ')}`.trim()
}

export function parseNumber(input: unknown, limits: NumberLimits): number {
  if (isWithin(input, limits)) return input
  throw new ValidationError(describeLimits(limits))
}

export function parseChoice<Option extends string>(input: unknown, options: readonly Option[]): Option {
  const option = options.find((candidate) => candidate === input)
  if (option === undefined) throw new ValidationError(`one of ${options.map((each) => formatValue(each)).join(', ')}`)
  return option
}

export function parseBoolean(input: unknown): boolean {
  if (typeof input !== 'boolean') throw new ValidationError('true or false')
  return input
}

export function parseString(input: unknown): string {
  if (typeof input !== 'string') throw new ValidationError('a string')
  return input
}

export function isList(input: unknown): input is ArrayLike<unknown> {
  return Array.isArray(input) || (ArrayBuffer.isView(input) && 'length' in input)
}

/** What stands for 1 in a list of colors or opacities. Loaders give them as bytes or as 16-bit integers. */
export function fullScaleOf(list: unknown): number {
  const kind = (list as Partial<Uint8Array>)[Symbol.toStringTag] ?? ''
  // Zeros and ones alone are a mask, and not a picture that is all but black.
  if (!/int\d/i.test(kind) || (list as Uint8Array).every((value) => value <= 1)) return 1
  if (/^Uint(8|16)/.test(kind)) return 2 ** (8 * (list as Uint8Array).BYTES_PER_ELEMENT) - 1
  throw new ValidationError('floats, or bytes or 16-bit integers without a sign')
}

/** Whether an input is an object of named values. */
export function isObject(input: unknown): input is Readonly<Record<string, unknown>> {
  return typeof input === 'object' && input !== null && !isList(input)
}

/** A parser for `null`, or for an object that is kept as it is. */
export function nullOr<Value>(
  accepts: (input: unknown) => boolean,
  expected: string,
): (input: unknown) => Value | null {
  return (input) => {
    if (input === null || accepts(input)) return input as Value | null
    throw new ValidationError(expected)
  }
}
