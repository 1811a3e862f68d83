// The chunk that a simulation loads when it is rebuilt, and its particles move to another program.
import { uint } from 'three/tsl'
import type { Kernel } from '../gpu/backend.js'
import { slotGroups } from '../state/layout.js'
import type { Inheritance } from './passes/populate.js'
import type { ParticlePlan } from './plan.js'
import type { PoolProgram } from './pool.js'

export function fitsSameStorage(a: ParticlePlan, b: ParticlePlan): boolean {
  const shape = (each: ParticlePlan): string =>
    JSON.stringify([
      each.count,
      !each.plane,
      slotGroups(each),
      [...each.layout].map(([name, at]) => [name, each.types.get(name), at]),
    ])
  return [a, b].every((each) => !each.needsNeighborSearch && !each.instancing) && shape(a) === shape(b)
}

/** Particles carry over, unless instances have been switched on or off, or they are to make up something else. */
export const canInherit = (a: ParticlePlan, b: ParticlePlan): boolean =>
  a.instancing === b.instancing && a.body?.key === b.body?.key

/** The parts of a program that a migration uses. */
interface Migrating extends PoolProgram {
  readonly populators: Map<string, Kernel>
  ownsStorage: boolean
  populator(key: string, from: Omit<Inheritance, 'count' | 'firstDead'>): Kernel
  populate(kernel: Kernel, inherited: number, firstDead: number): void
}

/** Fills a program's memory from that of the one before it. */
function carryKernel(next: Migrating, { pool }: Migrating): Kernel {
  const [{ plan, storage }, { layout, types }] = [pool, next.pool.plan]
  const common = [...layout.keys()].filter((name) => types.get(name) === plan.types.get(name))
  const kept = new Map([...plan.layout].filter(([name]) => common.includes(name)))
  return next.populator('carry', {
    storage,
    indexOf: ({ id, instance }) => pool.indexOf(instance ? instance.slot.mul(uint(plan.count)).add(id) : id),
    layout: kept,
    implied: common.filter((name) => !kept.has(name)),
    isStart: false,
  })
}

/** What `takeOver` will run, to compile it beforehand. */
export const carryKernels = (next: Migrating, previous: Migrating): Kernel[] =>
  canInherit(next.pool.plan, previous.pool.plan) && next.pool.storage !== previous.pool.storage
    ? [carryKernel(next, previous)]
    : []

/** Continues from where `previous` is now. Ids from `firstDead` on are killed. */
export function takeOver(next: Migrating, previous: Migrating, firstDead: number): void {
  if (next.ownsStorage || firstDead < next.pool.plan.count) {
    previous.passList.require(previous.pool.idMap).submit()
    next.populate(carryKernel(next, previous), previous.pool.plan.count, firstDead)
  }
  // The kernel is bound to memory that is about to go.
  next.populators.get('carry')?.dispose()
  next.populators.delete('carry')
  if (!next.ownsStorage) previous.ownsStorage = false
  next.ownsStorage = true
}
