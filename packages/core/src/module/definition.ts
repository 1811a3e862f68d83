import { Group } from 'three/webgpu'
import type { Node, Object3D } from 'three/webgpu'
import { checked, invalid, tag } from '../errors.js'
import type { Transform } from '../engine/transform.js'
import { parseChoice } from '../params/choice.js'
import { param } from '../params/index.js'
import type { Schema, Shaders, Values } from '../params/param.js'
import { ATTRIBUTE_TYPES, isReservedAttribute } from '../particles/attributes.js'
import type { Attributes, Particle } from '../particles/attributes.js'
import type { Random } from '../shading/sampling.js'

/** In the order they run. Velocity is integrated after `force`, and position after `velocity`. */
export const STAGES = ['spawn', 'force', 'velocity', 'constrain', 'look'] as const
export type Stage = (typeof STAGES)[number]

/** No parameters, or no attributes. */
export type None = Record<never, never>

export type StageContext<
  S extends Schema = Schema,
  A extends Attributes = Attributes,
  Placed extends boolean = boolean,
> = {
  readonly particle: Particle<A>
  readonly params: Shaders<S>
  /** The length of this step in seconds. It is shorter for a particle born partway through. */
  readonly dt: Node<'float'>
  /** Simulated seconds at the start of this step. */
  readonly time: Node<'float'>
  /** Each call gives a new number in [0, 1), which depends only on the seed, the particle and the step. */
  readonly random: Random
} & ([Placed] extends [false] ? unknown : { readonly transform: Transform })

/** One particle as it is to be drawn: moved to this frame's moment, and through every `look` stage. */
export interface Appearance<S extends Schema = Schema, A extends Attributes = Attributes> {
  readonly particle: Particle<A>
  readonly params: Shaders<S>
  readonly alive: Node<'bool'>
}

export interface DrawContext<S extends Schema = Schema, A extends Attributes = Attributes> {
  readonly count: number
  /** Call it inside a TSL function of the vertex stage. */
  readonly appearance: (index: Node<'uint'>) => Appearance<S, A>
}

export interface Drawing<S extends Schema = Schema> {
  /** Its coordinates are the simulation's. */
  readonly object: Object3D
  /** Called before the first frame and after every change of a parameter. */
  update?(values: Readonly<Values<S>>): void
  dispose(): void
}

/** What an emitter tells the clock. */
export interface Emission<S extends Schema = Schema> {
  /** Its weight when the emitters divide the pool. */
  share(values: Readonly<Values<S>>): number
  /** Births per second, given how many ids it owns and how many particles it has emitted. */
  rate(values: Readonly<Values<S>>, capacity: number, born: number): number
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
  force?(context: StageContext<S, A, Placed>): void
  velocity?(context: StageContext<S, A, Placed>): void
  constrain?(context: StageContext<S, A, Placed>): void
  look?(context: StageContext<S, A, Placed>): void
  draw?(context: DrawContext<S, A>): Drawing<S>
}

export type ModuleOptions<S extends Schema, A extends Attributes, Placed extends boolean> = Omit<
  ModuleDefinition<S, A, Placed>,
  'params' | 'attributes'
> & { readonly params?: S; readonly attributes?: A }

const enabled = /* @__PURE__ */ param.boolean(true, {
  description: 'Switches the module on and off without a recompile.',
})

/** A module's own parameters, and the one that every module has. */
export function schemaOf(definition: ModuleDefinition): Schema {
  return { ...definition.params, enabled }
}

const OPTIONS = ['name', 'description', 'params', 'attributes', 'placed', 'emission', 'draw', ...STAGES]
const TAKEN_PROPS = ['enabled', 'set', 'burst', 'ref', 'key', 'attach', 'args', 'object']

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
    const isStage = key === 'draw' || STAGES.some((stage) => stage === key)
    if (isStage && value !== undefined && typeof value !== 'function') throw invalid(owner, key, 'a function', value)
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

  for (const [key, type] of Object.entries(attributes)) {
    if (isReservedAttribute(key))
      throw new Error(`${owner}: every particle already has "${key}". Use it without declaring it.`)
    checked(owner, `attributes.${key}`, type, (input) => parseChoice(input, ATTRIBUTE_TYPES))
  }

  return Object.freeze({ ...options, params, attributes })
}
