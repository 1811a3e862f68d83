// The chunk that a simulation loads if the app listens to contacts.
import type { Backend } from '../../gpu/backend.js'
import type { AttributeType } from '../../state/attributes.js'
import { GRID } from '../attributes.js'
import type { Reporting } from '../plan.js'
import type { ParticlePool } from '../pool.js'
import { allUsages, type StageUsage, type TracedModule } from '../trace.js'
import { ContactReports, type Listeners } from './contact-reports.js'
import { HIT_NOTES } from './gathered-hits.js'
import { IMPULSE_NOTES } from './impulse-sums.js'

const BETWEEN_STEPS = ['spawn', 'measure', 'look', 'walls']

export function planContacts(modules: readonly TracedModule[], listeners: Listeners, backend: Backend): Reporting {
  const { hits, impulses } = listeners
  const usersOf = (test: (usage: StageUsage) => boolean) => modules.filter(({ usage }) => allUsages(usage).some(test))
  const [onGrid] = usersOf(({ gathers }) => gathers.has(GRID))
  if (onGrid && impulses[0])
    throw new Error(
      `${impulses[0].instance.label}: onImpulse cannot tell what ${onGrid.instance.label} gives it, which meets it on a grid.`,
    )
  // A pass with barriers also runs for the dead and for spare threads, which must add no hit.
  const isAtomic = backend.maxWorkgroupSize !== null && usersOf(({ loopsAllPairs }) => loopsAllPairs).length === 0
  const [ofHits, ofImpulses] = [hits[0] && !isAtomic ? HIT_NOTES.flat() : [], impulses[0] ? IMPULSE_NOTES.flat() : []]

  const withNotes = (module: TracedModule, stage: string, usage: StageUsage): StageUsage => {
    const isOwn = (some: Listeners['hits']): boolean => stage === 'constrain' && some.includes(module)
    const pushes = isOwn(impulses) || (usage.visitsWalls && !BETWEEN_STEPS.includes(stage))
    const notes = [...(isOwn(hits) ? ofHits : []), ...(pushes ? ofImpulses : [])]
    const reads = new Set([...usage.reads, ...notes, ...(pushes && impulses[0] ? ['mass'] : [])])
    return { ...usage, reads, writes: new Set([...usage.writes, ...notes]) }
  }
  return {
    modules: modules.map((module) => ({
      ...module,
      usage: Object.fromEntries(
        Object.entries(module.usage).map(([stage, all]) => [stage, all.map((each) => withNotes(module, stage, each))]),
      ),
    })),
    attributes: [...ofHits, ...ofImpulses].map((name): [string, AttributeType] => [name, 'vec4']),
    arrays: Number(isAtomic && hits.length > 0),
    link: (pool) => new ContactReports(pool as ParticlePool, listeners, isAtomic, [...ofHits, ...ofImpulses]),
  }
}
