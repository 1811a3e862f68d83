import { uint, uniform, vec4 } from 'three/tsl'
import { Matrix4, Vector4 } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import type { Backend } from '../gpu/backend.js'
import { attributeTypes } from '../module/attribute-types.js'
import { functionsOf } from '../module/define.js'
import { STAGES } from '../module/definition.js'
import type { ModuleDefinition, Stage } from '../module/definition.js'
import { KEY } from '../module/particle.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { Pose } from '../module/transform.js'
import { Registers } from '../state/registers.js'
import { convert, typed } from '../tsl/dynamic.js'
import { withErrorContext } from '../validation/errors.js'
import { matchesFilter } from './attribute-reader.js'
import type { NeighborLoops, RadiusBound, Visit } from './neighbor-loops.js'
import { callStage, paramsAt, readerAt, visitWalls } from './stage-scope.js'
import type { StageScope } from './stage-scope.js'

/** What one function of a module touches. */
export interface StageUsage {
  readonly reads: ReadonlySet<string>
  readonly writes: ReadonlySet<string>
  readonly kills: boolean
  readonly collides: boolean
  /** What it reads of other particles, how far each of its neighbor loops reaches, and whether it meets all pairs. */
  readonly gathers: ReadonlySet<string>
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
    reads: new Set<string>(),
    kills: false,
    collides: false,
    gathers: new Set<string>(),
    radiusBounds: [] as RadiusBound[],
    loopsAllPairs: false,
    isExact: false,
    visitsWalls: false,
  }
  const types = attributeTypes([module.instance])
  const variables = new Map<string, Node>()
  const readOnly = new Map<string, Node>()

  const assigned = await backend.inspect(() => {
    // Constants would be folded, and a division by one that happens to be zero refused.
    const unknown = uniform(new Vector4())
    const anyone = (): Registers => new Registers(types, uint(unknown.x).toVar(), uint(unknown.y))
    const registers = anyone()
    const other = anyone()

    // The callback is in no loop here, so that a `Break`, which would only leave one row of cells, fails to compile.
    const meet = (visit: Visit): void => {
      const use = (name: string): void => {
        if (name === 'acceleration') throw new Error('other.acceleration is not known yet. Keep it in an attribute.')
        usage.gathers.add(name)
        if (name === KEY) usage.gathers.add('id')
        if (types.has(name)) readOnly.set(`other.${name}`, other.get(name))
      }
      usage.reads.add('position')
      for (const name of PRESENCE) usage.gathers.add(name)
      visit(readerAt({ registers: other, watcher: { use } }), unknown.xyz.toVar(), unknown.w)
    }
    const others: NeighborLoops = {
      near(_module, _radius, reach, visit, sampleAbove) {
        usage.isExact ||= sampleAbove === undefined
        usage.radiusBounds.push(reach)
        meet(visit)
      },
      all(_module, visit) {
        usage.loopsAllPairs = true
        meet(visit)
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
      watcher: {
        use: (name) => void usage.reads.add(name),
        kill: () => void (usage.kills = true),
        collide: () => void (usage.collides = true),
        meetWall(visit) {
          usage.visitsWalls = true
          usage.reads.add('position')
          visit({ distance: unknown.w, normal: unknown.xyz, velocity: unknown.zyx })
        },
      },
    }
    matchesFilter(readerAt(scope), module)
    // What a drawing does with its parameters only shows when it is rendered, so all of them count as read.
    if (stage === 'draw') Object.values(paramsAt(scope, module))
    else if (stage === 'walls')
      visitWalls(scope, module, ({ distance, normal, velocity }) => void vec4(normal.add(velocity), distance).toVar())
    else callStage(scope, { module, stage, ordinal })

    // three drops code whose result is unused, so every variable goes into the output.
    for (const name of types.keys()) variables.set(name, registers.get(name))
    readOnly.set('particle.id', registers.get('id'))
    return [...variables.values(), ...readOnly.values()].reduce<Node<'vec4'>>(
      (sum, variable) => sum.add(typed<'vec4'>(convert('vec4', variable))),
      vec4(0),
    )
  })
  for (const [name, variable] of readOnly) if (assigned(variable)) throw new Error(`${name} can only be read.`)
  return { ...usage, writes: new Set([...variables].flatMap(([name, variable]) => (assigned(variable) ? [name] : []))) }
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

/**
 * Builds each stage of each module by itself. That shows which attributes it needs before any memory is laid out,
 * and lets a compile error name the module that caused it.
 */
export class Tracer {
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
