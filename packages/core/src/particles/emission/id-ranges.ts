// Who owns which ids.
import type { ModuleInstance } from '../../module/instance.js'
import { salt } from '../../tsl/hash.js'
import type { BirthTable, SubEmitter } from './birth-table.js'

export function childrenOf({ subEmitters }: BirthTable, parent: ModuleInstance): SubEmitter[] {
  return subEmitters.filter(({ module }) => module.trigger?.parent === parent)
}

/** How many ids a sub-emitter takes for each of its parent's. */
const perParent = ({ numbers }: SubEmitter): number => numbers.value.x * numbers.value.y

/** How many ids one particle of an emitter takes, with all that may come of it. */
export function familySize(table: BirthTable, emitter: ModuleInstance): number {
  return childrenOf(table, emitter).reduce(
    (sum, subEmitter) => sum + perParent(subEmitter) * familySize(table, subEmitter.module.instance),
    1,
  )
}

/** Divides the ids from `first` up to `count` among the emitters, by their shares. Sub-emitters live on their parent's. */
export function divideIds(table: BirthTable, first: number, count: number, seed: number): void {
  table.subEmitters.forEach(({ module: { instance }, numbers }, ordinal) => {
    // While a recompile is pending, the values may no longer be those of a sub-emitter.
    const { trigger } = instance
    if (trigger) numbers.value.set(trigger.count, trigger.events, trigger.minImpact, salt(seed, 'offspring', ordinal))
  })
  const settle = (emitter: ModuleInstance, start: number, size: number): number => {
    emitter.ids.value.set(start, size)
    return childrenOf(table, emitter).reduce(
      (next, subEmitter) => settle(subEmitter.module.instance, next, size * perParent(subEmitter)),
      start + size,
    )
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
