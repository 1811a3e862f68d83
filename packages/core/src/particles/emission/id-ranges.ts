// Who owns which ids.
import type { ModuleInstance } from '../../module/instance.js'
import { salt } from '../../tsl/hash.js'
import type { ParticlePlan } from '../plan.js'
import type { BirthTable } from './birth-table.js'

export function childrenOf({ subEmitters }: BirthTable, parent: ModuleInstance): ModuleInstance[] {
  return subEmitters.flatMap(({ trigger, instance }) => (trigger!.parent === parent ? instance : []))
}

/** How many ids a sub-emitter takes for each of its parent's. */
const perParent = ({ offspring }: ModuleInstance): number => offspring.value.x * offspring.value.y

/** How many ids one particle of an emitter takes, with all that may come of it. */
export function familySize(table: BirthTable, emitter: ModuleInstance): number {
  return childrenOf(table, emitter).reduce((sum, child) => sum + perParent(child) * familySize(table, child), 1)
}

/** Divides the ids from `first` on among the emitters, by their shares. Sub-emitters live on their parent's. */
export function divideIds(
  table: BirthTable,
  { count, instancing, emitters: all }: ParticlePlan,
  first: number,
  seed: number,
): void {
  table.subEmitters.forEach((module, ordinal) => {
    // While a recompile is pending, the values may no longer be those of a sub-emitter.
    const { trigger, offspring } = module.instance
    const stream = instancing ? all.indexOf(module) : salt(seed, 'offspring', ordinal)
    if (trigger) offspring.value.set(trigger.count, trigger.events, trigger.minImpact, stream)
  })
  const settle = (emitter: ModuleInstance, start: number, size: number): number => {
    emitter.ids.value.set(start, size)
    return childrenOf(table, emitter).reduce((next, child) => {
      child.parentIds.value.set(start, size)
      return settle(child, next, size * perParent(child))
    }, start + size)
  }

  const emitters = table.emitters.map(({ module }) => module.instance)
  const shares = emitters.map(
    ({ definition, values, guard }) => guard.call('emission.share', () => definition.emission!.share(values)) ?? 0,
  )
  const total = shares.reduce((sum, share) => sum + share, 0)
  let start = first
  let passed = 0
  emitters.forEach((emitter, i) => {
    passed += shares[i]!
    const end = first + (total > 0 ? Math.round(((count - first) * passed) / total) : 0)
    settle(emitter, start, Math.floor((end - start) / familySize(table, emitter)))
    start = end
  })
}
