import type { Transform } from './transform.js'

/** No parameters, or no attributes. */
export type None = Record<never, never>

/** Lets a function be a property, and still be compared as loosely as a method is. */
export type Method<Input, Output = void> = { call(input: Input): Output }['call']

export type Placing<Placed extends boolean> = [Placed] extends [false] ? unknown : { readonly transform: Transform }

/** What a count of substeps or iterations may depend on, besides the module's values. */
export interface Pace {
  /** Of a whole step for `substeps`, and otherwise of a substep. */
  readonly timeStep: number
  /** In a field: the side of a cell, and how many axes have more than one. Otherwise 0 and 3. */
  readonly spacing: number
  readonly axes: number
}
