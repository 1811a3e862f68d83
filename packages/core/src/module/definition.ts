import type { BufferGeometry, Node, Object3D } from 'three/webgpu'
import type { TimedBurst } from '../params/events.js'
import type { Schema, Shaders, Values } from '../params/param.js'
import type { Attributes } from '../state/attributes.js'
import type { Random } from '../tsl/sampling.js'
import type { FieldStages } from './field-stages.js'
import type { Particle } from './particle.js'
import type { Transform } from './transform.js'

/** In the order they run. Velocity is integrated after `force`, and position after `velocity`. */
export const STAGES = ['spawn', 'prepare', 'force', 'velocity', 'constrain', 'solve', 'measure', 'look'] as const
export type Stage = (typeof STAGES)[number]

/** No parameters, or no attributes. */
export type None = Record<never, never>

/** Another particle, to read only. */
export type OtherParticle<A extends Attributes = None> = Omit<Particle<A>, 'kill' | 'collide' | 'acceleration'>

/** What a loop's callback is told of one other particle. */
export interface Pair<A extends Attributes = Attributes> {
  readonly other: OtherParticle<A>
  /** From this particle to the other. Between neighbors, it leads through the wall of a box that wraps. */
  readonly offset: Node<'vec3'>
  readonly distance: Node<'float'>
}

/** Lets a function be a property, and still be compared as loosely as a method is. */
export type Method<Input, Output = void> = { call(input: Input): Output }['call']

/** A number parameter as it is, a constant, or a function of the module's values. */
export type Radius<S extends Schema = Schema> = Node<'float'> | number | Method<Readonly<Values<S>>, number>

/** Both see the other live particles as they were when this stage or pass began. Not in `spawn` and `look`. */
export interface Loops<S extends Schema = Schema, A extends Attributes = Attributes> {
  /**
   * Visits each other particle that is nearer than `radius`, once. With `sampleAbove`, a particle that has more neighbors
   * than that may visit an even sample of them, which bounds its work in any crowd.
   */
  neighbors(this: void, radius: Radius<S>, visit: Method<Pair<A>>, options?: { readonly sampleAbove?: number }): void
  /** Visits every other particle. Call it outside any `If` or `Loop`. */
  allPairs(this: void, visit: Method<Pair<A>>): void
}

/** What a newborn comes from. */
export interface BirthOrigin {
  /** False for the particles that exist without an emitter. */
  readonly emitted: Node<'bool'>
  /** The emitter's velocity, or for a sub-emitter that of the parent particle. */
  readonly velocity: Node<'vec3'>
  /** The parent particle's color, or else a particle's default. */
  readonly color: Node<'vec3'>
}

export type StageContext<
  S extends Schema = Schema,
  A extends Attributes = Attributes,
  Placed extends boolean = boolean,
> = Loops<S, A> & {
  readonly particle: Particle<A>
  readonly params: Shaders<S>
  /** The length of this step in seconds. It is shorter for a particle born partway through. */
  readonly dt: Node<'float'>
  /** The length of a whole step, or of a substep where there are some. */
  readonly timeStep: Node<'float'>
  /** Simulated seconds at the start of this step. */
  readonly time: Node<'float'>
  /** Each call gives a new number in [0, 1), which depends only on the seed, the particle and the step. */
  readonly random: Random
  /** Only in `spawn`. */
  readonly origin: BirthOrigin
  /** Visits the surfaces of all colliders and boundaries, as they are nearest to the particle. */
  walls(this: void, visit: Method<Wall>): void
} & Placing<Placed>

/** One function, or several that each see what the one before did to every particle. */
type Passes<Context> = Method<Context> | readonly Method<Context>[]

/** One particle as it is to be drawn: moved to this frame's moment, and through every `look` stage. */
export interface Appearance<S extends Schema = Schema, A extends Attributes = Attributes> {
  readonly particle: Particle<A>
  readonly params: Shaders<S>
  readonly alive: Node<'bool'>
}

