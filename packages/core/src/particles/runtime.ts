import type { Backend } from '../backends/backend.js'
import { backendOf } from '../backends/select.js'
import { Runtime } from '../engine/runtime.js'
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

/** Builds the programs of a particle simulation, and knows what the app has given it. */
export class ParticleRuntime extends Runtime<Settings, World> {
  readonly #shared = new Shared(this.owner.tree)
  readonly #builder = new Builder(this.#shared, this.guard)
  /** Attributes that the app has set. They keep their memory. */
  readonly #given = new Set<string>()
  /** Held only until there is memory to put it in. */
  #initial: readonly Data[] = []
  #initialCount: number | undefined
  /** How many particles the app has written before any emitter was mounted. */
  #written = 0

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
    this.owner.tree.updatePoses(this.owner.report)
    this.world?.restart(initial, this.settings, written)
  }

  override dispose(): void {
    super.dispose()
    this.#builder.dispose()
  }

  protected shapeOf(modules: readonly ModuleInstance[]): unknown {
    const emitters = modules.map((module) => {
      const { definition, values, object } = module
      if (!definition.emission) return null
      const isNamed = modules.some((each) => (each.values.where as Where | null)?.emitter === object.name)
      return [isNamed && object.name, definition.emission.trigger?.(values) && parentEmitterOf(module)?.id]
    })
    return [emitters, this.count, this.settings.workgroupSize, this.settings.precision]
  }

  protected build(modules: readonly ModuleInstance[], backend: Backend): Promise<Program> {
    return this.#builder.build(backend, {
      label: this.owner.label(),
      modules,
      count: this.count,
      given: [...this.#given],
      initial: this.#initial.map(({ name }) => name),
      settings: this.settings,
      previous: this.world?.program,
    })
  }

  protected install(program: Program): void {
    if (this.world) {
      this.owner.tree.updatePoses(this.owner.report)
      this.world.switchTo(program, this.#written)
    } else {
      this.world = new World(this.owner.renderer, program, this.#shared)
      this.restart(this.#initial, this.#written)
      this.#initial = []
    }
    const { count, emitters } = program.blueprint
    this.#written = Math.min(this.#written, count)
    if (emitters.length > 0 && count > 0 && this.world.timeline.given >= count) {
      console.warn(
        `${this.owner.label()}: all ${count} particles come from initial or write, so none is left to emit. Raise count.`,
      )
    }
    for (const { instance } of program.births.emitters.map(({ module }) => module)) {
      const size = familySize(program.births, instance)
      if (size > 1 && instance.ids.value.y === 0)
        console.warn(
          `${instance.label}: one particle and its offspring take ${size} ids, which is more than its share. Raise count.`,
        )
    }
  }

  /** Makes sure that the attributes have memory. */
  #keep(data: readonly Data[]): void {
    const names = data.flatMap((each) => storedAs(each.name))
    const layout = this.owner.store.getState().status === 'ready' ? this.world?.program.blueprint.layout : null
    const needsMemory = names.some((name) => !this.#given.has(name) && !layout?.has(name))
    for (const name of names) this.#given.add(name)
    this.invalidate(needsMemory)
  }
}
