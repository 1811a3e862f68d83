import { backendOf } from '../gpu/backend-choice.js'
import type { Backend } from '../gpu/backend.js'
import type { ModuleInstance } from '../module/instance.js'
import { parentEmitterOf } from '../module/object.js'
import type { Where } from '../params/filter.js'
import { Runtime } from '../runtime/runtime.js'
import type { Owner } from '../runtime/runtime.js'
import type { Data } from '../state/transfer.js'
import { asError, withErrorContext } from '../validation/errors.js'
import { storedAs } from './attributes.js'
import type { Builder } from './builder.js'
import { FrameBudget } from './frame-budget.js'
import type { Program } from './program.js'
import { DEFAULT_COUNT } from './settings.js'
import type { ParticleSettings } from './settings.js'
import { GlobalUniforms } from './shared.js'
import type { ParticleWorld } from './world.js'

/** Builds the programs of a particle simulation, and knows what the app has given it. */
export class ParticleRuntime extends Runtime<ParticleSettings, ParticleWorld> {
  readonly #globals = new GlobalUniforms(this.owner.tree)
  /** A page can show before this part of the code has arrived. It loads beside the backend. */
  readonly #loading = import('./builder.js').then(({ Builder }) => new Builder(this.#globals, this.guard))
  #builder: Builder | undefined
  /** Attributes that the app has set. They keep their memory. */
  readonly #given = new Set<string>()
  /** Held only until there is memory to put it in. */
  #initial: readonly Data[] = []
  #initialCount: number | undefined
  /** How many particles the app has written before any emitter was mounted. */
  #written = 0
  #governed = { key: '', budget: new FrameBudget() }

  constructor(owner: Owner<ParticleSettings>) {
    super(owner)
    // The build that waits for it reports a failure.
    this.#loading.catch(asError)
  }

  /** Another budget or count starts from all particles again. */
  get budget(): FrameBudget {
    const key = `${this.settings.frameBudget} ${this.count}`
    if (key !== this.#governed.key) this.#governed = { key, budget: new FrameBudget() }
    return this.#governed.budget
  }

  /** Those of `count` that the frame budget leaves. */
  get active(): number {
    return Math.ceil(this.count * this.budget.share)
  }

  get count(): number {
    const { count = this.#initialCount ?? DEFAULT_COUNT } = this.settings
    return typeof count === 'number' ? count : count[backendOf(this.owner.renderer).backend]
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
    const hasEmitter = this.owner.tree.ordered.some(({ definition }) => definition.emission)
    if (!hasEmitter) this.#written = Math.max(this.#written, data.count)
    this.#keep([data])
  }

  restart(initial: readonly Data[], written = 0): void {
    this.owner.tree.updatePoses()
    this.world?.restart(initial, this.settings, written, this.prewarmSteps)
  }

  override dispose(): void {
    super.dispose()
    this.#builder?.dispose()
  }

  protected shapeOf(modules: readonly ModuleInstance[]): unknown {
    const emitters = modules.map((module) => {
      const { definition, object } = module
      if (!definition.emission) return null
      const isNamed = modules.some((each) => (each.values.where as Where | null)?.emitter === object.name)
      return [isNamed && object.name, module.trigger && parentEmitterOf(module)?.id]
    })
    return [emitters, this.active, this.settings.workgroupSize, this.settings.precision]
  }

  protected async build(modules: readonly ModuleInstance[], backend: Backend): Promise<Program> {
    this.#builder ??= await this.guard(this.#loading).catch(withErrorContext(this.owner.label()))
    return this.#builder.build(backend, {
      label: this.owner.label(),
      modules,
      count: this.active,
      given: [...this.#given],
      initial: this.#initial.map(({ name }) => name),
      settings: this.settings,
      previous: this.world?.program,
    })
  }

  protected install(program: Program): void {
    if (this.world) {
      this.owner.tree.updatePoses()
      this.world.switchTo(program, this.#written)
    } else {
      this.world = this.#builder!.createWorld(this.owner.renderer, program, this.fail)
      this.restart(this.#initial, this.#written)
      this.#initial = []
    }
    this.#written = Math.min(this.#written, program.plan.count)
    for (const warning of this.world.warnings(this.owner.label())) console.warn(warning)
  }

  /** Makes sure that the attributes have memory. */
  #keep(data: readonly Data[]): void {
    const names = data.flatMap((each) => storedAs(each.name))
    const layout = this.owner.store.getState().status === 'ready' ? this.world?.program.plan.layout : null
    const needsMemory = names.some((name) => !this.#given.has(name) && !layout?.has(name))
    for (const name of names) this.#given.add(name)
    this.invalidate(needsMemory)
  }
}
