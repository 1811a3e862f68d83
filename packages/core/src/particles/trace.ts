import { uint, vec4 } from 'three/tsl'
import { Matrix4 } from 'three/webgpu'
import type { Access } from '../compiler/access.js'
import { trace } from '../compiler/tracer.js'
import type { Backend } from '../gpu/backend.js'
import { attributeTypes } from '../module/attribute-types.js'
import { functionsOf } from '../module/define.js'
import type { ModuleDefinition } from '../module/definition.js'
import { STAGES } from '../module/domains.js'
import type { Stage } from '../module/domains.js'
import { KEY } from '../module/particle.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { Pose } from '../module/transform.js'
import type { AttributeReader } from '../state/registers.js'
import { withErrorContext } from '../validation/errors.js'
import { matchesFilter } from './attribute-reader.js'
import { PARTICLES } from './attributes.js'
import type { NeighborLoops, RadiusBound, Visit } from './neighbor-loops.js'
import { ParticleRegisters } from './particle-registers.js'
import { callStage, paramsAt, visitWalls } from './stage-scope.js'
import type { StageScope } from './stage-scope.js'

/** What one function of a module touches. */
export interface StageUsage extends Access {
  readonly kills: boolean
  readonly collides: boolean
  /** How far each of its neighbor loops reaches, and whether it loops over all pairs. */
  readonly radiusBounds: readonly RadiusBound[]
  readonly loopsAllPairs: boolean
  /** Whether one of its neighbor loops visits every neighbor, however many there are. */
  readonly isExact: boolean
  readonly visitsWalls: boolean
}

type TracedStage = Stage | 'draw' | 'walls'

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
): Promise<StageUsage> {
  const usage = {
    kills: false,
    collides: false,
    radiusBounds: [] as RadiusBound[],
    loopsAllPairs: false,
    isExact: false,
    visitsWalls: false,
  }
  const types = attributeTypes([module.instance])

  const access = await trace(backend, { domain: PARTICLES, types }, ({ unknown, other }) => {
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
    // What a drawing does with its parameters only shows when it is rendered, so all of them count as read.
    if (stage === 'draw') Object.values(paramsAt(scope, module))
    else if (stage === 'walls')
      visitWalls(scope, module, ({ distance, normal, velocity }) => void vec4(normal.add(velocity), distance).toVar())
    else callStage(scope, { module, stage, ordinal })

    return registers
  })

  const [scattered] = access.scatters
  if (scattered) throw new Error(`other.${scattered} can only be read.`)
  if (access.writes.has('id')) throw new Error('particle.id can only be read.')
  return { ...usage, ...access }
}

async function traceModule(backend: Backend, module: ModuleSnapshot, among: readonly TracedStage[]): Promise<Usage> {
  const { definition, label } = module.instance
  const usages = among
    .filter((stage) => definition[stage])
    .map(async (stage) => {
      const calls = stage === 'draw' || stage === 'walls' ? [stage] : functionsOf(definition, stage)
      const traced = Promise.all(calls.map((_call, i) => traceCall(backend, module, stage, i)))
      return [stage, await traced.catch(withErrorContext(label, `its ${stage} stage failed to compile: `))] as const
    })
  return Object.fromEntries(await Promise.all(usages))
}

/** Traces each stage of each module, and keeps the results by definition and variants. */
export class TraceCache {
  readonly #backend: Backend
  readonly #known = new WeakMap<ModuleDefinition, Map<string, Promise<Usage>>>()

  constructor(backend: Backend) {
    this.#backend = backend
  }

  async traceAll(modules: readonly ModuleSnapshot[]): Promise<TracedModule[]> {
    const usages = await Promise.all(modules.map((module) => this.#trace(module, [...STAGES, 'draw'])))
    // Walls only go into shaders that meet them.
    const visitsWalls = usages.some((usage) =>
      Object.values(usage)
        .flat()
        .some((call) => call.visitsWalls),
    )
    const walls = await Promise.all(modules.map((module) => this.#trace(module, visitsWalls ? ['walls'] : [])))
    return modules.map((module, i) => ({ ...module, usage: { ...usages[i], ...walls[i] } }))
  }

  async #trace(module: ModuleSnapshot, stages: readonly TracedStage[]): Promise<Usage> {
    const { definition } = module.instance
    const byVariant = this.#known.get(definition) ?? new Map<string, Promise<Usage>>()
    const key = JSON.stringify([module.variants, stages])
    const usage = byVariant.get(key) ?? traceModule(this.#backend, module, stages)
    this.#known.set(definition, byVariant.set(key, usage))
    try {
      return await usage
    } catch (error) {
      byVariant.delete(key)
      throw error
    }
  }
}
