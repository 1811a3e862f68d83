import { Group } from 'three/webgpu'
import type { Camera } from 'three/webgpu'
import { createStore } from 'zustand/vanilla'
import type { StoreApi } from 'zustand/vanilla'
import { backendOf } from '../gpu/backend-choice.js'
import { gpuContextOf } from '../gpu/context.js'
import type { GpuContext } from '../gpu/context.js'
import { isClassic } from '../gpu/renderer.js'
import type { BackendName, Renderer } from '../gpu/renderer.js'
import { nodesHandlerOf } from '../gpu/three-compat/nodes-handler.js'
import { VisibilityObserver } from '../gpu/visibility-observer.js'
import type { ModuleHost } from '../module/instance.js'
import { instanceOf } from '../module/object.js'
import { CallbackGuard, deliverError } from '../validation/callback-guard.js'
import { asError, checked, componentLabel, invalid } from '../validation/errors.js'
import { parseNumber } from '../validation/parse.js'
import { MAX_MANUAL_STEPS } from './clock.js'
import { ErrorRouter } from './error-router.js'
import type { SimulationEvents, SimulationHandle } from './handle.js'
import { ModuleTree } from './module-tree.js'
import type { Space } from './module-tree.js'
import { parseSettings } from './settings.js'
import type { ClockedSettings, SettingsSchema } from './settings.js'
import type { InstanceHost, SimulationInstance } from './simulation-instance.js'
import type { SimulationState, SimulationStore } from './store.js'

type SimulationList = StoreApi<readonly Simulation[]>

/** The simulations that are running on one renderer. */
class SimulationRegistry {
  readonly store: SimulationList = createStore<readonly Simulation[]>(() => [])
}

/** A store of the simulations that are running on a renderer, in the order that they started. */
export const simulationsOf = (renderer: Renderer): Omit<SimulationList, 'setState'> =>
  gpuContextOf(renderer).service(SimulationRegistry).store

