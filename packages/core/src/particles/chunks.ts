// Code that only some simulations need, and that the others do not download.
import type { Backend } from '../gpu/backend.js'
import { lazyChunk } from '../validation/lazy-chunk.js'
import type { ParticlePlan } from './plan.js'

/** Each is `null` if the plan has no use for it. */
export type Chunks = Awaited<ReturnType<typeof loadChunks>> & { advanced: typeof import('./advanced/chunk.js') | null }

export const loadTables = () => import('./tables/module-table.js')
export const loadInstancing = () => import('./instancing/instancing.js')

export async function loadChunks(
  backend: Backend,
  { modules, emitters, needsNeighborSearch, instancing: space, looped, field }: ParticlePlan,
  isRebuild: boolean,
) {
  const emits = emitters.length > 0
  const needsLists =
    space || (backend.maxWorkgroupSize && emits) || modules.some(({ instance }) => instance.sortsByDepth)
  const [emission, neighbors, lists, tables, instancing, migration] = await Promise.all([
    emits ? import('./emission/emission.js') : null,
    needsNeighborSearch ? import('./neighbors/neighbor-search.js') : null,
    needsLists ? import('./listed-drawings.js') : null,
    space || looped.size > 0 ? loadTables() : null,
    space ? loadInstancing() : null,
    isRebuild ? import('./migration.js') : null,
    field?.load(),
  ])
  return { emission, neighbors, lists, tables, instancing, migration }
}

export const advancedChunk = /* @__PURE__ */ lazyChunk(() => import('./advanced/chunk.js'))

/** Loaded by the first compile or frame that has a `frameBudget`. */
export const budgetChunk = /* @__PURE__ */ lazyChunk(() => import('./frame-budget.js'))

/** Loaded by the first call that sums over the particles. */
export const reductionsChunk = /* @__PURE__ */ lazyChunk(() => import('./reductions.js'))

/** Loaded by the first `read`, `write` or `initial`. */
export const transfersChunk = /* @__PURE__ */ lazyChunk(() => import('./transfers.js'))
