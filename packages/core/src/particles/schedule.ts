// Lays the stages of a step out in order, and fuses them into passes.
import { accessOf, unionOf } from '../compiler/access.js'
import { fuse, type Pass, type Phase, type Repeat } from '../compiler/fusion.js'
import type { Stage } from '../module/domains.js'
import { CONTACT, DIED, IMPACT, PARTICLES } from './attributes.js'
import type { Call } from './stage-scope.js'
import type { StageUsage, TracedModule } from './trace.js'

export interface TracedCall extends Call {
  readonly module: TracedModule
  readonly usage: StageUsage
}

export interface StepPhase extends Phase {
  /** What the engine does between the stages, or `null` for the modules' calls. */
  readonly own: 'birth' | 'accelerate' | 'defer' | 'move' | 'age' | null
  readonly calls: readonly TracedCall[]
}

/** Its `phases`, `reads` and `writes` leave out births, which set everything. */
export interface ParticlePass extends Pass<StepPhase> {
  readonly name: string
  readonly calls: readonly TracedCall[]
  readonly givesBirth: boolean
}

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

export function phaseOf(calls: readonly TracedCall[], repeat?: Repeat): StepPhase {
  const parts = calls.map(({ usage }) => ({ ...usage, writes: writesOf(usage) }))
  return { ...accessOf(PARTICLES, ...parts), own: null, calls, repeat }
}

export function ownPhase(own: StepPhase['own'], reads: readonly string[], writes: Iterable<string>): StepPhase {
  return { ...accessOf(PARTICLES, { reads, writes }), own, calls: [] }
}

export function passesOf(title: string, all: readonly StepPhase[]): ParticlePass[] {
  return fuse(all.filter(({ own, calls }) => own || calls.length > 0)).map((pass, i, passes) => {
    const phases = pass.phases.filter(({ own }) => own !== 'birth')
    return {
      ...pass,
      ...accessOf(PARTICLES, ...phases),
      gathers: pass.gathers,
      name: phases.length === 0 ? 'birth' : passes.length === 1 ? title : `${title} ${i + 1}`,
      phases,
      calls: phases.flatMap(({ calls }) => calls),
      givesBirth: phases.length < pass.phases.length,
    }
  })
}

/** Semi-implicit Euler, with each stage in its place. `born` is what a birth sets, if there are emitters. */
export function stepPasses(
  modules: readonly TracedModule[],
  born: Iterable<string> | null,
  storesAge: boolean,
  solves: readonly StepPhase[],
  deferrals: readonly StepPhase[],
): ParticlePass[] {
  return passesOf('step', [
    ...(born ? [{ ...ownPhase('birth', [], born), gathers: phaseOf(callsOf(modules, 'spawn')).gathers }] : []),
    ...callsOf(modules, 'prepare').map((call) => phaseOf([call])),
    phaseOf(callsOf(modules, 'force')),
    ownPhase('accelerate', ['acceleration'], ['velocity']),
    phaseOf(callsOf(modules, 'velocity')),
    ...deferrals,
    ownPhase('move', ['velocity'], ['position', 'previousPosition']),
    phaseOf(callsOf(modules, 'constrain')),
    ...(storesAge ? [ownPhase('age', [], ['age', DIED])] : []),
    ...solves,
  ])
}
