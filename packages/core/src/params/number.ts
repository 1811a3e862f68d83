import { uniform } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { GPU_INFINITY } from '../tsl/vectors.js'
import { ValidationError } from '../validation/errors.js'
import { describeLimits, isWithin, parseNumber } from '../validation/parse.js'
import type { NumberLimits } from '../validation/parse.js'
import { withRowInputs } from './param.js'
import type { Packing, Param, ParamInfo } from './param.js'

/** Each particle takes its own random value between the two. */
export type Range = readonly [number, number]

export interface NumberOptions extends ParamInfo, NumberLimits {
  /** The extent and step of a slider. A prop may go beyond them. */
  readonly min?: number
  readonly max?: number
  readonly step?: number
  /** `false` refuses a pair of numbers, for a value that cannot differ between particles. */
  readonly random?: boolean
}

export function parseNumberOrRange(input: unknown, limits: NumberLimits): number | Range {
  if (!Array.isArray(input)) return parseNumber(input, limits)
  const [from, to]: unknown[] = input
  if (input.length === 2 && isWithin(from, limits) && isWithin(to, limits)) return Object.freeze([from, to] as const)
  throw new ValidationError(`${describeLimits(limits)}, or a pair of them`)
}

export function ends(value: number | Range): Range {
  return typeof value === 'number' ? [value, value] : value
}

/** Where a range starts, and how far it goes from there. */
export function spanOf(value: number | Range | null): Range {
  const [from, to] = ends(value ?? 0)
  return [Math.min(from, GPU_INFINITY), Math.min(to, GPU_INFINITY) - Math.min(from, GPU_INFINITY)]
}

const packing: Packing<number | Range | null, Node<'float'>> = {
  pack: (value, target) => void target.set(...spanOf(value), 0, 0),
  unpack: (range, scope) => range.y.mul(scope.fixedRandom()).add(range.x),
}

/** A number, or a pair for a random range. A default of `null` stands for "automatic", and is 0 in a shader. */
export function number(
  initial: number,
  options: NumberOptions & { random: false },
): Param<number, number, Node<'float'>>
export function number(initial: number, options?: NumberOptions): Param<number | Range, number, Node<'float'>>
export function number(initial: Range, options?: NumberOptions): Param<number | Range, number | Range, Node<'float'>>
export function number(initial: null, options?: NumberOptions): Param<number | null, number | null, Node<'float'>>
export function number(
  initial: number | Range | null,
  options: NumberOptions = {},
): Param<unknown, number | Range | null, Node<'float'>> {
  const takesRange = options.random !== false && initial !== null
  return {
    ...options,
    kind: 'number',
    default: initial,
    packing,
    parse(input) {
      if (input === null && initial === null) return null
      return takesRange ? parseNumberOrRange(input, options) : parseNumber(input, options)
    },
    bind() {
      const [least, span] = [uniform(0), uniform(0)]
      // A plain number stays uniform across particles, which saves a hash and lets the GPU hoist what follows from it.
      // The first range compiles the hash in for good.
      return withRowInputs<number | Range | null, Node<'float'>>(() => [least, span], {
        uniform: least,
        variant: Array.isArray(initial),
        set(value) {
          ;[least.value, span.value] = spanOf(value)
          this.variant ||= Array.isArray(value)
        },
        read: (scope, ranged) =>
          ranged ? scope.input(span).mul(scope.fixedRandom()).add(scope.input(least)) : scope.input(least),
      })
    },
  }
}
