import type { Backend, Kernel } from '../gpu/backend.js'
import type { Pace } from '../module/stage-types.js'
import type { Access } from './access.js'
import type { Phase } from './fusion.js'

/** Something that follows from the state, such as a sort or a texture. It is remade only when it is stale and needed. */
export interface DerivedResource {
  readonly domain: string
  /** A write to one of these attributes makes it stale. */
  readonly sources: readonly string[]
  /** Values on the CPU that it follows from. A change of one makes it stale too. */
  inputs?(): readonly unknown[]
  /** Queues the work that remakes it. */
  refresh(list: PassList): void
}

export interface CompiledPass extends Phase {
  readonly kernel: Kernel
  /** The resources to refresh before it. */
  needs?(): readonly (DerivedResource | null)[]
  /** Whether it has anything to do in this dispatch. By default it has. */
  isDue?(): boolean
}

/** The passes of a step, in any domains, and the queue that they and the derived resources are sent through. */
export class PassList {
  passes: readonly CompiledPass[] = []
  readonly #backend: Backend
  readonly #queue: Kernel[] = []
  /** The resources that are up to date, with the inputs that they were made from. */
  readonly #fresh = new Map<DerivedResource, readonly unknown[]>()

  constructor(backend: Backend) {
    this.#backend = backend
  }

  /** The passes of one substep, with each repeat unrolled to its count at this pace. */
  unroll(pace: Pace): readonly CompiledPass[] {
    if (!this.passes.some(({ repeat }) => repeat)) return this.passes
    return this.passes.flatMap((pass, i) => {
      const { repeat } = pass
      if (!repeat) return pass
      if (this.passes[i - 1]?.repeat === repeat) return []
      const repeated = this.passes.filter((each) => each.repeat === repeat)
      return repeat.unroll(repeated, pace)
    })
  }

  enqueuePasses(passes: readonly CompiledPass[]): void {
    for (const pass of passes) {
      if (pass.isDue?.() === false) continue
      for (const resource of pass.needs?.() ?? []) this.require(resource)
      this.#queue.push(pass.kernel)
      this.invalidate(pass)
    }
  }

  /** For kernels that change nothing which a resource follows from. */
  enqueue(kernels: readonly Kernel[]): void {
    this.#queue.push(...kernels)
  }

  /** Queues the refresh of a resource, if it is stale. */
  require(resource: DerivedResource | null | undefined): this {
    if (!resource) return this
    const inputs = resource.inputs?.() ?? []
    if (this.#fresh.get(resource)?.every((input, i) => input === inputs[i])) return this
    resource.refresh(this)
    this.#fresh.set(resource, inputs)
    return this
  }

  /** Marks what follows from a change as stale; without one, everything. */
  invalidate(change?: Access): void {
    const isChanged = (name: string): boolean => change!.writes.has(name) || change!.scatters.has(name)
    for (const resource of this.#fresh.keys())
      if (!change || (resource.domain === change.domain && resource.sources.some(isChanged)))
        this.#fresh.delete(resource)
  }

  /** Runs what has been queued; on WebGPU, in one submit. */
  submit(): void {
    if (this.#queue.length > 0) this.#backend.run(this.#queue.splice(0))
  }
}
