// The chunk that a simulation loads when it is rebuilt, and its particles move to another program.
import { uint } from 'three/tsl'
import { slotGroups } from '../state/layout.js'
import type { Inheritance } from './passes/populate.js'
import type { ParticlePlan } from './plan.js'
import type { ParticlePool } from './pool.js'

export function fitsSameStorage(a: ParticlePlan, b: ParticlePlan): boolean {
  const shape = (each: ParticlePlan): string =>
    JSON.stringify([
      each.count,
      slotGroups(each),
      [...each.layout].map(([name, at]) => [name, each.types.get(name), at]),
    ])
  return [a, b].every((each) => !each.needsNeighborSearch && !each.instancing) && shape(a) === shape(b)
}

/** What the particles of a plan take over from a pool. */
export function inheritanceFrom(
  pool: ParticlePool,
  { layout, types }: ParticlePlan,
): Omit<Inheritance, 'count' | 'firstDead'> {
  const { plan, storage } = pool
  const common = [...layout.keys()].filter((name) => types.get(name) === plan.types.get(name))
  const kept = new Map([...plan.layout].filter(([name]) => common.includes(name)))
  return {
    storage,
    indexOf: ({ id, instance }) => pool.indexOf(instance ? instance.slot.mul(uint(plan.count)).add(id) : id),
    layout: kept,
    implied: common.filter((name) => !kept.has(name)),
    isStart: false,
  }
}
