import { uint, uniform } from 'three/tsl'
import type { UniformNode } from 'three/webgpu'
import type { Uint } from '../tsl/dynamic.js'
import { inputUniform } from '../tsl/inputs.js'

/** A number of elements: fixed, or one that grows while shaders run. */
export type Length = number | Capacity

interface Follower {
  /** Throws, naming the limit, if the device cannot hold so many. */
  check?(value: number): void
  resize(value: number): void
}

/** A length that shaders read from a constant if it is fixed, and otherwise from a uniform. */
export class Capacity {
  value: number
  /** The most that it can grow to. Algorithms choose their structure by this. */
  readonly max: number
  readonly #uniform: UniformNode<'uint', number> | null
  readonly #followers: Follower[] = []

  /** With `max`, it can grow. Make it outside any TSL function. */
  constructor(value: number, max?: number) {
    this.value = value
    this.max = max ?? value
    this.#uniform = max === undefined ? null : inputUniform(value, 'uint')
  }

  static of(length: Length): Capacity {
    return typeof length === 'number' ? new Capacity(length) : length
  }

  get canGrow(): boolean {
    return this.#uniform !== null
  }

  get node(): Uint {
    return this.#uniform ?? uint(this.value)
  }

  /** Keeps even a fixed length out of the shader's text, so that kernels which differ only in it share one compile. */
  get uniform(): Uint {
    return this.#uniform ?? uniform(this.value, 'uint')
  }

  /** A length that follows from this one, by a function that never falls. */
  map(formula: (value: number) => number): Capacity {
    const mapped = new Capacity(formula(this.value), this.canGrow ? formula(this.max) : undefined)
    this.follow({ check: (value) => mapped.check(formula(value)), resize: (value) => mapped.growTo(formula(value)) })
    return mapped
  }

  /** @internal */
  follow(follower: Follower): void {
    if (this.canGrow) this.#followers.push(follower)
  }

  /** @internal */
  check(value: number): void {
    for (const follower of this.#followers) follower.check?.(value)
  }

  /** @internal */
  growTo(value: number): void {
    if (value <= this.value) return
    this.value = this.#uniform!.value = value
    for (const follower of this.#followers) follower.resize(value)
  }
}
