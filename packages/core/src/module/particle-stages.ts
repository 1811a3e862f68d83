import type { Node } from 'three/webgpu'
import type { Schema, Shaders, Values } from '../params/param.js'
import type { Attributes } from '../state/attributes.js'
import type { Random } from '../tsl/sampling.js'
import type { Particle } from './particle.js'
import type { Method, None, Placing } from './stage-types.js'

/** Another particle, to read only. */
export type OtherParticle<A extends Attributes = None> = Omit<Particle<A>, 'kill' | 'collide' | 'acceleration'>

/** What a loop's callback is told of one other particle. */
export interface Pair<A extends Attributes = Attributes> {
  readonly other: OtherParticle<A>
  /** From this particle to the other. Between neighbors, it leads through the wall of a box that wraps. */
  readonly offset: Node<'vec3'>
  readonly distance: Node<'float'>
}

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

/** The field that a simulation is inside. Positions are in the particles' space, and values in the field's. */
export interface FieldQueries {
  /** A channel as the step found it, interpolated between the cells. The caller says what type it has. */
  sample<Type extends 'float' | 'vec2' | 'vec3' | 'vec4' = 'float'>(
    this: void,
    channel: string,
    position: Node<'vec3'>,
  ): Node<Type>
  /** Shares a value among the cells around a position, after the step. A number goes to each part of a vector. */
  add(this: void, channel: string, position: Node<'vec3'>, value: Node | number): void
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
  /** With 2, the z of position, velocity and acceleration is set to 0 after each stage. */
  readonly dimensions: 2 | 3
  /** For a `solid` among others: the surfaces that the particle has met in this step. */
  readonly contacts: Contacts | undefined
  /** Only in `spawn`. */
  readonly origin: BirthOrigin
  /** Visits the surfaces of all colliders and boundaries, as they are nearest to the particle. */
  walls(this: void, visit: Method<Wall>): void
  /**
   * The particle with an id, as it was when this pass began; in `spawn`, as it was before any birth of this moment. One that
   * does not exist is dead.
   */
  particleAt(this: void, id: Node<'uint'> | Node<'int'> | Node<'float'> | number): OtherParticle<A>
  /** For particles inside a `<ComputeField>`. Those that use it step on its clock. */
  readonly field: FieldQueries
  /** @internal */
  fieldAt?(this: void, call: unknown): FieldQueries
  /** For helpers that only some apps ship. @internal */
  inScope?(this: void, visit: (scope: unknown, module: unknown) => void): void
} & Placing<Placed>

/** The plane where a particle has met a surface. */
export interface Contact {
  readonly point: Node<'vec3'>
  readonly normal: Node<'vec3'>
  /** The surface's own. */
  readonly velocity: Node<'vec3'>
  /** Whether the particle stays on it, and does not bounce. */
  readonly stays: Node<'bool'>
}

export interface Contacts {
  /** Whether it has met a surface in this step. */
  readonly hasMet: Node<'bool'>
  /** Call it once the particle has been put in front of a plane. It is then kept in front of the earlier ones too. */
  add(contact: Contact): void
  /** Says that the particle began the step outside a container, so that it must not be put back there. */
  escapedIf(condition: Node<'bool'>): void
}

/** The nearest point of one surface. */
export interface Wall {
  /** Negative behind it. */
  readonly distance: Node<'float'>
  /** A unit vector that leads to the open side. */
  readonly normal: Node<'vec3'>
  readonly velocity: Node<'vec3'>
  /** Coulomb's coefficient, for `<Matter>`. By default there is none. */
  readonly friction?: Node<'float'>
  /** There if the app listens to it. Call it with what the wall adds to the particle's velocity in this step. */
  readonly react?: (velocityChange: Node<'vec3'>) => void
}

export type WallContext<S extends Schema = Schema, Placed extends boolean = boolean> = Pick<
  StageContext<S, None, Placed>,
  'params' | 'timeStep'
> & {
  readonly point: Node<'vec3'>
  /** In a field, the side of a cell. A thinner wall could lie between two cells, so it should be given this thickness. */
  readonly minThickness?: Node<'float'>
} & Placing<Placed>
