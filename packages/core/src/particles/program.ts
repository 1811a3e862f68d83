import { uniform } from 'three/tsl'
import type { Backend, Kernel, KernelSpec, Storage } from '../gpu/backend.js'
import { FloatTable } from '../gpu/float-table.js'
import type { ModuleInstance } from '../module/instance.js'
import type { Compiled } from '../runtime/runtime.js'
import { slotGroups } from '../state/layout.js'
import type { Data } from '../state/transfer.js'
import { storedAs } from './attributes.js'
import type { Chunks } from './chunks.js'
import { sizeOfName } from './data.js'
import type { BirthTable } from './emission/birth-table.js'
import { populateKernel } from './kernels/populate.js'
import type { Inheritance } from './kernels/populate.js'
import { writeKernel } from './kernels/write.js'
import type { NeighborSearch } from './neighbors/neighbor-search.js'
import type { ParticlePlan } from './plan.js'
import { Reductions } from './reductions.js'
import type { GlobalUniforms } from './shared.js'
import { Stepper } from './stepper.js'

function fitsSameStorage(a: ParticlePlan, b: ParticlePlan): boolean {
  const shape = (each: ParticlePlan): string =>
    JSON.stringify([
      each.count,
      slotGroups(each),
      [...each.layout].map(([name, place]) => [name, each.types.get(name), place]),
    ])
  return !a.needsNeighborSearch && !b.needsNeighborSearch && shape(a) === shape(b)
}

/** The memory and the kernels of one blueprint. */
export class Program implements Compiled {
  readonly backend: Backend
  readonly plan: ParticlePlan
  readonly chunks: Chunks
  /** `null` without emitters. */
  readonly births: BirthTable | null
  readonly storage: Storage
  /** `null` if no particle sees another and none is sorted. */
  readonly neighbors: NeighborSearch | null = null
  readonly reductions: Reductions
  readonly #globals: GlobalUniforms
  readonly #kernels = new Map<string, Kernel>()
  readonly #upload = new FloatTable()
  readonly #givenCount = uniform(0, 'uint')
  readonly #firstDead = uniform(0, 'uint')
  #ownsStorage: boolean
  readonly #steppers = new Map<number | null, Stepper>()
  workgroupSize: number | null = null

  /** Uses the memory of `reusable` when the layout allows, and owns it only after `takeOver`. */
  constructor(backend: Backend, globals: GlobalUniforms, plan: ParticlePlan, chunks: Chunks, reusable?: Program) {
    this.plan = plan
    this.chunks = chunks
    this.births = chunks.emission && new chunks.emission.BirthTable(plan.emitters)
    const reused = reusable && fitsSameStorage(reusable.plan, plan) ? reusable.storage : null
    this.storage =
      reused ??
      backend.createStorage({
        count: plan.count,
        groups: slotGroups(plan),
        lanes: plan.lanes,
        drawn: true,
        doubled: plan.needsNeighborSearch,
      })
    this.#ownsStorage = !reused
    this.backend = backend
    this.#globals = globals
    this.reductions = new Reductions(backend, plan, globals, this.storage)
    try {
      if (chunks.neighbors) this.neighbors = new chunks.neighbors.NeighborSearch(backend, plan, globals, this.storage)
    } catch (error) {
      this.dispose()
      throw error
    }
  }

  get instances(): ModuleInstance[] {
    return this.plan.modules.map(({ instance }) => instance)
  }

  get bytes(): number {
    return this.storage.bytes + (this.neighbors?.bytes ?? 0)
  }

  /** Every kernel that a step may run, once. */
  get passes(): Kernel[] {
    return [...new Set(this.neighbors?.sorter?.sequence.kernels), ...this.stepper().kernels]
  }

