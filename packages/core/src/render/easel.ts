import type { Kernel } from '../gpu/backend.js'
import type { Renderer } from '../gpu/renderer.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import type { Program } from '../particles/program.js'
import type { GlobalUniforms } from '../particles/shared.js'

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
  readonly globals: GlobalUniforms
  readonly module: ModuleSnapshot
  readonly recorders: Recorder[]
}

export const easels = /* @__PURE__ */ new WeakMap<object, Easel>()

export function easelOf(context: object): Easel {
  return easels.get(context)!
}
