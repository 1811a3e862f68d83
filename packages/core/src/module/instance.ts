import { dequal } from 'dequal/lite'
import { uniform } from 'three/tsl'
import { Vector2, Vector4 } from 'three/webgpu'
import type { Matrix4, Node, Object3D } from 'three/webgpu'
import type { Binding, Body, Schema, Variant } from '../params/param.js'
import { CallbackGuard } from '../validation/callback-guard.js'
import { asError, checked, componentLabel } from '../validation/errors.js'
import { parseNumber } from '../validation/parse.js'
import type { NumberLimits } from '../validation/parse.js'
import { schemaOf } from './schema.js'
import type { ModuleDefinition, SortOrder } from './definition.js'
import type { Trigger } from './emission.js'
import type { Pace } from './stage-types.js'

export type ModuleValues = Readonly<Record<string, unknown>>

export type Variants = Readonly<Record<string, Variant>>

/** What a module needs from the simulation that it is mounted in. */
export interface ModuleHost {
  changed(instance: ModuleInstance): void
  report(error: Error, instance: ModuleInstance): void
  /** Does something now, or after the calls that wait for a compile. */
  inTurn(work: () => void): void
  /** Writes the object's current transform, in the simulation's space, to `target`. */
  locate(this: void, object: Object3D, target: Matrix4): Matrix4
}

/** Particles asked for by hand, with everything as it was at the call. */
export interface Burst {
  remaining: number
  readonly values: ModuleValues
  /** `null` if the emitter was not mounted yet. */
  readonly pose: Matrix4 | null
  /** Overrides in the simulation's space. */
  readonly position?: readonly number[]
  readonly direction?: readonly number[]
}

export const NO_PACE: Pace = { timeStep: 0, spacing: 0, axes: 3 }

let instances = 0

/** One use of a module: its values, and the uniforms that carry them. Users see it through its `object`. */
export class ModuleInstance {
  readonly id = instances++
  readonly definition: ModuleDefinition
  readonly object: Object3D
  readonly schema: Schema
  readonly bindings: Readonly<Record<string, Binding>>
  /** The bindings that follow something outside the module. */
  readonly followers: readonly Binding[]
  /** The bindings that follow the clock. */
  readonly clocked: readonly Binding[]
  readonly bursts: Burst[] = []
  /** For an emitter: the first id that it owns, and how many. */
  readonly ids = uniform(new Vector2())
  /** For a sub-emitter: `(count, events, minImpact, stream)`, and the first id and the number of ids of its parent. */
  readonly offspring = uniform(new Vector4())
  readonly parentIds = uniform(new Vector2())
  /** For every call of the module's own functions outside a build. */
  readonly guard = new CallbackGuard(
    () => this.label,
    (error) => this.#report(error),
  )
  values: ModuleValues = {}
  /** The parts of its values that its shaders depend on. The object is replaced when one of them changes. */
  variants: Variants = {}
  /** If it is made of all of the simulation's particles, as a cloth is. */
  body: Body | undefined
  host: ModuleHost | null = null
  readonly #loads = new Map<string, AbortController>()
  readonly #derived = new WeakMap<object, { values: ModuleValues; pace: Pace; result: number }>()
  #entry: ModuleEntry | undefined
  #uniforms: ModuleEntry['uniforms'] = {}
  #isSuspended = false
  #progress = 0

