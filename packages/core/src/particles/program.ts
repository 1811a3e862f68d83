import { uniform } from 'three/tsl'
import type { Backend, Kernel } from '../gpu/backend.js'
import type { Renderer } from '../gpu/renderer.js'
import { withRendererState } from '../render/renderer-state.js'
import { Program } from '../runtime/program.js'
import { MAX_STEPS } from '../runtime/step-uniforms.js'
import { slotGroups } from '../state/layout.js'
import type { AttributeData } from '../state/transfer.js'
import type { Uploader } from '../state/uploader.js'
import { storedAs } from './attributes.js'
import { dataAccessChunk } from './chunks.js'
import type { Chunks } from './chunks.js'
import { ParticleDrawings } from './drawings.js'
import type { ParticleHost } from './drawings.js'
import type { BirthTable } from './emission/birth-table.js'
import type { NeighborSearch } from './neighbors/neighbor-search.js'
import { populateKernel } from './passes/populate.js'
import type { Inheritance } from './passes/populate.js'
import type { ParticlePlan } from './plan.js'
import { ParticlePool } from './pool.js'
import type { Reductions } from './reductions.js'
import { StepPasses } from './step-passes.js'

function fitsSameStorage(a: ParticlePlan, b: ParticlePlan): boolean {
  const shape = (each: ParticlePlan): string =>
    JSON.stringify([
      each.count,
      slotGroups(each),
      [...each.layout].map(([name, at]) => [name, each.types.get(name), at]),
    ])
  return !a.needsNeighborSearch && !b.needsNeighborSearch && shape(a) === shape(b)
}

/** The memory and the kernels of one plan. */
export class ParticleProgram extends Program {
  override readonly countsSubsteps = true
  readonly plan: ParticlePlan
  readonly chunks: Chunks
  readonly pool: ParticlePool
  /** `null` without emitters. */
  readonly births: BirthTable | null
  /** `null` if no particle sees another and none is sorted. */
  readonly neighbors: NeighborSearch | null = null
  /** These are made at their first use. */
  reductions: Reductions | undefined
  uploader: Uploader | undefined
  readonly display: ParticleDrawings
  stepPasses!: StepPasses
  readonly #bySize = new Map<number | null, StepPasses>()
  readonly #populators = new Map<string, Kernel>()

  readonly #inherited = uniform(0, 'uint')
  readonly #firstDead = uniform(0, 'uint')
  #ownsStorage: boolean
  #isDisposed = false
  readonly #renderer: Renderer

  /** Uses the memory of `reusable` when the layout allows, and owns it only after `takeOver`. */
  constructor(
    host: ParticleHost,
    backend: Backend,
    plan: ParticlePlan,
    chunks: Chunks,
    reusable?: ParticleProgram | null,
  ) {
    super(
      host,
      backend,
      plan.modules.map(({ instance }) => instance),
    )
    const { count, lanes, needsNeighborSearch: doubled } = plan
    const reused = reusable && fitsSameStorage(reusable.plan, plan) ? reusable.pool.storage : null
    const storage = reused ?? backend.createStorage({ count, groups: slotGroups(plan), lanes, drawn: true, doubled })
    this.plan = plan
    this.#renderer = host.renderer
    this.chunks = chunks
    this.pool = new ParticlePool(backend, plan, host.globals, storage)
    this.births = chunks.emission && new chunks.emission.BirthTable(plan.emitters)

    this.display = new ParticleDrawings(host, this)

    this.#ownsStorage = !reused
    try {
      if (chunks.neighbors) this.neighbors = new chunks.neighbors.NeighborSearch(this.pool)
    } catch (error) {
      this.dispose()
      throw error
    }
  }

  get bytes(): number {
    return this.pool.storage.bytes + (this.neighbors?.bytes ?? 0)
  }

  override get kernels(): Kernel[] {
    return [...new Set(this.neighbors?.sorter?.sequence.kernels), ...this.stepPasses.kernels]
  }

