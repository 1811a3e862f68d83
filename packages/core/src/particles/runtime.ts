import type { StoreApi } from 'zustand/vanilla'
import type { Renderer } from '../backends/backend.js'
import { backendOf } from '../backends/select.js'
import type { ModuleTree } from '../engine/module-tree.js'
import { Scheduler } from '../engine/scheduler.js'
import type { SimulationState } from '../engine/store.js'
import { asError } from '../errors.js'
import type { ModuleInstance } from '../module/instance.js'
import { parentEmitterOf } from '../module/object.js'
import type { Where } from '../params/filter.js'
import { Builder } from './builder.js'
import type { Data } from './data.js'
import { familySize } from './id-ranges.js'
import { storedAs } from './kernels/write.js'
import type { Program } from './program.js'
import { DEFAULT_COUNT } from './settings.js'
import type { Settings } from './settings.js'
import { Shared } from './shared.js'
import { World } from './world.js'

export interface Owner {
  readonly store: StoreApi<SimulationState<Settings>>
  label(): string
  readonly report: (error: Error) => void
  installed(world: World, isFirst: boolean): void
}

/** Everything about a module that the shaders depend on. */
function shapeOf(module: ModuleInstance, all: readonly ModuleInstance[]): unknown[] {
  const { id, variantKey, definition, values, object } = module
  if (!definition.emission) return [id, variantKey]
  const isNamed = all.some((each) => (each.values.where as Where | null)?.emitter === object.name)
  return [id, variantKey, isNamed && object.name, definition.emission.trigger?.(values) && parentEmitterOf(module)?.id]
}

/** A simulation from its start until it is disposed. It keeps the running passes in line with the modules. */
export class Runtime {
  /** `null` until the first compile has succeeded. */
  world: World | null = null
  readonly #renderer: Renderer
  readonly #tree: ModuleTree
  readonly #owner: Owner
  readonly #shared: Shared
  readonly #builder: Builder
  readonly #scheduler = new Scheduler({ isStale: () => this.#isStale(), rebuild: () => this.#rebuild() })
  /** Attributes that the app has set. They keep their memory. */
  readonly #given = new Set<string>()
  /** Modules whose lookup textures may be on the GPU. */
  readonly #uploaded = new Set<ModuleInstance>()
  /** Held only until there is memory to put it in. */
  #initial: readonly Data[] = []
  #initialCount: number | undefined
  /** How many particles the app has written before any emitter was mounted. */
  #written = 0
  /** What the passes should be built from, worked out again after a change; and what they last were, or failed to be. */
  #wanted: { modules: readonly ModuleInstance[]; signature: string } | null = null
  #attempted = ''
  #disposed = false
  /** Ends a wait for modules that are loading. */
  #wake = (): void => {}

  constructor(renderer: Renderer, tree: ModuleTree, owner: Owner) {
    this.#renderer = renderer
    this.#tree = tree
    this.#owner = owner
    this.#shared = new Shared(tree)
    this.#builder = new Builder(renderer, this.#shared)
  }