  stepper(size = this.workgroupSize): Stepper {
    const ground = { plan: this.plan, globals: this.#globals, births: this.births, storage: this.storage }
    const stepper = this.#steppers.get(size) ?? new Stepper(this.backend, ground, this.neighbors, size ?? undefined)
    this.#steppers.set(size, stepper)
    return stepper
  }

  /** Fills the memory, keeping the named attributes that were written to it just before. */
  startKernel(names: readonly string[]): Kernel {
    const kept = names.flatMap(storedAs)
    const layout = new Map([...this.plan.layout].filter(([name]) => kept.includes(name)))
    return this.#populate(`start ${kept.join()}`, { storage: this.storage, indexOf: (id) => id, layout, implied: [] })
  }

  /** Fills the memory from the program before this one. */
  carryKernel({ plan, storage, neighbors }: Program): Kernel {
    const { layout, types } = this.plan
    const common = [...layout.keys()].filter((name) => types.get(name) === plan.types.get(name))
    const kept = new Map([...plan.layout].filter(([name]) => common.includes(name)))
    return this.#populate('carry', {
      storage,
      indexOf: (id) => neighbors?.idMap?.indexOf(id) ?? id,
      layout: kept,
      implied: common.filter((name) => !kept.has(name)),
    })
  }

  /** A slot of some particles, in id order. */
  read(slot: number, start: number, count: number): Promise<Float32Array> {
    return (this.neighbors?.idMap ?? this.storage).read(slot, start, count)
  }

  start(initial: readonly Data[], firstDead: number): void {
    const { sorting, layout } = this.plan
    // A write needs a state to start from if it must find ids, shares a lane, or only changes those who are not alive already.
    if (initial.some(({ name }) => name === 'alive' || sorting || layout.get(name)?.halves)) this.start([], 0)
    for (const data of initial) this.write(data)
    this.#run(this.startKernel(initial.map(({ name }) => name)), initial[0]?.count ?? 0, firstDead)
  }

  /** Continues from where `previous` is now. Ids from `firstDead` on are killed. */
  takeOver(previous: Program, firstDead: number): void {
    if (this.#ownsStorage || firstDead < this.plan.count) {
      previous.neighbors?.idMap?.update()
      this.#run(this.carryKernel(previous), previous.plan.count, firstDead)
    }
    // The kernel is bound to memory that is about to go.
    this.#kernels.get('carry')?.dispose()
    this.#kernels.delete('carry')
    if (!this.#ownsStorage) previous.#ownsStorage = false
    this.#ownsStorage = true
  }

  write({ name, values, count }: Data): void {
    if (!storedAs(name).every((each) => this.plan.layout.has(each))) {
      throw new Error(
        `<ComputeParticles>: write("${name}") was dropped, because the passes that are running have no memory for it.`,
      )
    }
    const upload = this.#upload
    upload.fill(values, sizeOfName(this.plan.types, name))
    const spec = (): KernelSpec => writeKernel(this.plan, this.#globals, this.storage, name, upload, this.#givenCount)
    this.#run(this.#kernel(`write ${name}`, spec), count)
    upload.clear()
  }

  dispose(): void {
    for (const kernel of this.#kernels.values()) kernel.dispose()
    this.births?.batches.dispose()
    this.#upload.dispose()
    this.reductions.dispose()
    this.neighbors?.dispose()
    for (const stepper of this.#steppers.values()) stepper.dispose()
    if (this.#ownsStorage) this.storage.dispose()
  }

  #run(kernel: Kernel, givenCount: number, firstDead = 0): void {
    this.#givenCount.value = givenCount
    this.#firstDead.value = firstDead
    this.backend.run([kernel])
    this.stepper().disturb()
  }

  #populate(key: string, from: Omit<Inheritance, 'count' | 'firstDead'>): Kernel {
    const inheritance = { ...from, count: this.#givenCount, firstDead: this.#firstDead }
    return this.#kernel(key, () => populateKernel(this.plan, this.#globals, this.storage, inheritance))
  }

  #kernel(key: string, describe: () => KernelSpec): Kernel {
    const kernel = this.#kernels.get(key) ?? this.backend.createKernel(describe())
    this.#kernels.set(key, kernel)
    return kernel
  }
}
