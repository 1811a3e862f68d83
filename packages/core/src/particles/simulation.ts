import { Box3, Group, Vector3 } from 'three/webgpu'
import type { Camera } from 'three/webgpu'
import { createStore } from 'zustand/vanilla'
import type { StoreApi } from 'zustand/vanilla'
import type { BackendName, Renderer } from '../backends/backend.js'
import { backendOf } from '../backends/select.js'
import type { Run } from '../engine/clock.js'
import { ModuleTree } from '../engine/module-tree.js'
import { Registry } from '../engine/registry.js'
import { entryOf } from '../engine/store.js'
import type { SimulationState, SimulationStore } from '../engine/store.js'
import { asError, checked, invalid, tag } from '../errors.js'
import type { ModuleHost } from '../module/instance.js'
import { instanceOf } from '../module/object.js'
import { parseNumber } from '../params/number.js'
import { attributeTypes } from './attributes.js'
import { parseData, parseInitial, readData } from './data.js'
import type { Data, ReadOptions } from './data.js'
import type { AttributeSummary, ParticlesHandle, ParticleStats, SimulationEvents } from './handle.js'
import type { Program } from './program.js'
import { Runtime } from './runtime.js'
import { DEFAULT_SETTINGS, parseSettings } from './settings.js'
import type { Settings } from './settings.js'
import type { World } from './world.js'

const METHODS = [
  'set',
  'step',
  'read',
  'write',
  'reset',
  'stats',
  'bounds',
  'centerOfMass',
  'kineticEnergy',
  'summary',
] as const
const NO_STATS: ParticleStats = { alive: 0, born: 0, steps: 0, time: 0, compiles: 0, gpuBytes: 0 }

const running = /* @__PURE__ */ new Registry<ParticleSimulation>()

/** A store of the simulations that are running on a renderer. */
export function simulationsOf(renderer: Renderer): Omit<StoreApi<readonly ParticleSimulation[]>, 'setState'> {
  return running.of(renderer)
}

/** The runtime of each simulation that has started. */
export const runtimes = /* @__PURE__ */ new WeakMap<ParticlesHandle, Runtime>()

/**
 * A particle simulation without React. Add modules, put `object` in a scene, and call `advance` before each render.
 * Making one is free: it first touches the GPU at `start`, or at the first call that needs particles.
 */
export class ParticleSimulation implements ParticlesHandle {
  readonly object = new Group()
  readonly events: SimulationEvents = {}
  /** What `pointer` looks through. */
  camera: Camera | null = null
  readonly #renderer: Renderer
  readonly #store: StoreApi<SimulationState<Settings>>
  readonly #tree: ModuleTree
  readonly #host: ModuleHost = {
    inTurn: (work) => (this.#runtime ? this.#runtime.inTurn(work) : work()),
    changed: () => this.#changed(),
    report: (error) => this.#report(error),
    locate: (object, target) => this.#tree.locate(object, target),
  }
  /** For each `attempt` that is under way, what has gone wrong. */
  readonly #attempts = new Set<Error[]>()
  #disposed = false

