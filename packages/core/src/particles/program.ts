import { uniform } from 'three/tsl'
import type { Backend, Kernel, KernelSpec, Storage } from '../backends/backend.js'
import { MOST_STEPS } from '../engine/dispatch.js'
import { LANES, slotGroups } from '../engine/planner.js'
import { FloatTable } from '../shading/float-table.js'
import { BirthTable } from './birth-table.js'
import type { Blueprint } from './blueprint.js'
import { sizeOfName } from './data.js'
import type { Data } from './data.js'
import { populateKernel } from './kernels/populate.js'
import type { Inheritance } from './kernels/populate.js'
import { stepKernel } from './kernels/step.js'
import { tallyKernel } from './kernels/tally.js'
import { storedAs, writeKernel } from './kernels/write.js'
import type { Shared } from './shared.js'

/** Few enough to read back at once, and enough to keep a GPU busy counting. */
const PARTIAL_SUMS = 4096

function fitsSameStorage(a: Blueprint, b: Blueprint): boolean {
  const shape = (each: Blueprint): string =>
    JSON.stringify([
      each.count,
      slotGroups(each),
      [...each.layout].map(([name, place]) => [name, each.types.get(name), place]),
    ])
  return shape(a) === shape(b)
}

/** The memory and the kernels of one blueprint. */
export class Program {
  readonly blueprint: Blueprint
  readonly births: BirthTable
  readonly storage: Storage
  /** How many steps one dispatch can take. */
  readonly mostSteps: number
  readonly #backend: Backend
  readonly #shared: Shared
  readonly #kernels = new Map<string, Kernel>()
  readonly #upload = new FloatTable()
  readonly #givenCount = uniform(0, 'uint')
  readonly #firstDead = uniform(0, 'uint')
  #ownsStorage: boolean
  #sums: Storage | null = null
  workgroupSize: number | null = null

  /** Uses the memory of `reusable` when the layout allows, and owns it only after `takeOver`. */
  constructor(backend: Backend, shared: Shared, blueprint: Blueprint, reusable?: Program) {
    this.blueprint = blueprint
    this.births = new BirthTable(blueprint.emitters)
    const reused = reusable && fitsSameStorage(reusable.blueprint, blueprint) ? reusable.storage : null
    this.storage =
      reused ??
      backend.createStorage({
        count: blueprint.count,
        groups: slotGroups(blueprint),
        lanes: blueprint.lanes,
        drawn: true,
      })
    this.mostSteps = backend.loopsFreely ? MOST_STEPS : 1
    this.#ownsStorage = !reused
    this.#backend = backend
    this.#shared = shared
  }

  stepKernel(size = this.workgroupSize): Kernel {
    return this.#kernel(`step ${size}`, () =>
      stepKernel(this.blueprint, this.#shared, this.births, this.storage, {
        workgroupSize: size ?? undefined,
        loops: this.mostSteps > 1,
      }),
    )
  }

  /** Fills the memory, keeping the named attributes that were written to it just before. */
  startKernel(names: readonly string[]): Kernel {
    const kept = names.flatMap(storedAs)
    const layout = new Map([...this.blueprint.layout].filter(([name]) => kept.includes(name)))
    return this.#populate(`start ${kept.join()}`, { storage: this.storage, layout, implied: [] })
  }

  /** Fills the memory from the program before this one. */
  carryKernel({ blueprint, storage }: Program): Kernel {
    const { layout, types } = this.blueprint
    const shared = [...layout.keys()].filter((name) => types.get(name) === blueprint.types.get(name))
    const kept = new Map([...blueprint.layout].filter(([name]) => shared.includes(name)))
    return this.#populate('carry', { storage, layout: kept, implied: shared.filter((name) => !kept.has(name)) })
  }

  step(): void {
    this.#backend.run([this.stepKernel()])
  }

  start(initial: readonly Data[], firstDead: number): void {
    // Writing who is alive only changes those who are otherwise, so it needs a state to start from.
    if (initial.some(({ name }) => name === 'alive')) this.start([], 0)
    for (const data of initial) this.write(data)
    this.#run(this.startKernel(initial.map(({ name }) => name)), initial[0]?.count ?? 0, firstDead)
  }

  /** Continues from where `previous` is now. Ids from `firstDead` on are killed. */
  takeOver(previous: Program, firstDead: number): void {
    if (this.#ownsStorage || firstDead < this.blueprint.count) {
      this.#run(this.carryKernel(previous), previous.blueprint.count, firstDead)
    }
    // The kernel is bound to memory that is about to go.
    this.#kernels.get('carry')?.dispose()
    this.#kernels.delete('carry')
    if (!this.#ownsStorage) previous.#ownsStorage = false
    this.#ownsStorage = true
  }

  write({ name, values, count }: Data): void {
    if (!storedAs(name).every((each) => this.blueprint.layout.has(each))) {
      throw new Error(
        `<ComputeParticles>: write("${name}") was dropped, because the passes that are running have no memory for it.`,
      )
    }
    const size = sizeOfName(this.blueprint.types, name)
    const upload = this.#upload
    upload.reserve(count)
    for (let i = 0; i < count; i++) {
      for (let lane = 0; lane < size; lane++) upload.data[i * LANES + lane] = values[i * size + lane]!
    }
    upload.commit()
    const spec = (): KernelSpec =>
      writeKernel(this.blueprint, this.#shared, this.storage, name, upload, this.#givenCount)
    this.#run(this.#kernel(`write ${name}`, spec), count)
    upload.clear()
  }

  async countAlive(): Promise<number> {
    const { mortal, count } = this.blueprint
    if (!mortal || count === 0) return count
    const sums = (this.#sums ??= this.#backend.createStorage({
      count: Math.min(count, PARTIAL_SUMS),
      groups: [[0]],
      lanes: [1],
      drawn: false,
    }))
    this.#backend.run([this.#kernel('tally', () => tallyKernel(this.blueprint, this.#shared, this.storage, sums))])
    return (await sums.read(0, 0, sums.count)).reduce((sum, part) => sum + part, 0)
  }

  dispose(): void {
    for (const kernel of this.#kernels.values()) kernel.dispose()
    this.births.batches.dispose()
    this.#upload.dispose()
    this.#sums?.dispose()
    if (this.#ownsStorage) this.storage.dispose()
  }

  #run(kernel: Kernel, givenCount: number, firstDead = 0): void {
    this.#givenCount.value = givenCount
    this.#firstDead.value = firstDead
    this.#backend.run([kernel])
  }

  #populate(key: string, from: Omit<Inheritance, 'count' | 'firstDead'>): Kernel {
    const inheritance = { ...from, count: this.#givenCount, firstDead: this.#firstDead }
    return this.#kernel(key, () => populateKernel(this.blueprint, this.#shared, this.storage, inheritance))
  }

  #kernel(key: string, describe: () => KernelSpec): Kernel {
    const kernel = this.#kernels.get(key) ?? this.#backend.createKernel(describe())
    this.#kernels.set(key, kernel)
    return kernel
  }
}
