import { Texture } from 'three/webgpu'
import type { Object3D } from 'three/webgpu'
import type { StoreApi } from 'zustand/vanilla'
import { backendOf } from '../gpu/backend-choice.js'
import type { Backend, Kernel } from '../gpu/backend.js'
import type { DeviceLossMonitor } from '../gpu/device-loss-monitor.js'
import { loadBackend } from '../gpu/load-backend.js'
import type { Renderer } from '../gpu/renderer.js'
import type { ModuleInstance } from '../module/instance.js'
import { asError, withContext, withErrorContext } from '../validation/errors.js'
import { MAX_PREWARM_STEPS } from './clock.js'
import type { Clock, StepRun } from './clock.js'
import type { ModuleTree } from './module-tree.js'
import { Scheduler } from './scheduler.js'
import type { ClockedSettings } from './settings.js'
import type { SimulationState } from './store.js'

/** Compiled passes, and their memory. */
export interface Compiled {
  readonly backend: Backend
  readonly instances: readonly ModuleInstance[]
  /** Every kernel that a step may run, once. */
  readonly passes: readonly Kernel[]
  readonly bytes: number
  readonly workgroupSize: number | null
  dispose(): void
}

/** A program that runs, with its state. Nothing in it waits. */
export interface Running<Settings> {
  readonly program: Compiled
  readonly clock: Clock
  play(run: StepRun, settings: Settings): void
  /** Takes the modules to have been where they are now since the last step. */
  forgetMotion?(): void
  /** Readies the picture; and the same after an edit, without the work that can wait for the next frame. */
  show(group: Object3D, settings: Settings): void
  restyle(group: Object3D, settings: Settings): void
  /** Draws nothing until the next `show` or `restyle`. */
  hide(): void
  /** Asks the GPU what only it knows of the steps that have run. Frames are not `urgent`. */
  review?(urgent: boolean): Promise<void>
  /** How many of its elements take part. */
  alive(): Promise<number>
  dispose(): void
}

export interface Owner<Settings> {
  readonly renderer: Renderer
  readonly loss: DeviceLossMonitor
  readonly tree: ModuleTree
  readonly store: StoreApi<SimulationState<Settings>>
  label(): string
  readonly report: (error: Error) => void
  installed(isFirst: boolean): void
}

function ignore(): void {}

function checkTextures(backend: Backend, modules: readonly ModuleInstance[]): void {
  for (const { values, label } of modules) {
    for (const [key, value] of Object.entries(values)) {
      try {
        if (value instanceof Texture) backend.checkTexture(value)
      } catch (cause) {
        throw withContext(`${label}: ${key}`, cause)
      }
    }
  }
}

/** A simulation from its start until it is disposed. It keeps the running passes in line with the modules. */
export abstract class Runtime<Settings extends ClockedSettings, World extends Running<Settings>> {
  /** `null` until the first compile has succeeded. */
  world: World | null = null
  protected readonly owner: Owner<Settings>
  readonly #scheduler = new Scheduler({ isStale: () => this.#isStale(), rebuild: () => this.#rebuild() })
  /** Modules whose lookup textures may be on the GPU. */
  readonly #uploaded = new Set<ModuleInstance>()
  #backend: Backend | undefined
  /** What the passes should be built from, worked out again after a change; and what they last were, or failed to be. */
  #wanted: { modules: readonly ModuleInstance[]; signature: string } | null = null
  #attempted = ''
  #disposed = false
  /** Ends a wait for modules that are loading, or for a lost GPU. */
  #wake = (): void => {}

  constructor(owner: Owner<Settings>) {
    this.owner = owner
  }

  get isHolding(): boolean {
    return this.#scheduler.isHolding
  }

  protected get settings(): Settings {
    return this.owner.store.getState().settings
  }

  /** Too many are reported, and none is taken. */
  protected get prewarmSteps(): number {
    const { prewarm, timeStep } = this.settings
    const steps = Math.round(prewarm / timeStep)
    if (steps <= MAX_PREWARM_STEPS) return steps
    this.owner.report(
      new Error(`${this.owner.label()}: prewarm takes ${steps} steps, and the limit is ${MAX_PREWARM_STEPS}.`),
    )
    return 0
  }

