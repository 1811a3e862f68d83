import { Group } from 'three/webgpu'
import type { BufferGeometry, Node, Object3D } from 'three/webgpu'
import type { Transform } from '../engine/transform.js'
import { checked, invalid, tag } from '../errors.js'
import { parseChoice } from '../params/choice.js'
import type { TimedBurst } from '../params/events.js'
import { filter } from '../params/filter.js'
import { param } from '../params/index.js'
import type { Schema, Shaders, Values } from '../params/param.js'
import { ATTRIBUTE_TYPES, isReservedAttribute, PRECISIONS, typeOf } from '../particles/attributes.js'
import type { Attributes, Particle } from '../particles/attributes.js'
import type { Random } from '../shading/sampling.js'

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
type Method<Input, Output = void> = { call(input: Input): Output }['call']

/** A number parameter as it is, a constant, or a function of the module's values. */
export type Radius<S extends Schema = Schema> = Node<'float'> | number | Method<Readonly<Values<S>>, number>

/** Both see the other live particles as they were when this stage or pass began. Not in `spawn` and `look`. */
export interface Loops<S extends Schema = Schema, A extends Attributes = Attributes> {
  /** Visits each other particle that is nearer than `radius`, once. */
  neighbors(this: void, radius: Radius<S>, visit: Method<Pair<A>>): void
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
} & ([Placed] extends [false] ? unknown : { readonly transform: Transform })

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

export interface ModuleDefinition<
  S extends Schema = Schema,
  A extends Attributes = Attributes,
  Placed extends boolean = boolean,
> {
  readonly name: string
  readonly description?: string
  readonly params: S
  /** Per-particle values that this module adds. They start at zero. */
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
  substeps?(values: Readonly<Values<S>>): number
  /** Works attributes out from the state. It runs again whenever they are out of date and are about to be used. */
  measure?(context: StageContext<S, A, Placed>): void
  /** The size of a box around the module whose opposite walls are joined, for neighbors to meet through; or `null`. */
  wraps?(values: Readonly<Values<S>>): readonly [number, number, number] | null
  look?(context: StageContext<S, A, Placed>): void
  draw?(context: DrawContext<S, A>): Drawing<S>
  /** Whether the drawing's indices go from far to near. It must follow from structural values. */
  sortsByDepth?(values: Readonly<Values<S>>): boolean
}

export type ModuleOptions<S extends Schema, A extends Attributes, Placed extends boolean> = Omit<
  ModuleDefinition<S, A, Placed>,
  'params' | 'attributes'
> & { readonly params?: S; readonly attributes?: A }

const enabled = /* @__PURE__ */ param.boolean(true, {
  description: 'Switches the module on and off without a recompile.',
})

const where = /* @__PURE__ */ filter({ description: 'Limits the module to some particles.' })

/** A module's own parameters, and those that every module has. */
export function schemaOf(definition: ModuleDefinition): Schema {
  return { ...definition.params, enabled, where }
}

export function functionsOf(definition: ModuleDefinition, stage: Stage): readonly Method<StageContext>[] {
  return [Reflect.get(definition, stage) ?? []].flat()
}

const FUNCTIONS = [...STAGES, 'draw', 'sortsByDepth', 'iterations', 'substeps', 'wraps']
const OPTIONS = ['name', 'description', 'params', 'attributes', 'placed', 'emission', ...FUNCTIONS]
const TAKEN_PROPS = ['enabled', 'where', 'set', 'burst', 'ref', 'key', 'attach', 'args', 'object']

/** Checks a module's description and infers its types. The result is plain data that any simulation can mount. */
export function defineModule<
  S extends Schema = None,
  const A extends Attributes = None,
  const Placed extends boolean = false,
>(
  options: ModuleOptions<S, A, Placed> & { readonly emission: Emission<S> },
): NoInfer<ModuleDefinition<S, A, Placed> & { readonly emission: Emission<S> }>
export function defineModule<
  S extends Schema = None,
  const A extends Attributes = None,
  const Placed extends boolean = false,
>(options: ModuleOptions<S, A, Placed>): NoInfer<ModuleDefinition<S, A, Placed>>
export function defineModule(options: ModuleOptions<Schema, Attributes, boolean>): ModuleDefinition {
  const { name, params = {}, attributes = {} } = options
  if (typeof name !== 'string' || name === '') throw invalid('defineModule', 'name', 'a string that is not empty', name)
  const owner = tag(name)

  for (const [key, value] of Object.entries(options)) {
    checked(owner, 'each key of a module', key, (input) => parseChoice(input, OPTIONS))
    const takesList = key === 'prepare' || key === 'solve'
    const items: unknown[] = takesList && Array.isArray(value) ? value : [value]
    if (FUNCTIONS.includes(key) && value !== undefined && items.some((item) => typeof item !== 'function'))
      throw invalid(owner, key, takesList ? 'a function or a list of them' : 'a function', value)
  }

  const object = new Group()
  for (const [key, spec] of Object.entries(params)) {
    if (key in object || TAKEN_PROPS.includes(key)) {
      throw new Error(
        `${owner}: a parameter cannot be called "${key}", because every module already has that. Rename it.`,
      )
    }
    if (typeof spec?.bind !== 'function')
      throw invalid(owner, `params.${key}`, 'made by param, as in param.number(1)', spec)
    checked(owner, `the default of ${key}`, spec.default, (input) => spec.parse(input))
  }

  for (const [key, spec] of Object.entries(attributes)) {
    if (isReservedAttribute(key))
      throw new Error(`${owner}: every particle already has "${key}". Use it without declaring it.`)
    checked(owner, `attributes.${key}`, typeOf(spec), (input) => parseChoice(input, ATTRIBUTE_TYPES))
    if (typeof spec === 'object')
      checked(owner, `attributes.${key}.precision`, spec.precision, (input) => parseChoice(input, PRECISIONS))
  }

  return Object.freeze({ ...options, params, attributes })
}
