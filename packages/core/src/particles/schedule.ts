// Lays the stages of a step out in order, and fuses them into passes.
import { fuse, unionOf } from '../compiler/fusion.js'
import type { Phase } from '../compiler/fusion.js'
import type { Stage } from '../module/definition.js'
import { KEY } from '../module/particle.js'
import { CONTACT, COUNTERS, DIED, IMPACT } from './attributes.js'
import type { Call } from './stage-scope.js'
import type { StageUsage, TracedModule } from './trace.js'

export interface TracedCall extends Call {
  readonly module: TracedModule
  readonly usage: StageUsage
}

export interface StepPhase extends Phase {
  /** What the engine does between the stages, or `null` for the modules' calls. */
  readonly own: 'birth' | 'accelerate' | 'move' | 'age' | null
  readonly calls: readonly TracedCall[]
  /** The module whose `iterations` repeat it. */
  readonly loop?: TracedModule
}

export interface Pass {
  readonly name: string
  readonly phases: readonly StepPhase[]
  readonly calls: readonly TracedCall[]
  /** These leave out births, which set everything. */
  readonly reads: ReadonlySet<string>
  readonly writes: ReadonlySet<string>
  readonly gathers: ReadonlySet<string>
  readonly givesBirth: boolean
  readonly loop?: TracedModule
}

const NOTHING: ReadonlySet<string> = new Set()

export function callsOf(modules: readonly TracedModule[], ...stages: Stage[]): TracedCall[] {
  // The parameters and filters of walls may depend on the particle.
  const readByWalls = unionOf(modules, ({ usage }) => usage.walls?.[0]?.reads ?? [])
  return stages.flatMap((stage) =>
    modules.flatMap((module) =>
      (module.usage[stage] ?? []).map((usage, ordinal) => ({
        module,
        stage,
        ordinal,
        usage: usage.visitsWalls ? { ...usage, reads: new Set([...usage.reads, ...readByWalls]) } : usage,
        hasBarriers: usage.loopsAllPairs,
      })),
    ),
  )
}

function writesOf({ writes, kills, collides }: StageUsage): string[] {
  const mayKill = kills || writes.has('age') || writes.has('lifetime')
  return [...writes, ...(kills ? ['lifetime'] : []), ...(mayKill ? [DIED] : []), ...(collides ? [CONTACT, IMPACT] : [])]
}

function phaseOf(calls: readonly TracedCall[], loop?: TracedModule): StepPhase {
  return {
    own: null,
    calls,
    loop,
    reads: unionOf(calls, ({ usage }) => usage.reads),
    writes: unionOf(calls, ({ usage }) => writesOf(usage)),
    gathers: unionOf(calls, ({ usage }) => usage.gathers),
  }
}

function ownPhase(own: StepPhase['own'], reads: readonly string[], writes: Iterable<string>): StepPhase {
  return { own, calls: [], reads: new Set(reads), writes: new Set(writes), gathers: NOTHING }
}

function passesOf(title: string, phases: readonly StepPhase[]): Pass[] {
  return fuse(phases.filter(({ own, calls }) => own || calls.length > 0)).map((fused, i, all) => {
    const stepping = fused.filter(({ own }) => own !== 'birth')
    return {
      name: stepping.length === 0 ? 'birth' : all.length === 1 ? title : `${title} ${i + 1}`,
      phases: stepping,
      calls: fused.flatMap(({ calls }) => calls),
      reads: unionOf(stepping, ({ reads }) => reads),
      writes: unionOf(stepping, ({ writes }) => writes),
      gathers: unionOf(stepping, ({ gathers }) => gathers),
      givesBirth: stepping.length < fused.length,
      loop: fused[0]!.loop,
    }
  })
}

/** Semi-implicit Euler, with each stage in its place. `born` is what a birth sets, if there are emitters. */
export function stepPasses(
  modules: readonly TracedModule[],
  born: Iterable<string> | null,
  storesAge: boolean,
): Pass[] {
  return passesOf('step', [
    ...(born ? [ownPhase('birth', [], born)] : []),
    ...callsOf(modules, 'prepare').map((call) => phaseOf([call])),
    phaseOf(callsOf(modules, 'force')),
    ownPhase('accelerate', ['acceleration'], ['velocity']),
    phaseOf(callsOf(modules, 'velocity')),
    ownPhase('move', ['velocity'], ['position', 'previousPosition']),
    phaseOf(callsOf(modules, 'constrain')),
    ...(storesAge ? [ownPhase('age', [], ['age', DIED])] : []),
    ...callsOf(modules, 'solve').map((call) =>
      phaseOf([call], call.module.instance.definition.iterations ? call.module : undefined),
    ),
  ])
}

export function measurePasses(modules: readonly TracedModule[]): Pass[] {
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
    reads: NOTHING,
    writes: new Set(notes),
    gathers: new Set([...notes, 'position', 'velocity', 'color', KEY]),
    givesBirth: true,
  }
}
