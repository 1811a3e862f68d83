// Lays the stages of a step out in order, and fuses them into passes.
import { fuse, unionOf } from '../engine/passes.js'
import type { Phase } from '../engine/passes.js'
import type { Stage } from '../module/definition.js'
import { CONTACT, COUNTERS, DIED, IMPACT, KEY } from './attributes.js'
import type { Call } from './stage.js'
import type { StageUsage, Traced } from './trace.js'

export interface TracedCall extends Call {
  readonly module: Traced
  readonly usage: StageUsage
}

export interface StepPhase extends Phase {
  /** What the engine does between the stages, or `null` for the modules' calls. */
  readonly own: 'birth' | 'accelerate' | 'move' | 'age' | null
  readonly calls: readonly TracedCall[]
  /** The module whose `iterations` repeat it. */
  readonly loop?: Traced
}

export interface Pass {
  readonly name: string
  readonly phases: readonly StepPhase[]
  readonly calls: readonly TracedCall[]
  /** These leave out births, which set everything. */
  readonly uses: ReadonlySet<string>
  readonly writes: ReadonlySet<string>
  readonly sees: ReadonlySet<string>
  readonly givesBirth: boolean
  readonly loop?: Traced
}

const NOTHING: ReadonlySet<string> = new Set()

export function callsOf(modules: readonly Traced[], ...stages: Stage[]): TracedCall[] {
  // The parameters and filters of walls may depend on the particle.
  const usedByWalls = unionOf(modules, ({ usage }) => usage.walls?.[0]?.uses ?? [])
  return stages.flatMap((stage) =>
    modules.flatMap((module) =>
      (module.usage[stage] ?? []).map((usage, ordinal) => ({
        module,
        stage,
        ordinal,
        usage: usage.meetsWalls ? { ...usage, uses: new Set([...usage.uses, ...usedByWalls]) } : usage,
        cooperates: usage.seesAll,
      })),
    ),
  )
}

function writesOf({ writes, kills, collides }: StageUsage): string[] {
  const mayKill = kills || writes.has('age') || writes.has('lifetime')
  return [...writes, ...(kills ? ['lifetime'] : []), ...(mayKill ? [DIED] : []), ...(collides ? [CONTACT, IMPACT] : [])]
}

function phaseOf(calls: readonly TracedCall[], loop?: Traced): StepPhase {
  return {
    own: null,
    calls,
    loop,
    uses: unionOf(calls, ({ usage }) => usage.uses),
    writes: unionOf(calls, ({ usage }) => writesOf(usage)),
    sees: unionOf(calls, ({ usage }) => usage.sees),
  }
}

function ownPhase(own: StepPhase['own'], uses: readonly string[], writes: Iterable<string>): StepPhase {
  return { own, calls: [], uses: new Set(uses), writes: new Set(writes), sees: NOTHING }
}

function passesOf(title: string, phases: readonly StepPhase[]): Pass[] {
  return fuse(phases.filter(({ own, calls }) => own || calls.length > 0)).map((fused, i, all) => {
    const stepping = fused.filter(({ own }) => own !== 'birth')
    return {
      name: stepping.length === 0 ? 'birth' : all.length === 1 ? title : `${title} ${i + 1}`,
      phases: stepping,
      calls: fused.flatMap(({ calls }) => calls),
      uses: unionOf(stepping, ({ uses }) => uses),
      writes: unionOf(stepping, ({ writes }) => writes),
      sees: unionOf(stepping, ({ sees }) => sees),
      givesBirth: stepping.length < fused.length,
      loop: fused[0]!.loop,
    }
  })
}

/** Semi-implicit Euler, with each stage in its place. `born` is what a birth sets, if there are emitters. */
export function stepPasses(modules: readonly Traced[], born: Iterable<string> | null, aging: boolean): Pass[] {
  return passesOf('step', [
    ...(born ? [ownPhase('birth', [], born)] : []),
    ...callsOf(modules, 'prepare').map((call) => phaseOf([call])),
    phaseOf(callsOf(modules, 'force')),
    ownPhase('accelerate', ['acceleration'], ['velocity']),
    phaseOf(callsOf(modules, 'velocity')),
    ownPhase('move', ['velocity'], ['position', 'previousPosition']),
    phaseOf(callsOf(modules, 'constrain')),
    ...(aging ? [ownPhase('age', [], ['age', DIED])] : []),
    ...callsOf(modules, 'solve').map((call) =>
      phaseOf([call], call.module.instance.definition.iterations ? call.module : undefined),
    ),
  ])
}

export function measurePasses(modules: readonly Traced[]): Pass[] {
  return passesOf(
    'measure',
    callsOf(modules, 'measure').map((call) => phaseOf([call])),
  )
}

/** The pass after each step in which sub-emitters give birth. */
export function offspringPass(): Pass {
  const notes = [DIED, CONTACT, IMPACT, ...Object.values(COUNTERS)]
  return {
    name: 'offspring',
    phases: [],
    calls: [],
    uses: NOTHING,
    writes: new Set(notes),
    sees: new Set([...notes, 'position', 'velocity', 'color', KEY]),
    givesBirth: true,
  }
}
