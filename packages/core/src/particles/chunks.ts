// Code that only some simulations need, and that the others do not download.
import type { Backend } from '../backends/backend.js'
import type { SceneDepth } from '../drawing/scene-depth.js'
import type { checkAllPairs, Society } from '../neighbors/society.js'
import type { Blueprint } from './blueprint.js'
import type { DrawLists } from './display.js'
import type { BirthTable, Emission } from './emission.js'

/** Each is `null` if the blueprint has no use for it. */
export interface Chunks {
  readonly emission: { BirthTable: typeof BirthTable; Emission: typeof Emission } | null
  readonly society: { Society: typeof Society; checkAllPairs: typeof checkAllPairs } | null
  readonly lists: DrawLists | null
  readonly depth: { SceneDepth: typeof SceneDepth } | null
}

export async function loadChunks(backend: Backend, { modules, emitters, social }: Blueprint): Promise<Chunks> {
  const emits = emitters.length > 0
  const needsLists =
    (backend.workgroups && emits) ||
    modules.some(({ instance }) =>
      instance.guard.call('sortsByDepth', () => instance.definition.sortsByDepth?.(instance.values)),
    )
  const [emission, society, lists, depth] = await Promise.all([
    emits ? import('./emission.js') : null,
    social ? import('../neighbors/society.js') : null,
    needsLists ? import('../drawing/lists.js') : null,
    modules.some(({ variants }) => variants.softDepth) ? import('../drawing/scene-depth.js') : null,
  ])
  return { emission, society, lists, depth }
}
