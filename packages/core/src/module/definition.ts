import type { Schema, Values } from '../params/param.js'
import type { Attributes } from '../state/attributes.js'
import type { DrawContext, Drawing } from './drawing.js'
import type { Emission } from './emission.js'
import type { FieldStages } from './field-stages.js'
import type { StageContext, Wall, WallContext } from './particle-stages.js'
import type { Method, Pace } from './stage-types.js'

/** One function, or several that each see what the one before did to every particle. */
type Passes<Context> = Method<Context> | readonly Method<Context>[]

/** `by` and `deterministic` must follow from structural values. */
export interface SortOrder {
  /** By default the largest neighbor radius, and never less. */
  readonly cellSize?: number | null
  /** An attribute to sort by: in place of the cell or, where there are neighbor loops, within it. */
  readonly by?: string | null
  readonly deterministic?: boolean
}

export interface ModuleDefinition<
  S extends Schema = Schema,
  A extends Attributes = Attributes,
  Placed extends boolean = boolean,
> extends FieldStages<S, A, Placed> {
  readonly name: string
  readonly description?: string
  readonly params: S
  /** Values of each particle, or channels of each cell, that this module adds. They start at zero. */
  readonly attributes: A
  /** Gives the module a position, rotation and scale, and its stages a `transform`. */
  readonly placed?: Placed
  /** Makes the module an emitter. Its `spawn` then runs for its own births only. */
  readonly emission?: Emission<S>
  spawn?(context: StageContext<S, A, Placed>): void
  /** Passes before the forces. */
  readonly prepare?: Passes<StageContext<S, A, Placed>>
  force?(context: StageContext<S, A, Placed>): void
  velocity?(context: StageContext<S, A, Placed>): void
  constrain?(context: StageContext<S, A, Placed>): void
  /**
   * Promises that `constrain` only acts on a particle that has passed its surfaces, and may run several times in a step.
   * The solids of a simulation then take turns until none of them moves the particle.
   */
  readonly solid?: boolean
  /** Passes after the constraints. */
  readonly solve?: Passes<StageContext<S, A, Placed>>
  /** How often `solve` is repeated in each step. */
  iterations?(values: Readonly<Values<S>>): number
  /** Into how many parts each step must be cut, for every module. */
  substeps?(values: Readonly<Values<S>>, pace: Pace): number
  /** Works attributes out from the state. It runs again whenever they are out of date and are about to be used. */
  measure?(context: StageContext<S, A, Placed>): void
  /** The size of a box around the module whose opposite walls are joined, for neighbors to meet through; or `null`. */
  wraps?(values: Readonly<Values<S>>): readonly [number, number, number] | null
  /** Half the spacing at which a solver keeps its particles, for a drawing that shows their volume. */
  particleRadius?(values: Readonly<Values<S>>): number
  /** Of one of its particles. It gives the simulation a grid for `transfer`, whose cells follow from `particleRadius`. */
  particleMass?(values: Readonly<Values<S>>): number
  /** Its surfaces as they are nearest to a point, for liquids and fields to feel. */
  walls?(this: void, context: WallContext<S, Placed>): readonly Wall[]
  look?(context: StageContext<S, A, Placed>): void
  draw?(context: DrawContext<S, A>): Drawing<S>
  /**
   * Promises that `draw` returns one mesh, makes its uniforms with `inputUniform`, and sizes what it makes by `capacity`.
   * Simulations of one structure then share its material.
   */
  readonly sharesDrawing?: boolean
  /** Whether the drawing's indices go from far to near. It must follow from structural values. */
  sortsByDepth?(values: Readonly<Values<S>>): boolean
  /** Keeps the particles sorted in memory. A simulation takes one module that does. */
  sort?(values: Readonly<Values<S>>): SortOrder
}

export type ModuleOptions<S extends Schema, A extends Attributes, Placed extends boolean> = Omit<
  ModuleDefinition<S, A, Placed>,
  'params' | 'attributes'
> & {
  readonly params?: S
  readonly attributes?: A
  /** A field module's word for `attributes`. */ readonly channels?: A
}
