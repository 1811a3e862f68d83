import { unionOf } from '../engine/passes.js'
import { plan, slotsAt, traffic } from '../engine/planner.js'
import type { AttributeUse, Plan, Traffic } from '../engine/planner.js'
import { spatialSort } from '../modules/neighbors/spatial-sort.js'
import { attributeTypes, EVENT_TYPES, isCounter, KEY, sizeOf, TRANSIENT } from './attributes.js'
import type { AttributeTypes } from './attributes.js'
import { checkModules } from './checks.js'
import { callsOf, measurePasses, offspringPass, stepPasses } from './schedule.js'
import type { Pass, TracedCall } from './schedule.js'
import type { Traced } from './trace.js'

export interface PlannedPass extends Pass, Traffic {
  /** The slots that it reads of other particles. */
  readonly gathers: readonly number[]
  /** Whether it is the first of a step to use the acceleration, which then starts from zero. */
  readonly begins: boolean
}

export interface Sorting {
  /** The `<SpatialSort>`, or `null` if it is only implied. */
  readonly module: Traced | null
  /** The calls that look for neighbors. */
  readonly searches: readonly TracedCall[]
}

/** All that the shaders of a simulation depend on, settled before anything is allocated. */
export interface Blueprint extends Plan {
  readonly count: number
  readonly modules: readonly Traced[]
  readonly emitters: readonly Traced[]
  readonly types: AttributeTypes
  /** Whether a particle can be dead. */
  readonly mortal: boolean
  /** Whether ages are stored. Otherwise every particle is as old as the simulation. */
  readonly aging: boolean
  readonly steps: readonly PlannedPass[]
  /** `null` without sub-emitters. */
  readonly offspring: PlannedPass | null
  readonly measures: readonly PlannedPass[]
  /** `null` if each particle stays at the index of its id. */
  readonly sorting: Sorting | null
  /** What particles see of each other, and so must be finite when it is stored. A lost position hides a particle instead. */
  readonly contagious: readonly string[]
  /** Whether any particle sees another, or they are sorted. */
  readonly social: boolean
}

/** Every pass needs these, to know who a particle is and whether it is alive. */
const VITAL = ['id', 'age', 'lifetime']

/**
 * An attribute gets memory when something can make it differ from its default: a module, the app (`given`), or the
 * past. Those of the `previous` blueprint stay while they exist, so that removing a module does not undo what it did.
 */
function storedNames(
  modules: readonly Traced[],
  types: AttributeTypes,
  given: Iterable<string>,
  previous?: Blueprint,
): Set<string> {
  const calls = callsOf(modules, 'spawn', 'prepare', 'force', 'velocity', 'constrain', 'solve', 'measure')
  const stored = new Set(['position', 'velocity', ...given, ...unionOf(calls, ({ usage }) => usage.writes)])
  if (modules.some(({ instance }) => instance.definition.emission)) stored.add('lifetime').add(KEY)
  if (stored.has('lifetime')) stored.add('age')
  // Being killed takes a lifetime of zero, but no age to compare it with.
  if (calls.some(({ usage }) => usage.kills)) stored.add('lifetime')
  for (const name of previous?.layout.keys() ?? []) if (types.get(name) === previous?.types.get(name)) stored.add(name)
  for (const name of TRANSIENT) stored.delete(name)
  return stored
}

export function draft(
  modules: readonly Traced[],
  count: number,
  { given, halved }: { given: Iterable<string>; halved: ReadonlySet<string> },
  previous?: Blueprint,
): Blueprint {
  const notes = new Map(modules.flatMap(({ trigger }) => (trigger ? EVENT_TYPES[trigger.on] : [])))
  const types = new Map([...attributeTypes(modules.map(({ instance }) => instance)), ...notes])
  checkModules(modules, types)
  const emitters = modules.filter(({ instance }) => instance.definition.emission)
  const stored = storedNames(modules, types, [...given, ...notes.keys()], previous)
  const steps = stepPasses(modules, emitters.length > 0 ? stored : null, stored.has('age'))
  const measures = measurePasses(modules)
  const offspring = notes.size > 0 ? offspringPass() : null
  const passes = [...steps, ...(offspring ? [offspring] : []), ...measures]

  const sorter = modules.find(({ instance }) => instance.definition === (spatialSort as object)) ?? null
  const searches = passes.flatMap(({ calls }) => calls.filter(({ usage }) => usage.reaches.length > 0))
  const sorting = sorter || searches.length > 0 ? { module: sorter, searches } : null
  if (sorting) stored.add('id')
  const accelerating = passes.filter(({ uses }) => uses.has('acceleration'))
  if (accelerating.length > 1) stored.add('acceleration')
  const asksLater = ({ phases, uses, sees }: Pass): boolean =>
    sees.has('previousPosition') || (uses.has('previousPosition') && !phases.some(({ own }) => own === 'move'))
  if (passes.some(asksLater)) stored.add('previousPosition')

  const usesIn = (some: readonly Pass[]): AttributeUse[] =>
    [...stored].map((name) => {
      const isChanged = some.some(
        (pass) => pass.writes.has(name) || (name === 'acceleration' && pass === accelerating[0]),
      )
      return {
        name,
        size: sizeOf(types.get(name)!),
        half: halved.has(name),
        read:
          VITAL.includes(name) || isCounter(name) || some.some(({ uses, sees }) => uses.has(name) || sees.has(name)),
        written: isChanged ? 'always' : some.some(({ givesBirth }) => givesBirth) ? 'at birth' : 'never',
      }
    })
  const whole = plan(usesIn(passes))
  const place = (pass: Pass): PlannedPass => ({
    ...pass,
    ...traffic(whole.layout, usesIn([pass])),
    gathers: [...new Set([...whole.layout].flatMap(([name, at]) => (pass.sees.has(name) ? slotsAt(at) : [])))],
    begins: pass === accelerating[0],
  })
  return {
    ...whole,
    count,
    modules,
    emitters,
    types,
    mortal: stored.has('lifetime'),
    aging: stored.has('age'),
    steps: steps.map(place),
    offspring: offspring && place(offspring),
    measures: measures.map(place),
    sorting,
    contagious: [...unionOf([...steps, ...measures], ({ sees }) => sees)].filter(
      (name) => stored.has(name) && name !== 'position' && !VITAL.includes(name),
    ),
    social: sorting !== null || passes.some(({ sees }) => sees.size > 0),
  }
}
