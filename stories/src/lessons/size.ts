import { budget } from '../budget.js'

/** A GPU that is emulated gets a 64th of the work, which keeps a power of two one. */
export const scaled = (count: number): number => budget(budget(count))
