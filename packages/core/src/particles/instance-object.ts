import { Euler, Group } from 'three/webgpu'
import { parseRotation } from '../module/object.js'
import type { Placement } from '../module/object.js'
import { parseVector } from '../params/vector.js'
import type { ReadOptions } from '../state/transfer.js'
import { unroll } from '../tsl/dynamic.js'
import type { Vec3 } from '../tsl/vectors.js'
import { checked, componentLabel, ValidationError } from '../validation/errors.js'
import { isList, parseBoolean, parseChoice, parseNumber, parseString } from '../validation/parse.js'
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

const isRecord = (input: unknown): input is object => typeof input === 'object' && input !== null && !isList(input)

const PARSERS: Readonly<Record<string, (input: unknown) => unknown>> = {
  seed: (input) => parseNumber(input, {}),
  enabled: parseBoolean,
  name: parseString,
  position: (input) => parseVector(input, 3),
  scale: (input) => parseVector(input, 3),
  rotation: parseRotation,
  onFinished(input) {
    if (typeof input === 'function') return input
    throw new ValidationError('a function')
  },
  values(input) {
    if (isRecord(input) && Object.values(input).every(isRecord)) return input
    throw new ValidationError('an object of values for each named module, such as { jet: { speed: 3 } }')
  },
}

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
    const parsed = Object.entries(options).map(([name, input]: [string, unknown]) => {
      const key = Object.hasOwn(PARSERS, name)
        ? name
        : checked(this.label, 'an option', name, (each) => parseChoice(each, Object.keys(PARSERS)))
      return [key, input === undefined ? input : checked(this.label, key, input, PARSERS[key]!)] as const
    })
    for (const [key, value] of parsed) {
      if (key === 'position' || key === 'scale')
        this[key].fromArray((value as Vec3 | undefined) ?? unroll(3, () => Number(key === 'scale')))
      else if (key === 'rotation') this.rotation.copy((value as Euler | undefined) ?? new Euler())
      // A copy, so that an object which was changed in place counts as new.
      else if (key === 'values') this.#options.values = value ? { ...(value as InstanceValues) } : undefined
      else if (key === 'name') this.name = (value as string | undefined) ?? ''
      else Reflect.set(key === 'onFinished' ? this : this.#options, key, value)
    }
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
