import type { Kernel } from '../../gpu/backend.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import type { GridSample, Stencil } from './lattice.js'

/** One backend's way to keep the nodes. */
export interface GridMemory {
  readonly sequence: KernelList
  /** What makes the nodes now, and whether it moves the particles in memory. `isStale` says that the cells are new. */
  nextKernels(isStale: boolean): { kernels: readonly Kernel[]; reorders: boolean }
  /** Calls back unless nodes are missing there. */
  sample(stencil: Stencil, visit: (sample: GridSample) => void): void
  hasOverflowed(): Promise<boolean>
}
