import type { Kernel, Renderer } from '../backends/backend.js'
import type { Mounted } from '../module/mounted.js'
import type { Program } from '../particles/program.js'
import type { Shared } from '../particles/shared.js'

/** Sees the particles after every step. */
export interface Recorder {
  /** Kernels to run after the step that ends at `time`. */
  record(time: number): readonly Kernel[]
  forget(): void
}

/** What a drawing that runs kernels of its own needs, beyond its public context. */
export interface Easel {
  readonly renderer: Renderer
  readonly program: Program
  readonly shared: Shared
  readonly module: Mounted
  readonly recorders: Recorder[]
}

export const easels = /* @__PURE__ */ new WeakMap<object, Easel>()

export function easelOf(context: object): Easel {
  return easels.get(context)!
}
