import { Group } from 'three/webgpu'
import type { Camera } from 'three/webgpu'
import { createStore } from 'zustand/vanilla'
import type { StoreApi } from 'zustand/vanilla'
import { backendOf } from '../gpu/backend-choice.js'
import { gpuContextOf } from '../gpu/context.js'
import type { BackendName, Renderer } from '../gpu/renderer.js'
import type { ModuleHost } from '../module/instance.js'
import { instanceOf } from '../module/object.js'
import { CallbackGuard, deliverError } from '../validation/callback-guard.js'
import { asError, checked, componentLabel, invalid } from '../validation/errors.js'
import { parseNumber } from '../validation/parse.js'
import { MAX_MANUAL_STEPS } from './clock.js'
import type { StepRun } from './clock.js'
import { ErrorRouter } from './error-router.js'
import type { SimulationEvents, SimulationHandle } from './handle.js'
import { ModuleTree } from './module-tree.js'
import type { Space } from './module-tree.js'
import type { Owner, Running, Runtime } from './runtime.js'
import { parseSettings } from './settings.js'
import type { ClockedSettings, SettingsSchema } from './settings.js'
import { entryOf } from './store.js'
import type { SimulationState, SimulationStore } from './store.js'
import { stepsToStill, Surroundings } from './surroundings.js'

type AnyRuntime<Settings extends ClockedSettings> = Runtime<Settings, Running<Settings>>

/** The runtime of each simulation that has started. */
export const runtimes = /* @__PURE__ */ new WeakMap<object, AnyRuntime<never>>()

/**
 * Modules, a store and a clock, without React. Add modules, put `object` in a scene, and call `advance` before each
 * render. Making one is free: it first touches the GPU at `start`, or at the first call that needs its state.
 */
export abstract class Simulation<
  Settings extends ClockedSettings = ClockedSettings,
