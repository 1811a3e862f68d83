import { uniform } from 'three/tsl'
import type { Backend, Kernel, Storage } from '../gpu/backend.js'
import { kindOf } from '../module/snapshot.js'
import { withRendererState } from '../render/renderer-state.js'
import { Program } from '../runtime/program.js'
import { MAX_STEPS } from '../runtime/step-uniforms.js'
import { slotGroups } from '../state/layout.js'
import type { AttributeData } from '../state/transfer.js'
import type { Uploader } from '../state/uploader.js'
import { shaderInput } from '../tsl/inputs.js'
import { getOrCreate } from '../validation/memo.js'
import { storedAs } from './attributes.js'
import { type Chunks, reductionsChunk, transfersChunk } from './chunks.js'
import { ParticleDrawings, type ParticleHost } from './drawings.js'
import type { InstanceSummary } from './instancing/instance-summary.js'
import type { NeighborSearch } from './neighbors/neighbor-search.js'
import { type Inheritance, populateKernel } from './passes/populate.js'
import type { ParticlePlan } from './plan.js'
import { ParticlePool } from './pool.js'
import type { Reductions } from './reductions.js'
import { StepPasses } from './step-passes.js'
import type { TracedModule } from './trace.js'

const onlyDraws = ({ instance, usage }: TracedModule): boolean =>
  instance.definition.draw !== undefined && Object.keys(usage).length === 0 && !instance.definition.walls

/** All that a plan's kernels depend on. The variants of drawings are left to the key of their materials. */
function structureOf(plan: ParticlePlan, { advanced }: Chunks): unknown {
  const { modules, count, instancing, looped, layout, lanes, stores, birthStores } = plan
  const each = modules.map((module) => [
    kindOf(onlyDraws(module) ? { ...module, variants: {} } : module),
    instancing && module.name !== '',
  ])
  return [each, count, instancing, [...looped], [...layout], lanes, stores, birthStores, advanced?.structureOf(plan)]
}

/** The memory and the kernels of one plan. */
export class ParticleProgram extends Program {
  override readonly countsSubsteps = true
  readonly plan: ParticlePlan
  readonly chunks: Chunks
  pool!: ParticlePool
  /** `null` if no particle sees another and none is sorted. */
  neighbors: NeighborSearch | null = null
  display!: ParticleDrawings
  stepPasses!: StepPasses
  /** `null` without instances. */
  summary: InstanceSummary | null = null
  /** There once they have been asked for. */
  reductions: Reductions | undefined
  readonly #bySize = new Map<number | null, StepPasses>()
  readonly populators = new Map<string, Kernel>()
  uploader: Uploader | undefined
  readonly #inherited = uniform(0, 'uint')
  readonly #firstDead = uniform(0, 'uint')
  ownsStorage = false

