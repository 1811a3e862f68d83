import type { Node } from 'three/webgpu'
import { unionOf } from '../compiler/access.js'
import { attributeTypes } from '../module/attribute-types.js'
import { KEY, TRANSIENT } from '../module/particle.js'
import type { Body } from '../params/param.js'
import type { Space } from '../runtime/module-tree.js'
import { type AttributeType, type AttributeTypes, sizeOf } from '../state/attributes.js'
import { type AttributeUse, type LayoutPlan, planLayout, traffic, type Traffic } from '../state/layout.js'
import { type Registers, slotsOf } from '../state/registers.js'
import { isCounter } from './attributes.js'
import type { ContactReporter } from './contacts/reporter.js'
import type { FieldLink } from './enclosing-field.js'
import { callsOf, type ParticlePass, stepPasses, type StepPhase, type TracedCall } from './schedule.js'
import type { Call, StageScope } from './stage-scope.js'
import { allUsages, type TracedModule } from './trace.js'

export interface PlannedPass extends ParticlePass, Traffic {
  /** The slots that it reads of other particles. */
  readonly gatherSlots: readonly number[]
  /** Whether it is the first of a step to use the acceleration, which then starts from zero. */
  readonly begins: boolean
}

export interface Sorting {
  /** The module that asks for the sort, or `null` if neighbor loops or a grid imply it. */
  readonly module: TracedModule | null
  /** The calls that look for neighbors. */
  readonly searches: readonly TracedCall[]
}

/** What a plan needs for the field that its modules use. */
export interface FieldCoupling {
  readonly key: string
  readonly attributes: readonly [string, AttributeType][]
  load(): Promise<unknown>
  link(pool: unknown): FieldLink
}

/** What a plan needs for modules that tell the app of their contacts. */
export interface Reporting {
  /** With the attributes that contacts are noted in among what they touch. */
  readonly modules: readonly TracedModule[]
  readonly attributes: readonly [string, AttributeType][]
  /** How many arrays the step binds for it. */
  readonly arrays: number
  link(pool: unknown): ContactReporter
}

/** What kernels need in two dimensions. */
export interface Plane {
  flatten(this: void, registers: Registers): void
  ballToDisc(this: void, point: Node<'vec3'>): Node<'vec3'>
}

/** All that the shaders of a simulation depend on, settled before anything is allocated. */
export interface ParticlePlan extends LayoutPlan {
  /** Of one instance, where there are some. */
  readonly count: number
  /** The space that instances leave their particles in, or `null` without instances. */
  readonly instancing: Space | null
  readonly body: Body | undefined
  /** The ordinals of the modules that are read from rows, in one loop for their kind. */
  readonly looped: ReadonlySet<number>
  readonly modules: readonly TracedModule[]
  readonly emitters: readonly TracedModule[]
  readonly field: FieldCoupling | undefined
  readonly reports?: Reporting
  readonly plane?: Plane
  readonly queriesAt: StageScope['queriesAt']
  readonly runCalls: AdvancedPlanner['runCalls'] | undefined
  readonly types: AttributeTypes
  /** Whether a particle can be dead. */
  readonly canDie: boolean
  /** Whether ages are stored. Otherwise every particle is as old as the simulation. */
  readonly storesAge: boolean
  readonly steps: readonly PlannedPass[]
  /** `null` without sub-emitters. */
  readonly offspring: PlannedPass | null
  readonly measures: readonly PlannedPass[]
  /** `null` if each particle stays at the index of its id. */
  readonly sorting: Sorting | null
  /** Whether any particle sees another, or they are sorted. */
  readonly needsNeighborSearch: boolean
}

/** Every pass needs these, to know who a particle is and whether it is alive. */
export const VITAL = ['id', 'age', 'lifetime']

/**
 * An attribute gets memory when something can make it differ from its default: a module, the app (`given`), or the
 * past. Those of the `previous` plan stay while they exist, so that removing a module does not undo what it did.
 */