  constructor(definition: ModuleDefinition, object: Object3D) {
    this.definition = definition
    this.object = object
    this.schema = schemaOf(definition)
    const specs = Object.entries(this.schema)
    this.bindings = Object.fromEntries(specs.map(([key, spec]) => [key, spec.bind()]))
    this.followers = Object.values(this.bindings).filter((binding) => 'follow' in binding)
    this.clocked = Object.values(this.bindings).filter((binding) => 'retime' in binding)
    this.variants = Object.fromEntries(specs.map(([key]) => [key, this.bindings[key]!.variant]))
    this.#uniforms = Object.fromEntries(
      specs.flatMap(([key]) => (this.bindings[key]!.uniform ? [[key, this.bindings[key]!.uniform]] : [])),
    )
    this.assign(Object.fromEntries(specs.map(([key, spec]) => [key, spec.default])))
  }

  get label(): string {
    return componentLabel(this.definition.name, this.object.name)
  }

  /** Whether it takes part in steps and pictures. */
  get isActive(): boolean {
    return this.values.enabled === true && !this.#isSuspended
  }

  get trigger(): Trigger | null {
    return this.guard.call('emission.trigger', () => this.definition.emission?.trigger?.(this.values)) ?? null
  }

  get isLoading(): boolean {
    return this.#loads.size > 0
  }

  get sortsByDepth(): boolean {
    return Boolean(this.guard.call('sortsByDepth', () => this.definition.sortsByDepth?.(this.values)))
  }

  get sort(): SortOrder | null {
    return this.definition.sort ? (this.guard.call('sort', () => this.definition.sort!(this.values)) ?? {}) : null
  }

  /** What the store holds of it: the same object for as long as the module has not changed. */
  get entry(): ModuleEntry {
    const { definition, schema, object, values, variants, isLoading } = this
    if (this.#entry?.name === object.name) return this.#entry
    const uniforms = this.#uniforms
    return (this.#entry = {
      definition,
      schema,
      name: object.name,
      module: object as ModuleEntry['module'],
      values,
      uniforms,
      variants,
      isLoading,
      progress: isLoading ? this.#progress : 1,
    })
  }

  /** Checks and copies inputs. `undefined` stands for the default. */
  parse(inputs: ModuleValues): ModuleValues {
    const values: Record<string, unknown> = {}
    for (const [key, input] of Object.entries(inputs)) {
      const spec = Object.hasOwn(this.schema, key) ? this.schema[key] : undefined
      if (!spec)
        throw new Error(`${this.label}: there is no prop "${key}". It takes ${Object.keys(this.schema).join(', ')}.`)
      values[key] = input === undefined ? spec.default : checked(this.label, key, input, (each) => spec.parse(each))
    }
    return values
  }

  assign(values: ModuleValues): void {
    this.values = { ...this.values, ...values }
    for (const key in this.schema)
      if (key in values || this.schema[key]!.dependsOn?.some((other) => other in values)) this.#send(key)
    this.#changed()
  }

  /** Switches it off as `enabled` does, and leaves that value to the app. */
  suspend(isSuspended: boolean): void {
    if (isSuspended === this.#isSuspended) return
    this.#isSuspended = isSuspended
    this.assign({ enabled: this.values.enabled })
  }

  /** A number that the module works out from its values. A bad one is reported once, and the last good one stays. */
  derive(
    what: string,
    formula: (values: ModuleValues, pace: Pace) => number,
    limits: NumberLimits,
    pace = NO_PACE,
  ): number {
    const known = this.#derived.get(formula)
    if (known?.values === this.values && dequal(known.pace, pace)) return known.result
    const entry = { values: this.values, pace, result: known?.result ?? 0 }
    this.#derived.set(formula, entry)
    const called = this.guard.call(`the function for ${what}`, () => [formula.call(this.definition, this.values, pace)])
    try {
      if (called) entry.result = checked(this.label, what, called[0], parseNumber, limits)
    } catch (error) {
      this.#report(asError(error))
    }
    return entry.result
  }

  /** Frees lookup textures on the GPU. The module can be mounted again. */
  dispose(): void {
    for (const binding of Object.values(this.bindings)) binding.dispose?.()
  }

  #report(error: Error): void {
    if (this.host) this.host.report(error, this)
    else console.error(error)
  }

  #changed(): void {
    this.#entry = undefined
    this.host?.changed(this)
  }

  #bind(key: string, value: unknown, loaded?: unknown): void {
    const binding = this.bindings[key]!
    binding.set(value, loaded)
    this.body = binding.body ?? this.body
    if (binding.variant !== this.variants[key]) this.variants = { ...this.variants, [key]: binding.variant }
    // A texture of another kind has another node.
    if (binding.uniform && binding.uniform !== this.#uniforms[key])
      this.#uniforms = { ...this.#uniforms, [key]: binding.uniform }
  }

  /** Hands a value to its binding: now, or once it has loaded. */
  #send(key: string): void {
    const [spec, value] = [this.schema[key]!, this.values[key]]
    if (!spec.load) return this.#bind(key, key === 'enabled' ? this.isActive : value)
    this.#loads.get(key)?.abort()
    this.#loads.delete(key)
    const controller = new AbortController()
    const loading = spec.load(value, this.values, controller.signal, (done) => {
      this.#progress = done
      this.#changed()
    })
    if (!loading) return this.#bind(key, value)

    this.#loads.set(key, controller)
    this.#progress = 0
    const settle = (work: () => void): void => {
      if (controller.signal.aborted) return
      this.#loads.delete(key)
      work()
      this.#changed()
    }
    const fail = (cause: unknown): void =>
      this.#report(new Error(`${this.label}: ${key} failed to load: ${asError(cause).message}`, { cause }))
    void loading.then(
      (loaded) => settle(() => this.#bind(key, value, loaded)),
      (cause: unknown) => settle(() => fail(cause)),
    )
  }
}

export interface ModuleEntry {
  readonly definition: ModuleDefinition
  /** Its own parameters, and those that every module has. */
  readonly schema: Schema
  readonly name: string
  /** The same object as the component's `ref`. Write values through its `set`. */
  readonly module: Object3D & { set(values: ModuleValues): void }
  readonly values: ModuleValues
  /** The node that carries each live parameter. */
  readonly uniforms: Readonly<Record<string, Node>>
  /** The parts of its values that are compiled into shaders. A new object means a recompile. */
  readonly variants: Variants
  /** Whether a value is still being downloaded or prepared. The value before it holds meanwhile. */
  readonly isLoading: boolean
  /** How far that has come, from 0 to 1. Only the build of a mesh collider reports the steps between. */
  readonly progress: number
}
