import { Group } from 'three/webgpu'
import { isPlacement, type Placement, PLACEMENT, placementSetter } from '../module/placement.js'
import type { ReadOptions } from '../state/transfer.js'
import { checked, componentLabel, ValidationError } from '../validation/errors.js'
import { isObject, parseBoolean, parseChoice, parseNumber, parseString } from '../validation/parse.js'
import type { ParticleStats } from './stats.js'

/** Values for modules by their names, as in `{ jet: { speed: 3 } }`. */
export type InstanceValues = Readonly<Record<string, Readonly<Record<string, unknown>>>>

export interface InstanceOptions extends Placement {
  /** By default each instance has its own. */
  seed?: number
  /** `false` stops births. */
  enabled?: boolean
  /** Overrides live parameters of named modules. */
  values?: InstanceValues
  /** Called when its last particle has died, and no birth is planned. */
  onFinished?: () => void
  name?: string
}

export type InstanceStats = Pick<ParticleStats, 'active' | 'alive' | 'born' | 'steps' | 'time'>

/** What an instance needs of its simulation. */
export interface InstanceOwner {
  read(instance: InstanceObject, name: string, options: ReadOptions): Promise<Float32Array>
  stats(instance: InstanceObject): Promise<InstanceStats>
  /** Makes a change after the calls that are waiting, and asks for a frame. */
  change(work: () => void): void
  readonly members: Set<InstanceObject>
  /** Counts the changes. */
  revision: number
}

const PARSERS: Readonly<Record<string, (input: unknown) => unknown>> = {
  seed: (input) => parseNumber(input, {}),
  enabled: parseBoolean,
  name: parseString,

  onFinished(input) {
    if (typeof input === 'function') return input
    throw new ValidationError('a function')
  },
  values(input) {
    // A copy, so that an object which was changed in place counts as new.
    if (isObject(input) && Object.values(input).every(isObject)) return { ...input }
    throw new ValidationError('an object of values for each named module, such as { jet: { speed: 3 } }')
  },
}

const OPTIONS = /* @__PURE__ */ Object.keys({ ...PARSERS, ...PLACEMENT })

/** One playing of an instanced simulation: a group, with a clock, a seed and values of its own. */
export class InstanceObject extends Group {
  onFinished: (() => void) | undefined
  /** Whether it frees itself when it has finished. @internal */
  isOneShot = false
  /** Counts the calls of `reset`. @internal */
  resets = 0
  /** What makes its default seed its own. @internal */
  readonly serial: number
  #options: Pick<InstanceOptions, 'seed' | 'enabled' | 'values'> = {}
  readonly #owner: InstanceOwner

  /** @internal */
  constructor(owner: InstanceOwner, serial: number) {
    super()
    this.#owner = owner
    this.serial = serial
  }

  /** `undefined` for a seed of its own. Another takes full effect at `reset()`. */
  get seed(): number | undefined {
    return this.#options.seed
  }

  set seed(seed: number | undefined) {
    this.set({ seed })
  }

  get enabled(): boolean {
    return this.#options.enabled ?? true
  }

  set enabled(enabled: boolean) {
    this.set({ enabled })
  }

  get values(): InstanceValues | undefined {
    return this.#options.values
  }

  set values(values: InstanceValues | undefined) {
    this.set({ values })
  }

  /** @internal */
  get label(): string {
    return componentLabel('ParticleInstance', this.name)
  }

  /** Applies all of the options or, if one is bad, none. `undefined` restores a default. */
  set(options: InstanceOptions): void {
    const setters = Object.entries(options).map(([name, input]: [string, unknown]) => {
      const key = checked(this.label, 'an option', name, parseChoice, OPTIONS)
      if (isPlacement(key)) return placementSetter(this.label, this, key, input)
      const value = input === undefined ? input : checked(this.label, key, input, PARSERS[key]!)
      if (key === 'name') return () => (this.name = (value as string | undefined) ?? '')
      return () => Reflect.set(key === 'onFinished' ? this : this.#options, key, value)
    })
    for (const setter of setters) setter()
    this.#owner.change(() => {})
  }

  /** An attribute of its own particles, in its own space. */
  read(name: string, options: ReadOptions = {}): Promise<Float32Array> {
    return this.#owner.read(this, name, options)
  }

  stats(): Promise<InstanceStats> {
    return this.#owner.stats(this)
  }

  /** Replays it from its seed. */
  reset(): void {
    this.#owner.change(() => this.resets++)
  }

  /** Joins the simulation. Its time begins with the next step. */
  start(): void {
    this.#owner.change(() => this.#owner.members.add(this))
  }

  /** Leaves the simulation, and takes its particles with it. */
  stop(): void {
    this.#owner.change(() => this.#owner.members.delete(this))
    if (this.isOneShot) this.removeFromParent()
  }
}