function storedNames(
  modules: readonly TracedModule[],
  types: AttributeTypes,
  given: Iterable<string>,
  previous?: ParticlePlan,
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

/** The parts of planning that `needsAdvanced` asks for. */
export interface AdvancedPlanner {
  checkModules(modules: readonly TracedModule[], types: AttributeTypes): void
  eventNotes(modules: readonly TracedModule[]): [string, AttributeType][]
  planField(modules: readonly TracedModule[], isInstanced: boolean): FieldCoupling | undefined
  solvePhases(modules: readonly TracedModule[]): StepPhase[]
  /** What a simulation with a grid does before the move. */
  gridPhases(modules: readonly TracedModule[]): StepPhase[]
  measurePasses(modules: readonly TracedModule[]): ParticlePass[]
  offspringPass(modules: readonly TracedModule[]): ParticlePass
  sortingOf(modules: readonly TracedModule[], passes: readonly ParticlePass[]): Sorting | null
  runCalls(this: void, scope: StageScope, calls: readonly Call[]): void
  readonly queriesAt: StageScope['queriesAt']
}

/** Whether a module does more than run stages on one particle's built-in attributes. */
export function needsAdvanced({ instance, variants, usage, sort, trigger, all }: TracedModule): boolean {
  const { definition, schema } = instance
  const namesAttribute = (key: string): boolean =>
    typeof variants[key] === 'string' && /filter|curve|gradient|attribute|array/.test(schema[key]!.kind)
  return (
    Boolean(sort ?? trigger ?? usage.solve ?? usage.measure ?? Object.keys(definition.attributes)[0]) ||
    Object.keys(variants).some(namesAttribute) ||
    all.filter((other) => other.instance.definition.solid).length > 1 ||
    allUsages(usage).some(({ queries }) => queries)
  )
}

interface PlanOptions extends Pick<ParticlePlan, 'instancing' | 'looped' | 'body' | 'plane' | 'reports'> {
  readonly given: Iterable<string>
  readonly halved?: ReadonlySet<string> | null
  readonly advanced: AdvancedPlanner | null
}

export function planParticles(
  modules: readonly TracedModule[],
  count: number,
  { given, halved, advanced, ...chosen }: PlanOptions,
  previous?: ParticlePlan,
): ParticlePlan {
  const { instancing, reports } = chosen
  const notes = new Map(advanced?.eventNotes(modules))
  const field = advanced?.planField(modules, !!instancing)
  const types = new Map([
    ...attributeTypes(modules.map(({ instance }) => instance)),
    ...notes,
    ...[field, reports].flatMap((each) => each?.attributes ?? []),
  ])
  advanced?.checkModules(modules, types)
  const emitters = modules.filter(({ instance }) => instance.definition.emission)
  const stored = storedNames(modules, types, [...given, ...notes.keys(), ...(instancing ? ['lifetime'] : [])], previous)
  const solves = advanced?.solvePhases(modules) ?? []
  const onGrid = advanced?.gridPhases(modules) ?? []
  const steps = stepPasses(modules, emitters.length > 0 ? stored : null, stored.has('age'), solves, onGrid)
  const measures = advanced?.measurePasses(modules) ?? []
  const offspring = notes.size > 0 ? advanced!.offspringPass(modules) : null
  const passes = [...steps, ...(offspring ? [offspring] : []), ...measures]

  const sorting = advanced?.sortingOf(modules, passes) ?? null
  if (sorting) stored.add('id')
  const accelerating = passes.filter(({ reads }) => reads.has('acceleration'))
  if (accelerating.length > 1) stored.add('acceleration')
  const asksLater = ({ phases, reads, gathers }: ParticlePass): boolean =>
    gathers.has('previousPosition') || (reads.has('previousPosition') && !phases.some(({ own }) => own === 'move'))
  if (passes.some(asksLater)) stored.add('previousPosition')

  const usesIn = (some: readonly ParticlePass[]): AttributeUse[] =>
    [...stored].map((name) => {
      const isChanged = some.some(
        (pass) => pass.writes.has(name) || (name === 'acceleration' && pass === accelerating[0]),
      )
      return {
        name,
        size: sizeOf(types.get(name)!),
        half: halved?.has(name),
        read:
          VITAL.includes(name) ||
          isCounter(name) ||
          some.some(({ reads, gathers }) => reads.has(name) || gathers.has(name)),
        written: isChanged ? 'always' : some.some(({ givesBirth }) => givesBirth) ? 'at birth' : 'never',
      }
    })
  const whole = planLayout(usesIn(passes))
  const place = (pass: ParticlePass): PlannedPass => ({
    ...pass,
    ...traffic(whole.layout, usesIn([pass])),
    gatherSlots: slotsOf(whole.layout, pass.gathers),
    begins: pass === accelerating[0],
  })
  return {
    ...whole,
    ...chosen,
    count,
    field,
    queriesAt: advanced?.queriesAt,
    runCalls: advanced?.runCalls,
    modules,
    emitters,
    types,
    canDie: stored.has('lifetime'),
    storesAge: stored.has('age'),
    steps: steps.map(place),
    offspring: offspring && place(offspring),
    measures: measures.map(place),
    sorting,
    needsNeighborSearch: sorting !== null || passes.some(({ gathers }) => gathers.size > 0),
  }
}