  /** For a shader that compiles at its first use, and so fails after the build. */
  protected readonly fail = (error: Error): void => {
    if (this.#disposed || this.owner.loss.isLost) return
    this.owner.store.setState({ status: 'error', error })
    this.owner.report(error)
  }

  /** All that the shaders depend on, beyond the modules and their variants. */
  protected abstract shapeOf(modules: readonly ModuleInstance[]): unknown
  /** Must not touch the running program. If it rejects, it has freed what it made. */
  protected abstract build(modules: readonly ModuleInstance[], backend: Backend): Promise<World['program']>
  /** Sets `world`, or moves it on to the program. If it throws, nothing has changed. */
  protected abstract install(program: World['program']): void

  /** Does something that needs no world, after the calls that are waiting. */
  inTurn(work: () => void): void {
    if (this.isHolding) void this.#scheduler.run(work)
    else work()
  }

  /** `force` rebuilds although the signature is the same. */
  invalidate(force = false): void {
    if (force) this.#attempted = ''
    this.#wanted = null
    this.#wake()
    this.refresh()
  }

  refresh(): void {
    this.#scheduler.refresh()
  }

  settled(): Promise<void> {
    return this.#scheduler.settled()
  }

  /** Works on the world after any pending compile. Gives `undefined` if it is disposed, or the GPU is lost, first. */
  async run<Result>(work: (world: World) => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await this.#scheduler.run(() => {
        if (this.world) return work(this.world)
        throw this.owner.store.getState().error ?? new Error('Nothing has compiled.')
      })
    } catch (error) {
      if (this.#disposed || (await this.owner.loss.explains(error))) return undefined
      throw error
    }
  }

  dispose(): void {
    this.#disposed = true
    this.#wake()
    this.world?.dispose()
    this.world = null
    this.#backend?.dispose()
    // The renderer's hooks may outlive the simulation, and keep its backend.
    if (this.#backend) this.#backend.onError = ignore
    this.#freeUnused()
  }

  /** The renderer may be gone once the simulation is, so nothing may touch it after a wait. */
  protected readonly guard = async <Result>(work: Promise<Result>): Promise<Result> => {
    const result = await work
    if (this.#disposed) throw new Error('the simulation was disposed.')
    return result
  }

  #isStale(): boolean {
    if (this.#disposed) return false
    this.owner.tree.reorder()
    const modules = this.owner.tree.ordered
    if (this.#wanted?.modules !== modules) {
      const parts = [modules.map(({ id, variantKey }) => [id, variantKey]), this.shapeOf(modules)]
      this.#wanted = { modules, signature: JSON.stringify(parts) }
    }
    return this.#wanted.signature !== this.#attempted || modules.some(({ isLoading }) => isLoading)
  }

  async #rebuild(): Promise<void> {
    const { store, report, renderer, loss } = this.owner
    const { modules, signature } = this.#wanted!
    if (loss.isLost || modules.some(({ isLoading }) => isLoading))
      return new Promise((resolve) => (this.#wake = resolve))
    this.#attempted = signature
    for (const instance of modules) this.#uploaded.add(instance)
    store.setState({ status: 'compiling' })

    const isFirst = !this.world
    let program: World['program'] | undefined
    try {
      if (loss.failure) withErrorContext(this.owner.label())(loss.failure)
      this.#backend ??= await this.guard(loadBackend(renderer)).catch(withErrorContext(this.owner.label()))
      this.#backend.onError = (cause) => this.fail(withContext(this.owner.label(), cause))
      checkTextures(this.#backend, modules)
      program = await this.build(modules, this.#backend)
      // The first picture waits for the latest modules, so that it starts just as a reset would.
      if (this.#disposed || (isFirst && this.#isStale())) {
        this.#attempted = ''
        return program.dispose()
      }
      this.install(program)
      this.#publish(program)
    } catch (thrown) {
      if (program !== this.world?.program) program?.dispose()
      if (this.#disposed || (await loss.explains(thrown))) return
      store.setState({ status: 'error', error: asError(thrown) })
      return report(asError(thrown))
    } finally {
      this.#freeUnused()
    }
    try {
      this.owner.installed(isFirst)
    } catch (thrown) {
      report(asError(thrown))
    }
  }

  #publish({ passes, workgroupSize }: Compiled): void {
    const { backend, reason } = backendOf(this.owner.renderer)
    this.owner.store.setState(({ compiles }) => ({
      status: 'ready',
      error: null,
      backend,
      backendReason: reason,
      passes: passes.map(({ name, nodes }) => ({ name, nodes })),
      workgroupSize,
      compiles: compiles + 1,
    }))
  }

  /** A module that has left is still in use until the passes that it is part of are replaced. */
  #freeUnused(): void {
    const running = this.world?.program.instances ?? []
    for (const instance of this.#uploaded) {
      if (running.includes(instance)) continue
      instance.dispose()
      if (!this.#disposed) this.#uploaded.delete(instance)
    }
  }
}
