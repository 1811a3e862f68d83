// Code that only some simulations need, and that the others do not download.
import type { Backend } from '../gpu/backend.js'
import type { SceneDepth } from '../render/scene-depth.js'
import type { DrawLists } from './display.js'
import type { BirthTable } from './emission/birth-table.js'
import type { Emission } from './emission/emission.js'
import type { checkAllPairs } from './neighbors/cost.js'
import type { NeighborSearch } from './neighbors/neighbor-search.js'
import type { ParticlePlan } from './plan.js'

/** Each is `null` if the blueprint has no use for it. */
export interface Chunks {
  readonly emission: { BirthTable: typeof BirthTable; Emission: typeof Emission } | null
  readonly neighbors: { NeighborSearch: typeof NeighborSearch; checkAllPairs: typeof checkAllPairs } | null
  readonly lists: DrawLists | null
  readonly depth: { SceneDepth: typeof SceneDepth } | null
}

export async function loadChunks(
  backend: Backend,
  { modules, emitters, needsNeighborSearch }: ParticlePlan,
): Promise<Chunks> {
  const emits = emitters.length > 0
  const needsLists =
    (backend.workgroups && emits) ||
    modules.some(({ instance }) =>
      instance.guard.call('sortsByDepth', () => instance.definition.sortsByDepth?.(instance.values)),
    )
  const [emission, neighbors, lists, depth] = await Promise.all([
    emits ? import('./emission/emission.js') : null,
    needsNeighborSearch ? import('./neighbors/neighbor-search.js') : null,
    needsLists ? import('./draw-lists.js') : null,
    modules.some(({ variants }) => variants.softDepth) ? import('../render/scene-depth.js') : null,
  ])
  return { emission, neighbors, lists, depth }
}
