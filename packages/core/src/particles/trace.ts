import { uint, vec4 } from 'three/tsl'
import { Matrix4 } from 'three/webgpu'
import type { Access } from '../compiler/access.js'
import { TraceCache } from '../compiler/trace-cache.js'
import { type Probe, trace } from '../compiler/tracer.js'
import type { Backend } from '../gpu/backend.js'
import { gpuContextOf } from '../gpu/context.js'
import { inSlice } from '../gpu/main-thread.js'
import { attributeTypes } from '../module/attribute-types.js'
import { functionsOf } from '../module/schema.js'
import { type Stage, STAGES } from '../module/domains.js'
import type { Wall } from '../module/particle-stages.js'
import { kindOf, type ModuleSnapshot } from '../module/snapshot.js'
import { Pose } from '../module/transform.js'
import { withErrorContext } from '../validation/errors.js'
import type { LazyChunk } from '../validation/lazy-chunk.js'
import { matchesFilter } from './attribute-reader.js'
import { PARTICLES } from './attributes.js'
import type { FieldUsage } from './enclosing-field.js'
import type { RadiusBound } from './neighbor-loops.js'
import { ParticleRegisters } from './particle-registers.js'
import { callStage, type Queries, type StageScope } from './stage-scope.js'

export interface QueryUsage {
  /** How far each of its neighbor loops reaches, and whether it loops over all pairs. */
  radiusBounds: RadiusBound[]
  loopsAllPairs: boolean
  /** Whether one of its neighbor loops visits every neighbor, however many there are. */
  isExact: boolean
  field?: FieldUsage
}

/** What it takes to trace a stage that looks at its surroundings. */
export type QueryChunk = LazyChunk<{
  queriesAt(this: void, scope: StageScope, module: ModuleSnapshot): Queries
  tracedLoops(usage: QueryUsage, probe: Probe, registers: ParticleRegisters, stage: string): StageScope['others']
  withRecords(usage: StageUsage): StageUsage
  visitWalls(scope: StageScope, module: ModuleSnapshot, visit: (wall: Wall) => void): void
}>

export interface TraceOptions {
  readonly backend: Backend
  readonly chunk: QueryChunk
  /** Gives each stage to the driver alone, to find whom to blame. Otherwise a renderer traces each kind once. */
  readonly verifies: boolean
}

/** What one function of a module touches. */
export interface StageUsage extends Access, Readonly<QueryUsage> {
  /** The parameters that it reads. */
  readonly params: ReadonlySet<string>
  readonly kills: boolean
  readonly collides: boolean
  /** Whether it asks for other particles or for walls. */
  readonly queries: boolean
  readonly visitsWalls: boolean
}

const QUERIES = ['neighbors', 'allPairs', 'walls', 'particleAt', 'inScope', 'fieldAt'] as const

type TracedStage = Stage | 'walls'

export type Usage = Partial<Record<TracedStage, readonly StageUsage[]>>

/** Of all of a module's functions. */
export const allUsages = (usage: Usage): StageUsage[] => Object.values(usage).flat()

export interface TracedModule extends ModuleSnapshot {
  readonly usage: Usage
}

async function traceCall(
  options: TraceOptions,
  module: ModuleSnapshot,
  stage: TracedStage,
  ordinal: number,
): Promise<StageUsage> {
  const [{ backend, chunk }, { loaded }] = [options, options.chunk]
  // No kernel holds a look stage, so no failed compile would show its faults.
  const verifies = options.verifies || stage === 'look'
  const usage = {
    params: new Set<string>(),
    kills: false,
    collides: false,
    radiusBounds: [] as RadiusBound[],
    loopsAllPairs: false,
    isExact: false,
    queries: false,
    visitsWalls: false,
  }
  const types = attributeTypes([module.instance])

  const access = await trace(backend, { domain: PARTICLES, types, verifies }, (probe) => {
    const { unknown } = probe
    const registers = new ParticleRegisters(types, uint(unknown.x).toVar(), uint(unknown.y))

    const scope: StageScope = {
      registers,
      dt: unknown.z,
      timeStep: unknown.z,
      time: unknown.w,
      bits: uint(unknown.y),
      others: loaded?.tracedLoops(usage, probe, registers, stage),
      queriesAt(...place) {
        const real = loaded?.queriesAt(...place)
        const noted =
          (name: keyof Queries) =>
          (...args: unknown[]) => {
            usage.queries = true
            return real && Reflect.apply(real[name]!, real, args)
          }
        return Object.fromEntries(QUERIES.map((name) => [name, noted(name)])) as Queries
      },
      transform: () => new Pose(new Matrix4()).transform(),
      tracing: {
        params: usage.params,
        kill: () => void (usage.kills = true),
        collide: () => void (usage.collides = true),
        visitWall(visit) {
          usage.visitsWalls = true
          registers.read('position')
          visit({ distance: unknown.w, normal: unknown.xyz, velocity: unknown.zyx })
        },
      },
    }
    matchesFilter(registers.read, module)
    const useWall = ({ distance, normal, velocity }: Wall) => void vec4(normal.add(velocity), distance).toVar()
    if (stage === 'walls') loaded!.visitWalls(scope, module, useWall)
    else callStage(scope, { module, stage, ordinal })

    return registers
  }).catch((error: unknown) => {
    // Without the chunk, a query gives nothing for the stage to go on with.
    if (loaded || !usage.queries) throw error
  })

  if (!access || (usage.queries && !loaded)) return chunk.load().then(() => traceCall(options, module, stage, ordinal))
  const [scattered] = access.scatters
  if (scattered) throw new Error(`other.${scattered} can only be read.`)
  if (access.writes.has('id')) throw new Error('particle.id can only be read.')
  const traced = { ...usage, ...access }
  return loaded?.withRecords(traced) ?? traced
}

async function traceModule(
  options: TraceOptions,
  module: ModuleSnapshot,
  among: readonly TracedStage[],
): Promise<Usage> {
  const { definition, label } = module.instance
  const cache = gpuContextOf(options.backend.renderer).service(TraceCache)
  const usages = among
    .filter((stage) => definition[stage])
    .map(async (stage) => {
      const calls = stage === 'walls' ? [stage] : functionsOf(definition, stage)
      const run = (): Promise<StageUsage[]> =>
        Promise.all(calls.map((_call, i) => inSlice(() => traceCall(options, module, stage, i))))
      const traced = options.verifies ? run() : cache.get(definition, `${kindOf(module)} ${stage}`, run)
      return [stage, await traced.catch(withErrorContext(label, `its ${stage} stage failed to compile: `))] as const
    })
  return Object.fromEntries(await Promise.all(usages))
}

export async function traceModules(options: TraceOptions, modules: readonly ModuleSnapshot[]): Promise<TracedModule[]> {
  const traceAll = (stages: readonly TracedStage[]) =>
    Promise.all(modules.map((module) => traceModule(options, module, stages)))
  const usages = await traceAll(STAGES)
  // Walls only go into shaders that meet them.
  const visitsWalls = usages.flatMap(allUsages).some((call) => call.visitsWalls)
  const walls = visitsWalls ? await traceAll(['walls']) : []
  return modules.map((module, i) => ({ ...module, usage: { ...usages[i], ...walls[i] } }))
}