  get count(): number {
    const { count = this.#initialCount ?? DEFAULT_COUNT } = this.#settings
    return typeof count === 'number' ? count : count[backendOf(this.#renderer).backend]
  }

  get isHolding(): boolean {
    return this.#scheduler.isHolding
  }

  get #settings(): Settings {
    return this.#owner.store.getState().settings
  }

  /** Makes room for the `initial` that the particles are about to start from. */
  startFrom(initial: readonly Data[]): void {
    if (!this.world) this.#initial = initial
    this.#initialCount = initial[0]?.count
    this.#written = 0
    this.#keep(initial)
  }

  /** Makes room for a write. It counts from the call, and not from when it reaches the GPU. */
  expect(data: Data): void {
    const hasEmitter = this.#tree.ordered.some(({ definition }) => definition.emission)
    if (!hasEmitter) this.#written = Math.max(this.#written, data.count)
    this.#keep([data])
  }

  /** Does something that needs no particles, after the calls that are waiting. */
  inTurn(work: () => void): void {
    if (this.isHolding) void this.#scheduler.run(work)
    else work()
  }

  /** Makes sure that the attributes have memory. */
  #keep(data: readonly Data[]): void {
    for (const name of data.flatMap((each) => storedAs(each.name))) {
      const { status } = this.#owner.store.getState()
      const hasMemory = status === 'ready' && this.world?.program.blueprint.layout.has(name)
      if (!this.#given.has(name) && !hasMemory) this.#attempted = ''
      this.#given.add(name)
    }
    this.invalidate()
  }

  restart(initial: readonly Data[], written = 0): void {
    this.#tree.updatePoses(this.#owner.report)
    this.world?.restart(initial, this.#settings, written)
  }

  invalidate(): void {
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

  /** Works on the particles after any pending compile. Gives `undefined` if it is disposed first. */
  async run<Result>(work: (world: World) => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await this.#scheduler.run(() => {
        if (this.world) return work(this.world)
        throw this.#owner.store.getState().error ?? new Error('There are no particles.')
      })
    } catch (error) {
      if (this.#disposed) return undefined
      throw error
    }
  }

  dispose(): void {
    this.#disposed = true
    this.#wake()
    this.world?.dispose()
    this.world = null
    this.#builder.dispose()
    this.#freeUnused()
  }

  #isStale(): boolean {
    if (this.#disposed) return false
    this.#tree.reorder()
    const modules = this.#tree.ordered
    if (this.#wanted?.modules !== modules) {
      const { workgroupSize, precision } = this.#settings
      const parts = [modules.map((module) => shapeOf(module, modules)), this.count, workgroupSize, precision]
      this.#wanted = { modules, signature: JSON.stringify(parts) }
    }
    return this.#wanted.signature !== this.#attempted || modules.some(({ isLoading }) => isLoading)
  }

  async #rebuild(): Promise<void> {
    const { store, report } = this.#owner
    const { modules, signature } = this.#wanted!
    if (modules.some(({ isLoading }) => isLoading)) return new Promise((resolve) => (this.#wake = resolve))
    this.#attempted = signature
    for (const instance of modules) this.#uploaded.add(instance)
    store.setState({ status: 'compiling' })

    const isFirst = !this.world
    let program: Program | undefined
    try {
      program = await this.#builder.build({
        label: this.#owner.label(),
        modules,
        count: this.count,
        given: [...this.#given],
        initial: this.#initial.map(({ name }) => name),
        settings: this.#settings,
        previous: this.world?.program,
      })
      // The first picture waits for the latest modules, so that it starts just as a reset would.
      if (this.#disposed || (isFirst && this.#isStale())) {
        this.#attempted = ''
        return program.dispose()
      }
      this.#install(program)
    } catch (thrown) {
      if (program !== this.world?.program) program?.dispose()
      if (this.#disposed) return
      store.setState({ status: 'error', error: asError(thrown) })
      return report(asError(thrown))
    } finally {
      this.#freeUnused()
    }
    try {
      this.#owner.installed(this.world!, isFirst)
    } catch (thrown) {
      report(asError(thrown))
    }
  }

  #install(program: Program): void {
    if (this.world) {
      this.#tree.updatePoses(this.#owner.report)
      this.world.switchTo(program, this.#written)
    } else {
      this.world = new World(this.#renderer, program, this.#shared)
      this.restart(this.#initial, this.#written)
      this.#initial = []
    }
    const { count, emitters } = program.blueprint
    this.#written = Math.min(this.#written, count)
    if (emitters.length > 0 && count > 0 && this.world.timeline.given >= count) {
      console.warn(
        `${this.#owner.label()}: all ${count} particles come from initial or write, so none is left to emit. Raise count.`,
      )
    }
    for (const {
      module: { instance },
    } of program.births.emitters) {
      const size = familySize(program.births, instance)
      if (size > 1 && instance.ids.value.y === 0)
        console.warn(
          `${instance.label}: one particle and its offspring take ${size} ids, which is more than its share. Raise count.`,
        )
    }
    const { backend, reason } = backendOf(this.#renderer)
    this.#owner.store.setState(({ compiles }) => ({
      status: 'ready',
      error: null,
      backend,
      backendReason: reason,
      passes: program.passes.map(({ name, nodes }) => ({ name, nodes })),
      workgroupSize: program.workgroupSize,
      compiles: compiles + 1,
    }))
  }

  /** A module that has left is still in use until the passes that it is part of are replaced. */
  #freeUnused(): void {
    const running = this.world?.program.blueprint.modules.map(({ instance }) => instance) ?? []
    for (const instance of this.#uploaded) {
      if (running.includes(instance)) continue
      instance.dispose()
      if (!this.#disposed) this.#uploaded.delete(instance)
    }
  }
}
