import type { ParticlePlan } from '../plan.js'
import { tableLength } from './cell-hash.js'

/** The dead are spread over buckets of this many, so that they do not all wait for one counter. */
export const DEAD_PER_BUCKET = 256

/** The buckets of one instance: those of its cells, and all, with those of the dead. */
export function bucketsOf({ count, modules, sorting, instancing }: ParticlePlan): {
  byCell: boolean
  canWrap: boolean
  cells: number
  all: number
} {
  const byCell = !sorting!.module?.sort?.by || sorting!.searches.length > 0
  const canWrap = modules.some(({ instance }) => instance.definition.wraps !== undefined)
  const cells = tableLength(byCell ? count : 0, instancing !== null && !canWrap)
  return { byCell, canWrap, cells, all: cells + Math.ceil(count / DEAD_PER_BUCKET) }
}
