// The limits and slider extents that many parameters have in common.
import type { NumberOptions } from '../authoring.js'

type Limits = Omit<NumberOptions, 'random'>

/** Any amount from 0 up. Its slider ends at `max`. */
export const nonNegative = (max: number, unit?: string): Limits => ({ atLeast: 0, min: 0, max, unit })

/** Any amount. Its slider reaches `max` on both sides of 0. */
export const signed = (max: number, unit?: string): Limits => ({ min: -max, max, unit })

/** From 0 to 1, and never beyond. */
export const FRACTION: Limits = { atLeast: 0, atMost: 1, min: 0, max: 1 }

/** A count between two limits, which is the same for all particles. */
export const countWithin = (atLeast: number, atMost: number) =>
  ({ integer: true, atLeast, atMost, step: 1, random: false }) as const
