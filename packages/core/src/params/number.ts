import { uniform } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { Rejected } from '../errors.js'
import { ENDLESS } from '../shading/vectors.js'
import { isFinite32 } from './param.js'
import type { Packing, Param, ParamInfo } from './param.js'

/** Each particle takes its own random value between the two. */
export type Range = readonly [number, number]

export interface NumberLimits {
  /** Values outside these limits are errors. */
  readonly atLeast?: number
  readonly above?: number
  readonly atMost?: number
  readonly integer?: boolean
  /** Accept `Infinity`. Shaders see 2⁶⁰. */
  readonly infinite?: boolean
}

export interface NumberOptions extends ParamInfo, NumberLimits {
  /** The extent and step of a slider. A prop may go beyond them. */
  readonly min?: number
  readonly max?: number
  readonly step?: number
  /** `false` refuses a pair of numbers, for a value that cannot differ between particles. */
  readonly random?: boolean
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
  throw new Rejected(describeLimits(limits))
}

export function parseNumberOrRange(input: unknown, limits: NumberLimits): number | Range {
  if (!Array.isArray(input)) return parseNumber(input, limits)
  const [from, to]: unknown[] = input
  if (input.length === 2 && isWithin(from, limits) && isWithin(to, limits)) return Object.freeze([from, to] as const)
  throw new Rejected(`${describeLimits(limits)}, or a pair of them`)
}

export function ends(value: number | Range): Range {
  return typeof value === 'number' ? [value, value] : value
}

/** Where a range starts, and how far it goes from there. */
export function spanOf(value: number | Range | null): Range {
  const [from, to] = ends(value ?? 0)
  return [Math.min(from, ENDLESS), Math.min(to, ENDLESS) - Math.min(from, ENDLESS)]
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
      return {
        uniform: least,
        variant: Array.isArray(initial),
        set(value) {
          ;[least.value, span.value] = spanOf(value)
          this.variant ||= Array.isArray(value)
        },
        read: (scope, ranged) => (ranged ? span.mul(scope.fixedRandom()).add(least) : least),
      }
    },
  }
}

/** A number that only the CPU reads, for something costly that 0 leaves out. The first other value compiles it in for good. */
export function optional(options: NumberOptions): Param<number, number, null> {
  return {
    ...number(0, { ...options, random: false }),
    packing: undefined,
    bind: () => ({
      uniform: null,
      variant: false,
      set(value) {
        this.variant ||= value !== 0
      },
      read: () => null,
    }),
  }
}
