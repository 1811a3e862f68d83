import type { ShaderInput } from '../tsl/inputs.js'
import { getOrCreate } from '../validation/memo.js'
import type { Kernel } from './backend.js'
import { gpuContextOf } from './context.js'
import type { Renderer } from './renderer.js'
import { inSection, type Section, type ShaderSlot } from './shader-link.js'

/** Shaders that nobody uses are kept this long for a remount, and no more than this many sections of them. */
const KEEP = { milliseconds: 10_000, sections: 256 }

interface Entry {
  readonly slots: ShaderSlot[]
  users: number
  timer?: ReturnType<typeof setTimeout>
}

/** One renderer's compiled shaders, by the structure that they were built for. */
export class ShaderCache {
  readonly #entries = new Map<string, Entry>()
  readonly #idle = new Set<string>()

  constructor(renderer: Renderer) {
    gpuContextOf(renderer).loss.onEnd.push(() => {
      for (const key of this.#entries.keys()) this.#evict(key)
    })
  }

  /** Returns the slots, and a function that gives them back. With `discard`, nobody else is to get them. */
  acquire(key: string): { slots: ShaderSlot[]; release(this: void, discard: boolean): void } {
    const entry = getOrCreate(this.#entries, key, () => ({ slots: [], users: 0 }))
    this.#idle.delete(key)
    clearTimeout(entry.timer)
    entry.users++
    const release = (discard: boolean): void => {
      entry.users--
      if (this.#entries.get(key) !== entry) return disposeUnused(entry)
      if (discard) return this.#evict(key)
      if (entry.users > 0) return
      entry.timer = setTimeout(() => this.#idle.has(key) && this.#evict(key), KEEP.milliseconds)
      // It must not keep a Node process alive.
      ;(entry.timer as { unref?(): void }).unref?.()
      if (this.#idle.add(key).size > KEEP.sections) this.#evict([...this.#idle][0]!)
    }
    return { slots: entry.slots, release }
  }

  #evict(key: string): void {
    const entry = this.#entries.get(key)!
    this.#entries.delete(key)
    this.#idle.delete(key)
    clearTimeout(entry.timer)
    disposeUnused(entry)
  }
}

function disposeUnused({ users, slots }: Entry): void {
  if (users === 0) for (const slot of slots.splice(0)) slot.dispose?.()
}

/** One program's share in the cache. */
export class SharedShaders {
  /** Set after a failed compile, so that the next try starts afresh. */
  hasFailed = false
  readonly #cache: ShaderCache
  readonly #key: string | null
  readonly #inputs: ShaderInput[]
  #base: Section | null = null
  readonly #releases: ((discard: boolean) => void)[] = []

  /** `key` stands for all that the shaders depend on, and is `null` if they cannot be shared. */
  constructor(renderer: Renderer, key: string | null, inputs: ShaderInput[]) {
    this.#cache = gpuContextOf(renderer).service(ShaderCache)
    this.#key = key
    this.#inputs = inputs
  }

  /** Makes the memory, uniforms and kernels that every later section may use. */
  base<Result>(create: () => Result): Result {
    return inSection((this.#base ??= this.#open('', this.#inputs)), create)
  }

  /** Makes some kernels or materials. Programs with the same key and `name` must make the same, in the same order. */
  section<Result>(
    name: string | null,
    create: (kernels: readonly Kernel[]) => Result,
    inputs: ShaderInput[] = [],
  ): Result {
    const section = name === null ? null : this.#open(name, [...this.#inputs, ...inputs])
    return inSection(section, () => create(section?.kernels ?? []))
  }

  /** Call after its kernels and drawings have been disposed. */
  dispose(): void {
    for (const release of this.#releases.splice(0)) release(this.hasFailed)
  }

  #open(name: string, inputs: ShaderInput[]): Section | null {
    if (this.#key === null) return null
    const { slots, release } = this.#cache.acquire(`${this.#key} ${name}`)
    this.#releases.push(release)
    return { slots, inputs, kernels: [], links: 0 }
  }
}