> implements SimulationHandle<Settings> {
  readonly type: SimulationHandle['type']
  readonly object = new Group()
  readonly events: SimulationEvents<this> = {}
  /** What modules that follow the pointer look through. */
  camera: Camera | null = null
  /** @internal */
  protected readonly renderer: Renderer
  /** @internal */
  protected readonly tree: ModuleTree
  readonly #schema: SettingsSchema<Settings>
  readonly #store: StoreApi<SimulationState<Settings>>
  readonly #host: ModuleHost = {
    inTurn: (work) => (this.#runtime ? this.#runtime.inTurn(work) : work()),
    changed: (instance) => {
      this.#errors.touch(instance)
      this.#changed()
    },
    report: (error, instance) => this.#errors.report(error, instance),
    locate: (object, target) => this.tree.locate(object, target),
  }
  readonly #onError = (error: Error): void => deliverError(this.events.onError, error)
  readonly #errors = new ErrorRouter(this.#onError)
  /** @internal */
  protected readonly guard = new CallbackGuard(() => this.label, this.#onError)
  readonly #invalidate = (): void => this.guard.call('onInvalidate', () => this.events.onInvalidate?.())
  /** Whether time has stood still since the last frame that stepped. */
  #wasStopped = false
  #surroundings: Surroundings | null = null
  #disposed = false

  /** @internal */
  protected constructor(renderer: Renderer, type: SimulationHandle['type'], schema: SettingsSchema<Settings>) {
    const { backend, reason } = backendOf(renderer)
    this.type = type
    this.renderer = renderer
    this.#schema = schema
    const viewer = {
      canvas: renderer.domElement,
      camera: () => this.camera,
      invalidate: this.#invalidate,
    }
    this.tree = new ModuleTree(this.object, viewer, () => this.#publishModules(), this.#onError)
    const idle = { status: 'idle', error: null, modules: [], passes: [], workgroupSize: null, compiles: 0 } as const
    this.#store = createStore<SimulationState<Settings>>(() => ({
      ...idle,
      backend,
      backendReason: reason,
      settings: schema.defaults,
    }))
    const { subscribe } = this.#store
    this.#store.subscribe = (listener) =>
      subscribe((now, before) => this.guard.call('a listener of its store', () => listener(now, before)))
    this.bind('set', 'step', 'reset')
  }

  get store(): SimulationStore<Settings> {
    return this.#store
  }

  get backend(): BackendName {
    return backendOf(this.renderer).backend
  }

  get time(): number {
    return this.#runtime?.world?.clock.time ?? 0
  }

  /** @internal */
  protected get settings(): Settings {
    return this.#store.getState().settings
  }

  /** @internal */
  protected get label(): string {
    return componentLabel(this.type, this.settings.name)
  }

  /** Whether nobody can see it. @internal */
  protected get isHidden(): boolean {
    return this.#surroundings?.isHidden === true
  }

  get #runtime(): AnyRuntime<Settings> | undefined {
    return runtimes.get(this) as AnyRuntime<Settings> | undefined
  }

  abstract reset(): void
  /** Told of each frame in which it runs. @internal */
  protected played?(delta: number): void
  /** @internal */
  protected abstract createRuntime(owner: Owner<Settings>): AnyRuntime<Settings>

  /** Applies all of the settings or, if one is bad, none. */
  set(settings: Partial<Settings> | Partial<ClockedSettings>): void {
    const next = { ...this.settings, ...parseSettings(this.label, this.#schema, settings as Partial<Settings>) }
    this.object.name = next.name
    this.#wasStopped ||= next.paused || next.timeScale === 0
    this.tree.space = 'space' in next ? (next.space as Space) : 'local'
    this.#store.setState({ settings: next })
    this.#changed()
  }

  /** Mounts modules from `createModule`. One that has no parent yet becomes a child of `object`. */
  add(...modules: object[]): this {
    for (const module of modules) {
      const instance = instanceOf(module)
      if (!instance) throw invalid(this.label, 'a module', 'made by createModule', module)
      if (instance.host === this.#host) continue
      if (instance.host) throw new Error(`${instance.label}: it is already in another simulation.`)
      if (!instance.object.parent) this.object.add(instance.object)
      instance.host = this.#host
      this.tree.add(instance)
      this.#errors.touch(instance)
    }
    this.#changed()
    return this
  }

  /** Unmounts modules. It leaves the scene graph as it is. */
  remove(...modules: object[]): this {
    for (const instance of modules.map(instanceOf)) if (instance && this.tree.delete(instance)) instance.host = null
    this.#changed()
    return this
  }

  /** Makes a change, and waits for the loads and the compile that it needs. Their errors reject, and skip `onError`. */
  attempt(change: () => void): Promise<void> {
    return this.#errors.attempt(change, () => this.started()?.settled())
  }

  /** Says that frames stop, so that how modules move meanwhile is not taken for a velocity. @internal */
  interrupt(): void {
    this.#wasStopped = true
  }

  /** Begins compiling. After `dispose` it starts over. */
  start(): void {
    this.#disposed = false
    this.started()
  }

  /** Runs the steps that `delta` seconds call for, and readies the picture. */
  advance(delta: number): void {
    const runtime = this.started()
    runtime?.refresh()
    const loss = gpuContextOf(this.renderer).loss
    if (!runtime?.world || loss.isLost) return
    const { world } = runtime
    const { settings } = this

    this.tree.updatePoses()
    const mode = this.#surroundings!.modeOf(settings)
    if (mode !== 'running') this.#wasStopped = true
    else if (this.#wasStopped) {
      this.#wasStopped = false
      // Sampled twice, a pose has no travel.
      this.tree.updatePoses()
      world.forgetMotion?.()
    }
    if (mode === 'hidden') return world.hide()
    const missing = mode === 'still' && !runtime.isHolding && stepsToStill(world.clock, settings)
    if (missing) world.play(missing, settings)
    if (mode === 'running' && !runtime.isHolding) this.#play(world, world.clock.frame(delta, settings))
    else world.show(this.object, settings)
    if (mode !== 'running') return
    this.played?.(delta)
    this.#invalidate()
    world.review?.(false).catch(async (error: unknown) => {
      if (!(await loss.explains(error)) && this.#runtime === runtime) this.report(asError(error))
    })
  }

  async step(count = 1): Promise<void> {
    checked(this.label, 'the number of steps', count, (input) => parseNumber(input, { integer: true, atLeast: 0 }))
    if (count > MAX_MANUAL_STEPS) throw invalid(this.label, 'the number of steps', `at most ${MAX_MANUAL_STEPS}`, count)
    await this.change(this.started(), (world) => {
      this.tree.updatePoses()
      this.#play(world, world.clock.manual(count))
      return world.review?.(true)
    })
  }

  /** Frees everything on the GPU. The modules and their values stay. */
  dispose(): void {
    this.#disposed = true
    this.#surroundings?.dispose()
    this.#surroundings = null
    this.#stop('idle')
  }

  /** Hooks get destructured: const { step } = useSimulation(). @internal */
  protected bind(...methods: string[]): void {
    for (const key of methods) Reflect.set(this, key, (Reflect.get(this, key) as () => unknown).bind(this))
  }

  /** @internal */
  protected started(): AnyRuntime<Settings> | undefined {
    if (this.#runtime || this.#disposed) return this.#runtime
    const runtime = this.createRuntime({
      renderer: this.renderer,
      loss: gpuContextOf(this.renderer).loss,
      tree: this.tree,
      store: this.#store,
      label: () => this.label,
      report: this.report,
      installed: (isFirst) => {
        runtime.world!.show(this.object, this.settings)
        this.#invalidate()
        if (isFirst) this.guard.call('onReady', () => this.events.onReady?.(this))
      },
    })
    runtimes.set(this, runtime as AnyRuntime<never>)
    runtime.refresh()
    this.#surroundings ??= new Surroundings(this.renderer, this as object as Simulation, {
      lost: (reason) => {
        this.#stop('lost')
        this.started()
        queueMicrotask(() => this.guard.call('onDeviceLost', () => this.events.onDeviceLost?.(reason)))
      },
      settled: () => this.#runtime?.invalidate(true),
      woken: this.#invalidate,
    })
    return runtime
  }

  /** Does something to the state in its turn, and asks for a frame to show it. @internal */
  protected async change<World extends Running<Settings>>(
    runtime: Runtime<Settings, World> | undefined,
    work: (world: World) => void | Promise<void>,
  ): Promise<void> {
    await runtime?.run((world) => {
      const done = work(world)
      world.show(this.object, this.settings)
      this.#invalidate()
      return done
    })
  }

  /** @internal */
  protected readonly report = (error: Error): void => this.#errors.report(error)

  /** A call with no state to work on fails with the compile error, which has been reported already. @internal */
  protected readonly reportOnce = (error: unknown): void => {
    if (error !== this.#store.getState().error) this.report(asError(error))
  }

  #stop(status: 'idle' | 'lost'): void {
    this.#runtime?.dispose()
    runtimes.delete(this)
    this.#store.setState({ status, passes: [] })
  }

  #play(world: Running<Settings>, run: StepRun): void {
    world.play(run, this.settings)
    world.show(this.object, this.settings)
    const { time, steps, epoch } = world.clock
    for (let later = run.steps - 1; later >= 0; later--)
      this.guard.call('onStep', () =>
        this.events.onStep?.({ time: time - later * epoch.timeStep, steps: steps - later, dt: epoch.timeStep }),
      )
  }

  #changed(): void {
    if (!this.tree.reorder()) this.#publishModules()
    this.#runtime?.invalidate()
    this.#runtime?.world?.restyle(this.object, this.settings)
    this.#invalidate()
  }

  #publishModules(): void {
    this.#store.setState({ modules: this.tree.ordered.map(entryOf) })
  }
}