/** Sends the steps of all the simulations that `work` advances to the GPU in one submit. */
export function batchSteps(renderer: Renderer, work: () => void): void {
  gpuContextOf(renderer).batch(work)
}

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
  /** Its current start, if it has one. @internal */
  instance: SimulationInstance<Settings> | undefined
  /** @internal */
  protected readonly context: GpuContext
  /** @internal */
  protected readonly tree: ModuleTree
  readonly #schema: SettingsSchema<Settings>
  readonly #store: StoreApi<SimulationState<Settings>>
  /** The same store, in which a listener that throws is reported. */
  readonly #guardedStore: SimulationStore<Settings>
  readonly #host: ModuleHost = {
    inTurn: (work) => (this.instance ? this.instance.inTurn(work) : work()),
    changed: (instance) => {
      this.#errors.touch(instance)
      this.#publishModules()
    },
    report: (error, instance) => this.#errors.report(error, instance),
    locate: (object, target) => this.tree.locate(object, target),
  }
  readonly #onError = (error: Error): void => deliverError(this.events.onError, error)
  readonly #errors = new ErrorRouter(this.#onError)
  /** @internal */
  protected readonly guard = new CallbackGuard(() => this.label, this.#onError)
  /** @internal */
  protected readonly invalidate = (): void => this.guard.call('onInvalidate', () => this.events.onInvalidate?.())
  /** Ends its ties to the renderer and the page, which outlast a lost GPU. */
  #detach: (() => void) | undefined
  #disposed = false

  /** @internal */
  protected constructor(renderer: Renderer, type: SimulationHandle['type'], schema: SettingsSchema<Settings>) {
    const { backend, reason } = backendOf(renderer)
    this.type = type
    this.context = gpuContextOf(renderer)
    this.#schema = schema
    const viewer = {
      canvas: renderer.domElement,
      camera: () => this.camera,
      invalidate: this.invalidate,
      locate: this.#host.locate,
    }
    this.tree = new ModuleTree(this.object, viewer, () => this.#publishModules(), this.#onError)
    const idle = { status: 'idle', error: null, modules: [], passes: [], workgroupSize: null, compiles: 0 } as const
    this.#store = createStore<SimulationState<Settings>>(() => ({
      ...idle,
      backend,
      backendReason: reason,
      settings: schema.defaults,
    }))
    this.#guardedStore = {
      ...this.#store,
      subscribe: (listener) =>
        this.#store.subscribe((now, before) => this.guard.call('a listener of its store', () => listener(now, before))),
    }
    this.bind('set', 'step', 'reset')
  }

  get store(): SimulationStore<Settings> {
    return this.#guardedStore
  }

  get backend(): BackendName {
    return backendOf(this.context.renderer).backend
  }

  get time(): number {
    return this.instance?.clock.time ?? 0
  }

  /** @internal */
  protected get settings(): Settings {
    return this.#store.getState().settings
  }

  /** @internal */
  protected get label(): string {
    return componentLabel(this.type, this.settings.name)
  }

  abstract reset(): void
  /** Told of each frame in which it runs. @internal */
  protected played?(delta: number): void
  /** @internal */
  protected abstract createStart(host: InstanceHost<Settings>): SimulationInstance<Settings>

  /** Applies all of the settings or, if one is bad, none. */
  set(settings: Partial<Settings> | Partial<ClockedSettings>): void {
    const next = { ...this.settings, ...parseSettings(this.label, this.#schema, settings as Partial<Settings>) }
    this.object.name = next.name

    this.tree.space = 'space' in next && !Reflect.get(next, 'instanced') ? (next.space as Space) : 'local'
    this.#store.setState({ settings: next })
    this.invalidate()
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
    this.tree.reorder()
    return this
  }

  /** Unmounts modules. It leaves the scene graph as it is. */
  remove(...modules: object[]): this {
    for (const instance of modules.map(instanceOf)) if (instance && this.tree.delete(instance)) instance.host = null
    this.tree.reorder()
    return this
  }

  /** Makes a change, and waits for the loads and the compile that it needs. Their errors reject, and skip `onError`. */
  attempt(change: () => void): Promise<void> {
    return this.#errors.attempt(change, () => this.started()?.builder.scheduler.settled())
  }

  /** Says that frames stop, so that how modules move meanwhile is not taken for a velocity. @internal */
  interrupt(): void {
    this.instance?.interrupt()
  }

  /** Begins compiling. After `dispose` it starts over. */
  start(): void {
    this.#disposed = false
    this.started()
  }

  /** Runs the steps that `delta` seconds call for, and readies the picture. */
  advance(delta: number): void {
    if (this.started()?.advance(delta)) this.context.afterSubmit(() => this.played?.(delta))
  }

  async step(count = 1): Promise<void> {
    checked(this.label, 'the number of steps', count, parseNumber, { integer: true, atLeast: 0 })
    if (count > MAX_MANUAL_STEPS) throw invalid(this.label, 'the number of steps', `at most ${MAX_MANUAL_STEPS}`, count)
    const instance = this.started()
    await instance?.change(() => instance.step(count))
  }

  /** Frees everything on the GPU. The modules and their values stay. */
  dispose(): void {
    this.#disposed = true
    this.#detach?.()
    this.#detach = undefined
    this.#stop('idle')
  }

  /** Hooks get destructured: const { step } = useSimulation(). @internal */
  protected bind(...methods: string[]): void {
    for (const key of methods) Reflect.set(this, key, (Reflect.get(this, key) as () => unknown).bind(this))
  }

  /** @internal */
  protected started(): this['instance'] {
    if (this.instance || this.#disposed) return this.instance
    const instance = (this.instance = this.createStart({
      context: this.context,
      object: this.object,
      tree: this.tree,
      store: this.#store,
      structuralSettings: this.#schema.structural,
      label: () => this.label,
      report: this.report,
      isOneOfMany: () => simulationsOf(this.context.renderer).getState().length > 1,
      invalidate: this.invalidate,
      camera: () => this.camera,
      stepped: (step) => this.guard.call('onStep', () => this.events.onStep?.(step)),
      installed: (isFirst) => {
        instance.show()
        this.invalidate()
        if (isFirst) this.guard.call('onReady', () => this.events.onReady?.(this))
      },
    }))
    instance.builder.scheduler.refresh()
    this.#detach ??= this.#attach()
    return instance
  }

  /** @internal */
  protected readonly report = (error: Error): void => this.#errors.report(error)

  /** A call with no state to work on fails with the compile error, which has been reported already. @internal */
  protected readonly reportOnce = (error: unknown): void => {
    if (error !== this.#store.getState().error) this.report(asError(error))
  }

  #attach(): () => void {
    const { context } = this
    // The app's own node materials may be drawn before the backend has loaded.
    if (isClassic(context.renderer)) nodesHandlerOf(context.renderer)
    const unsubscribe = context.service(VisibilityObserver).subscribe(this.invalidate)
    const unwatch = context.loss.watch({
      lost: (reason) => {
        this.#stop('lost')
        this.started()
        queueMicrotask(() => this.guard.call('onDeviceLost', () => this.events.onDeviceLost?.(reason)))
      },
      settled: () => this.instance?.builder.invalidate(true),
    })
    const [registry, self] = [context.service(SimulationRegistry).store, this as object as Simulation]
    registry.setState((all) => [...all, self], true)
    return () => {
      unsubscribe()
      unwatch()
      registry.setState((all) => all.filter((each) => each !== self), true)
    }
  }

  #stop(status: 'idle' | 'lost'): void {
    this.instance?.dispose()
    this.instance = undefined
    this.#store.setState({ status, passes: [] })
  }

  #publishModules(): void {
    this.#store.setState({ modules: this.tree.ordered.map(({ entry }) => entry) })
    this.invalidate()
  }
}
