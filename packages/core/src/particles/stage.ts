import { float, If, select, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Transform } from '../engine/transform.js'
import type { Stage, StageContext } from '../module/definition.js'
import type { ModuleInstance } from '../module/instance.js'
import type { ParamScope, Variant } from '../params/param.js'
import { typed } from '../shading/dynamic.js'
import { salt, scramble, unitFloat } from '../shading/hash.js'
import type { Random } from '../shading/sampling.js'
import { ENDLESS } from '../shading/vectors.js'
import { BUILT_IN, KEY } from './attributes.js'
import type { Particle } from './attributes.js'
import type { Registers } from './registers.js'

/** A module as it was when a build began. Shaders are generated later, and its values may have moved on by then. */
export interface Mounted {
  readonly instance: ModuleInstance
  readonly variants: Readonly<Record<string, Variant>>
  /** Keeps its randomness apart from other modules', and the same when they come and go. */
  readonly salt: number
}

export function mount(instances: readonly ModuleInstance[]): Mounted[] {
  return instances.map((instance, i) => {
    const { name } = instance.definition
    const namesakes = instances.slice(0, i).filter(({ definition }) => definition.name === name)
    const variants = Object.entries(instance.bindings).map(([key, { variant }]) => [key, variant] as const)
    return { instance, variants: Object.fromEntries(variants), salt: salt(name, namesakes.length) }
  })
}

/** The place in a shader where stages are being written. */
export interface Site {
  readonly registers: Registers
  readonly dt: Node<'float'>
  readonly time: Node<'float'>
  /** Random bits of this particle at this moment. */
  readonly bits: Node<'uint'>
  transform(module: Mounted): Transform
  /** A vec4 to read a parameter from in place of its uniform. */
  override?(key: string): Node<'vec4'> | undefined
  /** Told of each attribute that is used, and of each `kill`, which it then stands in for. */
  readonly watcher?: { use(name: string): void; kill(): void }
}

export function randomStream(bits: Node<'uint'>, streamSalt: number): Random {
  const state = scramble(bits.add(uint(streamSalt))).toVar()
  return () => {
    state.addAssign(uint(0x9e3779b9))
    return unitFloat(scramble(state)).toVar()
  }
}

export function particleAt({ registers, watcher }: Site, { instance }: Mounted): Particle {
  const kill = (): void => (watcher ? watcher.kill() : registers.kill())
  const get = (_target: object, name: string | symbol): unknown => {
    if (typeof name === 'symbol') return undefined
    if (name === 'kill') return kill
    if (name === 'id' || name === 'acceleration') return registers[name]
    if (!BUILT_IN.has(name) && !Object.hasOwn(instance.definition.attributes, name)) {
      throw new Error(`particle.${name} does not exist. Declare it, as in attributes: { ${name}: 'float' }.`)
    }
    watcher?.use(name)
    return registers.get(name)
  }
  const set = (_target: object, name: string | symbol): never => {
    throw new Error(
      `particle.${String(name)} = … would only change JavaScript. Use particle.${String(name)}.assign(…).`,
    )
  }
  return new Proxy({}, { get, set }) as Particle
}

function scopeAt({ registers, watcher }: Site, paramSalt: number): ParamScope {
  const attribute = (name: string): Node<'float'> => {
    watcher?.use(name)
    // While a module is inspected alone, another module's attribute has no variable.
    return registers.types.has(name) ? registers.float(name) : float(0)
  }
  const fixedRandom = (): Node<'float'> => unitFloat(scramble(uint(attribute(KEY)).add(uint(paramSalt))))
  return {
    fixedRandom,
    life: () =>
      select(
        attribute('lifetime').lessThan(ENDLESS),
        attribute('age').div(attribute('lifetime').max(1e-9)),
        fixedRandom(),
      ),
    speed: () => typed<'vec3'>(attribute('velocity')).length(),
    attribute: (name) => float(attribute(name)),
  }
}

/** A parameter is read where it is used, each time: a node made inside one branch would be unset in another. */
export function paramsAt(site: Site, module: Mounted): Readonly<Record<string, unknown>> {
  const params = {}
  for (const [key, binding] of Object.entries(module.instance.bindings)) {
    const get = (): unknown => {
      const scope = scopeAt(site, salt(module.salt, key))
      const packed = site.override?.(key)
      return packed
        ? module.instance.schema[key]?.packing?.unpack(packed, scope)
        : binding.read(scope, module.variants[key] ?? null)
    }
    Object.defineProperty(params, key, { get, enumerable: true })
  }
  return params
}

export function callStage(site: Site, module: Mounted, stage: Stage): void {
  const { definition } = module.instance
  const next = randomStream(site.bits, salt(module.salt, stage))
  const context: StageContext = {
    particle: particleAt(site, module),
    params: paramsAt(site, module),
    dt: site.dt,
    time: site.time,
    random() {
      site.watcher?.use(KEY)
      return next()
    },
    get transform() {
      if (!definition.placed) throw new Error('only a module with placed: true has a transform.')
      return site.transform(module)
    },
  }
  definition[stage]?.(context)
}

/** Writes one stage of each enabled module, in order. */
export function runStage(site: Site, modules: readonly Mounted[], stage: Stage): void {
  for (const module of modules) {
    if (!module.instance.definition[stage]) continue
    If(typed<'bool'>(paramsAt(site, module).enabled as Node), () => callStage(site, module, stage))
  }
}
