import type { StoreApi } from 'zustand/vanilla'
import { backendOf } from '../gpu/backend-choice.js'
import type { Backend } from '../gpu/backend.js'
import type { GpuContext } from '../gpu/context.js'
import { loadBackend } from '../gpu/load-backend.js'
import { inSlice } from '../gpu/main-thread.js'
import { passError } from '../gpu/pass-error.js'
import type { ModuleInstance } from '../module/instance.js'
import { asError, withContext, withErrorContext } from '../validation/errors.js'
import type { ModuleTree } from './module-tree.js'
import type { Program } from './program.js'
import { Scheduler } from './scheduler.js'
import type { SimulationState } from './store.js'

/** What a builder needs of the simulation whose program it keeps up to date. */
export interface BuildTarget<Compiled extends Program> {
  readonly program: Compiled | null
  /** All that the shaders depend on, beyond the modules and their variants. */
  structureOf?(modules: readonly ModuleInstance[]): unknown
  /** Must not touch the running program. If it rejects, it has freed what it made. */
  compile(modules: readonly ModuleInstance[], backend: Backend): Promise<Compiled>

  /** Makes it the running program. If it throws while there is one, nothing has changed. */
  install(program: Compiled): void
  fail(this: void, error: Error): void
}

export interface BuildHost<Settings> {
  readonly context: GpuContext
  readonly tree: ModuleTree
  readonly store: StoreApi<SimulationState<Settings>>
  label(): string
  isOneOfMany(): boolean
  report(this: void, error: Error): void
  installed(isFirst: boolean): void
}

function ignore(): void {}

/** Recompiles when the structure has changed, while the old program runs on, and publishes the outcome in the store. */
export class ProgramBuilder<Settings, Compiled extends Program> {
  readonly scheduler = new Scheduler({ isStale: () => this.#isStale(), rebuild: () => this.#rebuild() })
  isDisposed = false
  readonly #host: BuildHost<Settings>
  readonly #target: BuildTarget<Compiled>
  /** Modules whose lookup textures may be on the GPU. */
  readonly #uploaded = new Set<ModuleInstance>()
  #backend: Backend | undefined
  /** The structure that is wanted, worked out again after `invalidate`; and the one that was last tried. */
  #signature: string | null = null
  #attempted = ''
  #isLoading = false
  /** Ends a wait for modules that are loading, or for a lost GPU. */
  #wake = ignore

  constructor(host: BuildHost<Settings>, target: BuildTarget<Compiled>) {
    this.#host = host
    this.#target = target
  }

  /** `force` rebuilds although the signature is the same. */
  invalidate(force = false): void {
    if (force) this.#attempted = ''
    this.#signature = null
    this.#wake()
    this.scheduler.refresh()
  }

  /** The renderer may be gone once the simulation is, so nothing may touch it after a wait. */
  readonly unlessDisposed = async <Result>(work: Promise<Result>): Promise<Result> => {
    const result = await work
    this.throwIfDisposed()
    return result
  }

  throwIfDisposed(): void {
    if (this.isDisposed) throw new Error('the simulation was disposed.')
  }

  dispose(): void {
    this.isDisposed = true
    this.#wake()
    this.#backend?.dispose()
    // The renderer's hooks may outlive the simulation, and keep its backend.
    if (this.#backend) this.#backend.onError = ignore
    this.#freeUnused()
  }

  #isStale(): boolean {
    if (this.isDisposed) return false
    const { tree } = this.#host
    tree.reorder()
    const modules = tree.ordered
    if (this.#signature === null) {
      this.#signature = JSON.stringify([
        modules.map(({ id, variants }) => [id, variants]),
        this.#target.structureOf?.(modules),
      ])
      this.#isLoading = modules.some(({ isLoading }) => isLoading)
    }
    return this.#signature !== this.#attempted || this.#isLoading
  }

  async #rebuild(): Promise<void> {
    const [host, target] = [this.#host, this.#target]
    const [{ store, report }, { loss, renderer }] = [host, host.context]
    const modules = host.tree.ordered
    if (loss.isLost || modules.some(({ isLoading }) => isLoading))
      return new Promise((resolve) => (this.#wake = resolve))
    this.#attempted = this.#signature!
    for (const instance of modules) this.#uploaded.add(instance)
    store.setState({ status: 'compiling' })
    const isFirst = !target.program
    let program: Compiled | undefined
    try {
      if (loss.failure) throw withContext(host.label(), loss.failure)
      this.#backend ??= await this.unlessDisposed(loadBackend(renderer, host.isOneOfMany())).catch(
        withErrorContext(host.label()),
      )
      this.#backend.onError = (pass, cause) => target.fail(withContext(host.label(), passError(pass, cause)))
      for (const { values, label, followers } of modules) {
        this.#backend.checkValues?.(label, values)
        for (const binding of followers) binding.attach?.(this.#backend)
      }
      const compiled = (program = await target.compile(modules, this.#backend))
      // The first picture waits for the latest modules, so that it starts just as a reset would.
      const isWanted = (): boolean => !this.isDisposed && !(isFirst && this.#isStale())
      if (isWanted()) await compiled.prepared
      const isInstalled = await inSlice(() => {
        if (!isWanted()) return false
        target.install(compiled)
        this.#publish(compiled)
        return true
      })
      if (!isInstalled) {
        this.#attempted = ''
        return program.dispose()
      }
    } catch (thrown) {
      if (program !== target.program) program?.dispose()
      if (!this.isDisposed && !(await loss.explains(thrown))) target.fail(asError(thrown))
      return
    } finally {
      this.#freeUnused()
    }
    try {
      host.installed(isFirst)
    } catch (thrown) {
      report(asError(thrown))
    }
  }

  #publish({ kernels, workgroupSize }: Program): void {
    const { backend, reason } = backendOf(this.#host.context.renderer)
    this.#host.store.setState(({ compiles }) => ({
      status: 'ready',
      error: null,
      backend,
      backendReason: reason,
      passes: kernels.map(({ name, nodes }) => ({ name, nodes })),
      workgroupSize,
      compiles: compiles + 1,
    }))
  }

  /** A module that has left is still in use until the passes that it is part of are replaced. */
  #freeUnused(): void {
    const running = this.#target.program?.instances ?? []
    for (const instance of this.#uploaded) {
      if (running.includes(instance)) continue
      instance.dispose()
      if (!this.isDisposed) this.#uploaded.delete(instance)
    }
  }
}
