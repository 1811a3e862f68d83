import { uint, vec4 } from 'three/tsl'
import { Matrix4 } from 'three/webgpu'
import type { Access } from '../compiler/access.js'
import { TraceCache } from '../compiler/trace-cache.js'
import { trace } from '../compiler/tracer.js'
import type { Backend } from '../gpu/backend.js'
import { gpuContextOf } from '../gpu/context.js'
import { inSlice } from '../gpu/main-thread.js'
import { attributeTypes } from '../module/attribute-types.js'
import { functionsOf } from '../module/define.js'
import { STAGES } from '../module/domains.js'
import type { Stage } from '../module/domains.js'
import { KEY } from '../module/particle.js'
import { kindOf } from '../module/snapshot.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { Pose } from '../module/transform.js'
import type { AttributeReader } from '../state/registers.js'
import { withErrorContext } from '../validation/errors.js'
import { matchesFilter } from './attribute-reader.js'
import { PARTICLES } from './attributes.js'
import type { NeighborLoops, RadiusBound, Visit } from './neighbor-loops.js'
import { ParticleRegisters } from './particle-registers.js'
import { callStage, visitWalls } from './stage-scope.js'
import type { StageScope } from './stage-scope.js'

/** What one function of a module touches. */
export interface StageUsage extends Access {
  /** The parameters that it reads. */
  readonly params: ReadonlySet<string>
  readonly kills: boolean
  readonly collides: boolean
  /** How far each of its neighbor loops reaches, and whether it loops over all pairs. */
  readonly radiusBounds: readonly RadiusBound[]
  readonly loopsAllPairs: boolean
  /** Whether one of its neighbor loops visits every neighbor, however many there are. */
  readonly isExact: boolean
  readonly visitsWalls: boolean
}

type TracedStage = Stage | 'walls'

export type Usage = Partial<Record<TracedStage, readonly StageUsage[]>>

export interface TracedModule extends ModuleSnapshot {
  readonly usage: Usage
}

/** It takes these to know who the others are. */
const PRESENCE = ['position', 'age', 'lifetime']

async function traceCall(
  backend: Backend,
  module: ModuleSnapshot,
  stage: TracedStage,
  ordinal: number,
  verifies: boolean,
): Promise<StageUsage> {
  const usage = {
    params: new Set<string>(),
    kills: false,
    collides: false,
    radiusBounds: [] as RadiusBound[],
    loopsAllPairs: false,
    isExact: false,
    visitsWalls: false,
  }
  const types = attributeTypes([module.instance])

  const access = await trace(backend, { domain: PARTICLES, types, verifies }, ({ unknown, other }) => {
    const registers = new ParticleRegisters(types, uint(unknown.x).toVar(), uint(unknown.y))
    // The callback is in no loop here, so that a `Break`, which would only leave one row of cells, fails to compile.
    const visitOne = (visit: Visit): void => {
      const read: AttributeReader = (name) => {
        if (name === 'acceleration') throw new Error('other.acceleration is not known yet. Keep it in an attribute.')
        if (name === KEY) other('id')
        return other(name)
      }
      registers.read('position')
      PRESENCE.forEach(other)
      visit(read, unknown.xyz.toVar(), unknown.w)
    }
    const others: NeighborLoops = {
      near(_module, _radius, reach, visit, sampleAbove) {
        usage.isExact ||= sampleAbove === undefined
        usage.radiusBounds.push(reach)
        visitOne(visit)
      },
      all(_module, visit) {
        usage.loopsAllPairs = true
        visitOne(visit)
      },
    }
    const scope: StageScope = {
      registers,
      dt: unknown.z,
      timeStep: unknown.z,
      time: unknown.w,
      bits: uint(unknown.y),
      others: stage === 'spawn' || stage === 'look' ? undefined : others,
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
    if (stage === 'walls')
      visitWalls(scope, module, ({ distance, normal, velocity }) => void vec4(normal.add(velocity), distance).toVar())
    else callStage(scope, { module, stage, ordinal })

    return registers
  })

  const [scattered] = access.scatters
  if (scattered) throw new Error(`other.${scattered} can only be read.`)
  if (access.writes.has('id')) throw new Error('particle.id can only be read.')
  return { ...usage, ...access }
}

/** `verifies` gives each stage to the driver alone, to find whom to blame. Otherwise a renderer traces each kind once. */
async function traceModule(
  backend: Backend,
  module: ModuleSnapshot,
  among: readonly TracedStage[],
  verifies: boolean,
): Promise<Usage> {
  const { definition, label } = module.instance
  const cache = gpuContextOf(backend.renderer).service(TraceCache)
  const usages = among
    .filter((stage) => definition[stage])
    .map(async (stage) => {
      const calls = stage === 'walls' ? [stage] : functionsOf(definition, stage)
      // No kernel holds a look stage, so no failed compile would show its faults.
      const run = (): Promise<StageUsage[]> =>
        Promise.all(
          calls.map((_call, i) => inSlice(() => traceCall(backend, module, stage, i, verifies || stage === 'look'))),
        )
      const traced = verifies ? run() : cache.get(definition, `${kindOf(module)} ${stage}`, run)
      return [stage, await traced.catch(withErrorContext(label, `its ${stage} stage failed to compile: `))] as const
    })
  return Object.fromEntries(await Promise.all(usages))
}

export async function traceModules(
  backend: Backend,
  modules: readonly ModuleSnapshot[],
  verifies = false,
): Promise<TracedModule[]> {
  const traceAll = (stages: readonly TracedStage[]) =>
    Promise.all(modules.map((module) => traceModule(backend, module, stages, verifies)))
  const usages = await traceAll(STAGES)
  // Walls only go into shaders that meet them.
  const visitsWalls = usages.some((usage) =>
    Object.values(usage)
      .flat()
      .some((call) => call.visitsWalls),
  )
  const walls = visitsWalls ? await traceAll(['walls']) : []
  return modules.map((module, i) => ({ ...module, usage: { ...usages[i], ...walls[i] } }))
}