  /** Uses the memory of `reusable` when the layout allows, and owns it only after `takeOver`. */
  constructor(
    host: ParticleHost,
    backend: Backend,
    plan: ParticlePlan,
    chunks: Chunks,
    reusable?: ParticleProgram | null,
  ) {
    const sharing = {
      structure: structureOf(plan, chunks),
      modules: plan.modules.filter((module) => !onlyDraws(module)),
    }
    super(host, backend, plan.modules, sharing)
    this.plan = plan
    this.chunks = chunks
    const reused = reusable && chunks.migration!.fitsSameStorage(reusable.plan, plan) ? reusable.pool.storage : null
    try {
      this.shaders.base(() => this.#allocate(host, reused))
    } catch (error) {
      this.dispose()
      throw error
    }
  }

  #allocate(host: ParticleHost, reused: Storage | null): void {
    const { plan, chunks, backend } = this
    const instances = chunks.instancing && new chunks.instancing.InstanceTable(plan, backend, host.instanceCount)
    const spec = {
      count: instances?.particles ?? plan.count,
      groups: slotGroups(plan),
      lanes: plan.lanes,
      drawn: true,
      doubled: plan.needsNeighborSearch,
      arrays: chunks.neighbors?.bindingsOf(plan),
    }
    const storage = reused ?? backend.createStorage(spec)
    const pool = (this.pool = new ParticlePool(backend, plan, host.globals, storage))
    this.ownsStorage = !reused
    for (const input of [...(reused?.inputs ?? []), this.#inherited, this.#firstDead]) shaderInput(input)
    pool.table = chunks.tables && new chunks.tables.ModuleTable(plan, host.globals)
    pool.field = plan.field?.link(pool)
    pool.instances = instances
    instances?.hold(storage)
    pool.reports = plan.reports?.link(pool)
    pool.births = chunks.emission && new chunks.emission.BirthTable(plan)
    this.display = new (chunks.lists?.ListedDrawings ?? ParticleDrawings)(host, this)

    this.summary = chunks.instancing && new chunks.instancing.InstanceSummary(pool)
    this.neighbors = chunks.neighbors && new chunks.neighbors.NeighborSearch(pool)
  }

  get bytes(): number {
    return this.pool.storage.bytes + (this.neighbors?.bytes ?? 0)
  }

  override get kernels(): Kernel[] {
    return [...(this.neighbors?.kernels ?? []), ...this.stepPasses.kernels]
  }

  /** Fills the pass list with kernels of this size. */
  useWorkgroupSize(size: number | null): StepPasses {
    const create = (): StepPasses => new StepPasses(this.pool, this.neighbors, this.chunks, size ?? undefined)
    this.stepPasses = getOrCreate(this.#bySize, size, () => this.shaders.section(`step ${size}`, create))
    this.workgroupSize = size
    this.passList.passes = this.stepPasses.steps
    this.maxStepsPerDispatch = this.stepPasses.loops ? MAX_STEPS : 1
    return this.stepPasses
  }

  async countAlive(): Promise<number> {
    if (!this.plan.canDie) return this.plan.count
    const { reductionsOf } = reductionsChunk.loaded ?? (await reductionsChunk.load())
    return this.isDisposed ? 0 : withRendererState(this.backend.renderer, () => reductionsOf(this).alive())
  }

  override createDrawings(): readonly Kernel[] {
    const drawn = this.plan.modules.filter(({ instance }) => instance.definition.draw !== undefined)
    const inputs = this.host.globals.inputsWith(drawn.filter(onlyDraws))
    const isShared = inputs && drawn.every(({ instance }) => instance.definition.sharesDrawing)
    const name = isShared ? JSON.stringify(drawn.map((module) => [kindOf(module), module.instance.sortsByDepth])) : null
    const create = (kernels: readonly Kernel[]): readonly Kernel[] => {
      for (const module of drawn) this.display.add(module)
      return kernels
    }
    return this.shaders.section(name, create, inputs ?? [])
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
    this.pool.table?.update()
    this.passList.require(this.stepPasses).submit()
  }

  /** Fills the memory, keeping the named attributes that were written to it just before. */
  startKernel(names: readonly string[]): Kernel {
    const kept = names.flatMap(storedAs)
    const layout = new Map([...this.plan.layout].filter(([name]) => kept.includes(name)))
    const indexOf: Inheritance['indexOf'] = ({ id, instance }) => (instance ? id.add(instance.first) : id)
    return this.populator(`start ${kept.join()}`, {
      storage: this.pool.storage,
      indexOf,
      layout,
      implied: [],
      isStart: true,
    })
  }

  start(initial: readonly AttributeData[], firstDead: number): void {
    if (initial.length > 0) transfersChunk.get().writeInitial(this, initial, () => this.start([], 0))
    this.populate(this.startKernel(initial.map(({ name }) => name)), initial[0]?.count ?? 0, firstDead)
  }

  /** Runs a `populator`. Ids below `inherited` keep what they had, and those from `firstDead` on are killed. */
  populate(kernel: Kernel, inherited: number, firstDead: number): void {
    this.#inherited.value = inherited
    this.#firstDead.value = firstDead
    this.pool.table?.update()
    this.backend.run([kernel])
    this.passList.invalidate()
  }

  populator(key: string, from: Omit<Inheritance, 'count' | 'firstDead'>): Kernel {
    const inheritance = { ...from, count: this.#inherited, firstDead: this.#firstDead }
    const create = (): Kernel => this.backend.createKernel(populateKernel(this.pool, inheritance))
    return getOrCreate(this.populators, key, () => this.shaders.section(from.isStart ? key : null, create))
  }

  protected override free(): void {
    const kernels = [...this.populators.values(), ...[...this.#bySize.values()].flatMap((each) => each.kernels)]
    const { births, table, instances, field, reports } = this.pool ?? {}
    const tables = [births?.batches, this.summary?.sequence, table, instances, field, reports]
    for (const each of new Set([...kernels, this.display, ...tables, this.uploader, this.reductions, this.neighbors]))
      each?.dispose?.()
    if (this.ownsStorage) this.pool.storage.dispose()
  }
}