export interface DrawContext<S extends Schema = Schema, A extends Attributes = Attributes> {
  readonly count: number
  /** The module's values now. Build on structural ones only; the others come through `update`. */
  readonly values: Readonly<Values<S>>
  /** Call it inside a TSL function of the vertex stage. */
  readonly appearance: (index: Node<'uint'>) => Appearance<S, A>
}

export interface Drawing<S extends Schema = Schema> {
  /** Its coordinates are the simulation's. */
  readonly object: Object3D
  /** Whether the order of drawing shows. Indices then follow the ids, however the particles are sorted. */
  readonly ordered?: boolean
  /**
   * A geometry that draws one instance for each index, or `vertices` vertices. With it, the dead of a large pool are
   * left out of the draw on WebGPU, and the drawing can be sorted by depth.
   */
  readonly repeats?: { readonly geometry: BufferGeometry; readonly vertices?: number }
  /** Called before the first frame and after every change of a parameter. */
  update?(values: Readonly<Values<S>>): void
  dispose(): void
}

/** What an emitter tells the clock. */
export interface Emission<S extends Schema = Schema> {
  /** Its weight when the emitters divide the pool. */
  share(values: Readonly<Values<S>>): number
  /** Births per second, given how many ids it owns, how many it has emitted, and for how long an id must lie dead. */
  rate(values: Readonly<Values<S>>, capacity: number, born: number, rest: number): number
  schedule?(values: Readonly<Values<S>>): EmissionSchedule
  /** Makes it a sub-emitter of the emitter around it. Whether there is one, and its `on`, must follow from structural values. */
  trigger?(values: Readonly<Values<S>>): Trigger | null
}

export interface EmissionSchedule {
  /** Seconds after which both rates stop. */
  readonly duration?: number
  readonly rateOverDistance?: number
  readonly bursts?: readonly TimedBurst[]
  readonly onFinished?: (() => void) | null
}

export interface Trigger {
  readonly on: 'death' | 'collision'
  /** Births for each event. */
  readonly count: number
  /** For how many events of one parent id it keeps particles, up to 8. */
  readonly events: number
  readonly minImpact: number
}

/** The nearest point of one surface. */
export interface Wall {
  /** Negative behind it. */
  readonly distance: Node<'float'>
  /** A unit vector that leads to the open side. */
  readonly normal: Node<'vec3'>
  readonly velocity: Node<'vec3'>
}

export type WallContext<S extends Schema = Schema, Placed extends boolean = boolean> = Pick<
  StageContext<S, None, Placed>,
  'params' | 'timeStep'
> & {
  readonly point: Node<'vec3'>
} & Placing<Placed>

export type Placing<Placed extends boolean> = [Placed] extends [false] ? unknown : { readonly transform: Transform }

/** What a count of substeps or iterations may depend on, besides the module's values. */
export interface Pace {
  /** Of a whole step for `substeps`, and otherwise of a substep. */
  readonly timeStep: number
  /** In a field: the side of a cell, and how many axes have more than one. Otherwise 0 and 3. */
  readonly spacing: number
  readonly axes: number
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
  /** Its surfaces as they are nearest to a point, for liquids and fields to feel. */
  walls?(this: void, context: WallContext<S, Placed>): readonly Wall[]
  look?(context: StageContext<S, A, Placed>): void
  draw?(context: DrawContext<S, A>): Drawing<S>
  /** Whether the drawing's indices go from far to near. It must follow from structural values. */
  sortsByDepth?(values: Readonly<Values<S>>): boolean
}

export type ModuleOptions<S extends Schema, A extends Attributes, Placed extends boolean> = Omit<
  ModuleDefinition<S, A, Placed>,
  'params' | 'attributes'
> & {
  readonly params?: S
  readonly attributes?: A
  /** A field module's word for `attributes`. */ readonly channels?: A
}
