import { uint, uniform, vec4 } from 'three/tsl'
import { Matrix4, Vector4 } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import type { Backend } from '../backends/backend.js'
import { Pose } from '../engine/transform.js'
import { asError } from '../errors.js'
import { STAGES } from '../module/definition.js'
import type { ModuleDefinition, Stage } from '../module/definition.js'
import { convert, typed } from '../shading/dynamic.js'
import { attributeTypes } from './attributes.js'
import { Registers } from './registers.js'
import { callStage, paramsAt } from './stage.js'
import type { Mounted, Site } from './stage.js'

/** What one stage of a module touches. */
export interface StageUsage {
  readonly uses: ReadonlySet<string>
  readonly writes: ReadonlySet<string>
  readonly kills: boolean
}

export type Usage = Partial<Record<Stage | 'draw', StageUsage>>

export interface Traced extends Mounted {
  readonly usage: Usage
}

async function traceStage(backend: Backend, module: Mounted, stage: Stage | 'draw'): Promise<StageUsage> {
  const usage = { uses: new Set<string>(), kills: false }
  const types = attributeTypes([module.instance])
  const variables = new Map<string, Node>()

  const assigned = await backend.inspect(() => {
    // Constants would be folded, and a division by one that happens to be zero refused.
    const unknown = uniform(new Vector4())
    const registers = new Registers(types, uint(unknown.x).toVar(), uint(unknown.y))
    const site: Site = {
      registers,
      dt: unknown.z,
      time: unknown.w,
      bits: uint(unknown.y),
      transform: () => new Pose(new Matrix4()).transform(),
      watcher: { use: (name) => void usage.uses.add(name), kill: () => void (usage.kills = true) },
    }
    // What a drawing does with its parameters only shows when it is rendered, so all of them count as read.
    if (stage === 'draw') Object.values(paramsAt(site, module))
    else callStage(site, module, stage)

    // three drops code whose result is unused, so every variable goes into the output.
    for (const name of types.keys()) variables.set(name, registers.get(name))
    return [...variables.values()].reduce<Node<'vec4'>>(
      (sum, variable) => sum.add(typed<'vec4'>(convert('vec4', variable))),
      vec4(registers.acceleration, 0),
    )
  })
  return { ...usage, writes: new Set([...variables].flatMap(([name, variable]) => (assigned(variable) ? [name] : []))) }
}

async function traceModule(backend: Backend, module: Mounted): Promise<Usage> {
  const stages = [...STAGES, 'draw' as const].filter((stage) => module.instance.definition[stage])
  const usages = stages.map(async (stage) => {
    try {
      return [stage, await traceStage(backend, module, stage)] as const
    } catch (cause) {
      throw new Error(
        `${module.instance.label}: its ${stage} stage failed to compile: ${asError(cause).message.trim()}`,
        { cause },
      )
    }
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

  async trace(module: Mounted): Promise<Traced> {
    const { definition } = module.instance
    const byVariant = this.#known.get(definition) ?? new Map<string, Promise<Usage>>()
    const key = JSON.stringify(module.variants)
    const usage = byVariant.get(key) ?? traceModule(this.#backend, module)
    this.#known.set(definition, byVariant.set(key, usage))
    try {
      return { ...module, usage: await usage }
    } catch (error) {
      byVariant.delete(key)
      throw error
    }
  }
}
