import { FROM_EMITTER } from '../../params/filter.js'
import type { ParticlePlan } from '../plan.js'

/** What the advanced parts of a plan add to all that its kernels depend on. */
export function structureOf({ modules, field, plane }: ParticlePlan): unknown {
  const isNamed = modules.some(({ variants }) => String(variants.where).includes(FROM_EMITTER))
  const each = modules.map(({ trigger, sort, name }) => [
    trigger && [trigger.on, modules.findIndex(({ instance }) => instance === trigger.parent)],
    sort && [sort.by, sort.deterministic],
    isNamed && name,
  ])
  return [each, field?.key, !plane]
}