  constructor(renderer: Renderer, settings: Partial<Settings> = {}) {
    const { backend, reason } = backendOf(renderer)
    this.#renderer = renderer
    const viewer = {
      canvas: renderer.domElement,
      camera: () => this.camera,
      invalidate: () => this.events.onInvalidate?.(),
    }
    this.#tree = new ModuleTree(this.object, viewer, () => this.#publishModules())
    const idle = { status: 'idle', error: null, modules: [], passes: [], workgroupSize: null, compiles: 0 } as const
    this.#store = createStore<SimulationState<Settings>>(() => ({
      ...idle,
      backend,
      backendReason: reason,
      settings: DEFAULT_SETTINGS,
    }))
    // Hooks get destructured: const { step } = useSimulation().
    for (const key of METHODS) Object.assign(this, { [key]: this[key].bind(this) })
    this.set(settings)
  }

  get store(): SimulationStore<Settings> {
    return this.#store
  }

  get backend(): BackendName {
    return backendOf(this.#renderer).backend
  }

  get time(): number {
    return this.#runtime?.world?.timeline.clock.time ?? 0
  }

  get #runtime(): Runtime | undefined {
    return runtimes.get(this)
  }

  get #settings(): Settings {
    return this.#store.getState().settings
  }

  get #label(): string {
    return tag('ComputeParticles', this.#settings.name)
  }

  /** Applies all of the settings or, if one is bad, none. */
  set(settings: Partial<Settings>): void {
    const next = { ...this.#settings, ...parseSettings(this.#label, settings) }
    this.object.name = next.name
    this.#tree.space = next.space
    this.#store.setState({ settings: next })
    this.#changed()
  }

  /** Mounts modules from `createModule`. One that has no parent yet becomes a child of `object`. */
  add(...modules: object[]): this {
    for (const module of modules) {
      const instance = instanceOf(module)
      if (!instance) throw invalid(this.#label, 'a module', 'made by createModule', module)
      if (instance.host === this.#host) continue
      if (instance.host) throw new Error(`${instance.label}: it is already in another simulation.`)
      if (!instance.object.parent) this.object.add(instance.object)
      instance.host = this.#host
      this.#tree.add(instance)
    }
    this.#changed()
    return this
  }

  /** Unmounts modules. It leaves the scene graph as it is. */
  remove(...modules: object[]): this {
    for (const instance of modules.map(instanceOf)) if (instance && this.#tree.delete(instance)) instance.host = null
    this.#changed()
    return this
  }

  /** Makes a change, and waits for the loads and the compile that it needs. Their errors reject, and skip `onError`. */
  async attempt(change: () => void): Promise<void> {
    const errors: Error[] = []
    this.#attempts.add(errors)
    try {
      change()
      await this.#started()?.settled()
    } finally {
      this.#attempts.delete(errors)
    }
    if (errors[0]) throw errors[0]
  }

  /** Begins compiling. After `dispose` it starts over. */
  start(): void {
    this.#disposed = false
    this.#started()
  }

  /** Runs the steps that `delta` seconds call for, and readies the picture. */
  advance(delta: number): void {
    const runtime = this.#started()
    if (!runtime) return
    runtime.refresh()
    const { world } = runtime
    const settings = this.#settings
    if (!world) return

    this.#tree.updatePoses(this.#report)
    const isRunning = !settings.paused && settings.timeScale > 0
    if (isRunning && !runtime.isHolding) this.#play(world, world.timeline.clock.frame(delta, settings))
    else this.#show(world)
    if (!isRunning) return
    this.events.onInvalidate?.()
    world.endings.check(world.program, false).catch((error: unknown) => {
      if (this.#runtime === runtime) this.#report(asError(error))
    })
  }

  async step(count = 1): Promise<void> {
    checked(this.#label, 'the number of steps', count, (input) => parseNumber(input, { integer: true, atLeast: 0 }))
    await this.#change((world) => {
      this.#tree.updatePoses(this.#report)
      this.#play(world, world.timeline.clock.manual(count))
      return world.endings.check(world.program, true)
    })
  }

  async read(name: string, options: ReadOptions = {}): Promise<Float32Array> {
    const values = await this.#ask((program) => readData(this.#label, program, this.time, name, options))
    return values ?? new Float32Array(0)
  }

  write(name: string, values: ArrayLike<number>): void {
    const runtime = this.#started()
    if (!runtime) return
    const data = parseData(this.#label, `write(${JSON.stringify(name)})`, this.#types(), name, values)
    if (data.count > runtime.count) {
      throw new Error(
        `${this.#label}: write(${JSON.stringify(name)}) must cover at most ${runtime.count} particles, got ${data.count}.`,
      )
    }
    runtime.expect(data)
    this.#change((world) => world.program.write(data)).catch(this.#reportOnce)
  }

  reset(): void {
    const runtime = this.#started()
    if (!runtime) return
    const initial = this.#initial((error) => {
      throw error
    })
    runtime.inTurn(() => {
      for (const { bursts } of this.#tree.ordered) bursts.length = 0
    })
    runtime.startFrom(initial)
    this.#change(() => runtime.restart(initial)).catch(this.#reportOnce)
  }

  async stats(): Promise<ParticleStats> {
    const stats = await this.#started()?.run(async ({ program, timeline: { born, clock } }) => {
      const now = {
        born,
        steps: clock.steps,
        time: clock.time,
        compiles: this.#store.getState().compiles,
        gpuBytes: program.bytes,
      }
      const [alive, offspring] = await Promise.all([program.reductions.alive(), program.reductions.offspring()])
      return { ...now, alive, born: born + offspring }
    })
    return stats ?? NO_STATS
  }

  async bounds(): Promise<Box3> {
    return (await this.#ask(({ reductions }) => reductions.bounds())) ?? new Box3()
  }

  async centerOfMass(): Promise<Vector3> {
    return (await this.#ask(({ reductions }) => reductions.centerOfMass())) ?? new Vector3()
  }

  async kineticEnergy(): Promise<number> {
    return (await this.#ask(({ reductions }) => reductions.kineticEnergy())) ?? 0
  }

  async summary(name: string): Promise<AttributeSummary> {
    const summary = await this.#ask(({ reductions }) => reductions.summary(this.#label, name))
    return summary ?? { count: 0, min: [], max: [], mean: [] }
  }

  /** Frees everything on the GPU. The modules and their values stay. */
  dispose(): void {
    this.#disposed = true
    this.#runtime?.dispose()
    runtimes.delete(this)
    running.leave(this.#renderer, this)
    this.#store.setState({ status: 'idle', passes: [] })
  }

  #started(): Runtime | undefined {
    if (this.#runtime || this.#disposed) return this.#runtime
    const runtime = new Runtime(this.#renderer, this.#tree, {
      store: this.#store,
      label: () => this.#label,
      report: this.#report,
      installed: (world, isFirst) => {
        this.#show(world)
        this.events.onInvalidate?.()
        if (isFirst) this.events.onReady?.(this)
      },
    })
    runtimes.set(this, runtime)
    // What is sound is used at once. The rest may name an attribute whose module mounts later in this same commit.
    let isWhole = true
    runtime.startFrom(this.#initial(() => (isWhole = false)))
    if (!isWhole) queueMicrotask(() => runtime.startFrom(this.#initial(this.#report)))
    running.enter(this.#renderer, this)
    return runtime
  }

  #initial(onError: (error: Error) => void): Data[] {
    return parseInitial(this.#label, () => this.#types(), this.#settings.initial, onError)
  }

  #types(): ReturnType<typeof attributeTypes> {
    this.#tree.reorder()
    return attributeTypes(this.#tree.ordered)
  }

  #play(world: World, run: Run): void {
    const { clock } = world.timeline
    const dt = this.#settings.timeStep
    world.play(run, this.#settings)
    this.#show(world)
    const { time, steps } = clock
    for (let later = run.steps - 1; later >= 0; later--)
      this.events.onStep?.({ time: time - later * dt, steps: steps - later, dt })
  }

  #show(world: World): void {
    world.measured(this.#settings)
    world.show(this.object, this.#settings)
  }

  /** Finds something out about the particles in its turn. */
  async #ask<Answer>(question: (program: Program) => Promise<Answer>): Promise<Answer | undefined> {
    return this.#started()?.run((world) => question(world.measured(this.#settings)))
  }

  /** Does something to the particles in its turn, and asks for a frame to show it. */
  async #change(work: (world: World) => void | Promise<void>): Promise<void> {
    await this.#started()?.run((world) => {
      const done = work(world)
      this.#show(world)
      this.events.onInvalidate?.()
      return done
    })
  }

  #changed(): void {
    if (!this.#tree.reorder()) this.#publishModules()
    this.#runtime?.invalidate()
    this.#runtime?.world?.show(this.object, this.#settings)
    this.events.onInvalidate?.()
  }

  #publishModules(): void {
    this.#store.setState({ modules: this.#tree.ordered.map(entryOf) })
  }

  readonly #report = (error: Error): void => {
    if (this.#attempts.size > 0) for (const errors of this.#attempts) errors.push(error)
    else if (this.events.onError) this.events.onError(error)
    else console.error(error)
  }

  /** A call with no particles to work on fails with the compile error, which has been reported already. */
  readonly #reportOnce = (error: unknown): void => {
    if (error !== this.#store.getState().error) this.#report(asError(error))
  }
}
