// Code that only some simulations need, and that the others do not download.
import type { Backend } from '../gpu/backend.js'
import { lazyChunk } from '../runtime/lazy-chunk.js'
import type { ParticlePlan } from './plan.js'

/** Each is `null` if the plan has no use for it. */
export interface Chunks {
  readonly emission: typeof import('./emission/emission.js') | null
  readonly neighbors: typeof import('./neighbors/neighbor-search.js') | null
  readonly lists: typeof import('./draw-lists.js') | null
}

export async function loadChunks(
  backend: Backend,
  { modules, emitters, needsNeighborSearch }: ParticlePlan,
): Promise<Chunks> {
  const emits = emitters.length > 0
  const needsLists = (backend.workgroups && emits) || modules.some(({ instance }) => instance.sortsByDepth)
  const [emission, neighbors, lists] = await Promise.all([
    emits ? import('./emission/emission.js') : null,
    needsNeighborSearch ? import('./neighbors/neighbor-search.js') : null,
    needsLists ? import('./draw-lists.js') : null,
  ])
  return { emission, neighbors, lists }
}

export const dataAccessChunk = /* @__PURE__ */ lazyChunk(() => import('./data-access.js'))