  /** Fills the pass list with kernels of this size. */
  useWorkgroupSize(size: number | null): StepPasses {
    if (!this.#bySize.has(size))
      this.#bySize.set(size, new StepPasses(this.pool, this.births, this.neighbors, size ?? undefined))
    this.workgroupSize = size
    this.stepPasses = this.#bySize.get(size)!
    this.passList.passes = this.stepPasses.steps
    this.maxStepsPerDispatch = this.stepPasses.loops ? MAX_STEPS : 1
    return this.stepPasses
  }

  async countAlive(): Promise<number> {
    if (!this.plan.canDie) return this.plan.count
    const { reductionsOf } = await dataAccessChunk.load()
    return this.#isDisposed ? 0 : withRendererState(this.#renderer, () => reductionsOf(this).alive())
  }

  override createDrawings(): void {
    for (const module of this.plan.modules) if (module.instance.definition.draw) this.display.add(module)
  }

  override afterStep(time: number, isLast: boolean): void {
    if (isLast || this.stepPasses.feedsBack) this.passList.require(this.stepPasses)
    this.display.afterStep(time, isLast)
  }

  override beforePicture(isThorough: boolean): void {
    if (isThorough) this.passList.require(this.stepPasses)
    this.display.update()
  }

  /** Brings what the modules measure up to date. */
  measure(): void {
    this.passList.require(this.stepPasses).submit()
  }

  /** Fills the memory, keeping the named attributes that were written to it just before. */
  startKernel(names: readonly string[]): Kernel {
    const kept = names.flatMap(storedAs)
    const layout = new Map([...this.plan.layout].filter(([name]) => kept.includes(name)))
    return this.#populator(`start ${kept.join()}`, {
      storage: this.pool.storage,
      indexOf: (id) => id,
      layout,
      implied: [],
    })
  }

  /** Fills the memory from the program before this one. */
  carryKernel({ plan, pool }: ParticleProgram): Kernel {
    const { layout, types } = this.plan
    const common = [...layout.keys()].filter((name) => types.get(name) === plan.types.get(name))
    const kept = new Map([...plan.layout].filter(([name]) => common.includes(name)))
    const implied = common.filter((name) => !kept.has(name))
    return this.#populator('carry', { storage: pool.storage, indexOf: (id) => pool.indexOf(id), layout: kept, implied })
  }

  start(initial: readonly AttributeData[], firstDead: number): void {
    if (initial.length > 0) dataAccessChunk.get().writeInitial(this, initial, () => this.start([], 0))
    this.#populate(this.startKernel(initial.map(({ name }) => name)), initial[0]?.count ?? 0, firstDead)
  }

  /** Continues from where `previous` is now. Ids from `firstDead` on are killed. */
  takeOver(previous: ParticleProgram, firstDead: number): void {
    if (this.#ownsStorage || firstDead < this.plan.count) {
      previous.passList.require(previous.pool.idMap).submit()
      this.#populate(this.carryKernel(previous), previous.plan.count, firstDead)
    }
    // The kernel is bound to memory that is about to go.
    this.#populators.get('carry')?.dispose()
    this.#populators.delete('carry')
    if (!this.#ownsStorage) previous.#ownsStorage = false
    this.#ownsStorage = true
  }

  override dispose(): void {
    super.dispose()
    this.#isDisposed = true
    const kernels = [...this.#populators.values(), ...[...this.#bySize.values()].flatMap((each) => each.kernels)]
    for (const each of [...kernels, this.display, this.births?.batches, this.uploader, this.reductions, this.neighbors])
      each?.dispose()
    if (this.#ownsStorage) this.pool.storage.dispose()
  }

  #populate(kernel: Kernel, inherited: number, firstDead: number): void {
    this.#inherited.value = inherited
    this.#firstDead.value = firstDead
    this.backend.run([kernel])
    this.passList.invalidate()
  }

  #populator(key: string, from: Omit<Inheritance, 'count' | 'firstDead'>): Kernel {
    const inheritance = { ...from, count: this.#inherited, firstDead: this.#firstDead }
    if (!this.#populators.has(key))
      this.#populators.set(key, this.backend.createKernel(populateKernel(this.pool, inheritance)))
    return this.#populators.get(key)!
  }
}
