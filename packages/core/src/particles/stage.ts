import { bool, If, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Transform } from '../engine/transform.js'
import { withGetters } from '../getters.js'
import { functionsOf, wallsOf } from '../module/define.js'
import type { BirthOrigin, Stage, StageContext, Wall } from '../module/definition.js'
import type { Mounted } from '../module/mounted.js'
import { UNPAINTED } from '../params/color.js'
import { typed } from '../shading/dynamic.js'
import { randomStream, salt } from '../shading/hash.js'
import { KEY } from './attributes.js'
import type { Particle } from './attributes.js'
import { loopsAt } from './others.js'
import type { Others } from './others.js'
import type { Registers } from './registers.js'
import { chosenBy, particleOf, readParam } from './view.js'
import type { Actions, View } from './view.js'

/** One function of one module. Most stages have only one. */
export interface Call {
  readonly module: Mounted
  readonly stage: Stage
  readonly ordinal: number
  /** Whether it has barriers, which every thread must reach. */
  readonly cooperates?: boolean
}

/** The place in a shader where stages are being written. */
export interface Site {
  readonly registers: Registers
  readonly dt: Node<'float'>
  readonly timeStep: Node<'float'>
  readonly time: Node<'float'>
  /** Random bits of this particle at this moment. */
  readonly bits: Node<'uint'>
  readonly others?: Others
  readonly origin?: BirthOrigin
  transform(module: Mounted): Transform
  /** A vec4 to read a parameter from in place of its uniform. */
  override?(key: string): Node<'vec4'> | undefined
  /** Told of each attribute that is used, and of each action, which it then stands in for. */
  readonly watcher?: Actions & { use(name: string): void; meetWall(visit: (wall: Wall) => void): void }
}

export function viewAt({ registers, watcher }: { registers: Registers; watcher?: { use(name: string): void } }): View {
  return (name) => {
    watcher?.use(name)
    return registers.types.has(name) ? registers.get(name) : undefined
  }
}

export function particleAt(site: Site, module: Mounted): Particle {
  const { registers, watcher } = site
  return particleOf('particle', viewAt(site), module, watcher ?? registers)
}

/** A parameter is read where it is used, each time: a node made inside one branch would be unset in another. */
export function paramsAt(site: Site, module: Mounted): Readonly<Record<string, unknown>> {
  const getters = Object.keys(module.instance.bindings).map(
    (key) => [key, () => readParam(viewAt(site), module, key, site.override?.(key))] as const,
  )
  return withGetters({}, Object.fromEntries(getters))
}

/** Visits a module's walls, if it is enabled for the particle. */
export function visitWalls(site: Site, module: Mounted, visit: (wall: Wall) => void): void {
  const params = paramsAt(site, module)
  const context = { point: site.registers.vec3('position'), params, timeStep: site.timeStep }
  const isMet = (chosenBy(viewAt(site), module) ?? bool(true)).and(typed<'bool'>(params.enabled as Node))
  If(isMet, () => wallsOf(module.instance, context, () => site.transform(module)).forEach((each) => visit(each)))
}

export function callStage(site: Site, { module, stage, ordinal }: Call): void {
  const { definition } = module.instance
  const next = randomStream(site.bits, salt(module.salt, stage) + ordinal)
  const plain: Omit<StageContext, 'origin' | 'transform'> = {
    particle: particleAt(site, module),
    params: paramsAt(site, module),
    dt: site.dt,
    timeStep: site.timeStep,
    time: site.time,
    ...loopsAt(site.others, module),
    walls(visit) {
      if (site.watcher) return site.watcher.meetWall(visit)
      for (const other of module.all) if (other.instance.definition.walls) visitWalls(site, other, visit)
    },
    random() {
      site.watcher?.use(KEY)
      return next()
    },
  }
  const context = withGetters(plain, {
    origin() {
      if (stage !== 'spawn') throw new Error('only spawn has an origin.')
      return site.origin ?? { emitted: bool(false), velocity: vec3(0), color: vec3(UNPAINTED) }
    },
    transform() {
      if (!definition.placed) throw new Error('only a module with placed: true has a transform.')
      return site.transform(module)
    },
  })
  functionsOf(definition, stage)[ordinal]?.call(definition, context)
}

/** Writes a call, for the particles that its module is enabled for. */
export function runCall(site: Site, call: Call): void {
  const { registers } = site
  If(typed<'bool'>(paramsAt(site, call.module).enabled as Node), () => {
    const chosen = chosenBy(viewAt(site), call.module)?.toVar()
    if (!chosen) return callStage(site, call)
    if (!call.cooperates) return void If(chosen, () => callStage(site, call))

    // No thread may skip a barrier, so the particles that are not chosen take part, and are then put back.
    const before = [...registers.types.keys()].map((name) => [name, registers.get(name).toVar()] as const)
    callStage(site, call)
    If(chosen.not(), () => before.forEach(([name, value]) => registers.get(name).assign(value)))
  })
}

/** Writes a stage that has one function, for each module in order. */
export function runStage(site: Site, modules: readonly Mounted[], stage: Stage): void {
  for (const module of modules) if (module.instance.definition[stage]) runCall(site, { module, stage, ordinal: 0 })
}
