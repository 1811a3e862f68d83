import { If, uint, uniform } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Backend, DeviceArray, Kernel, Storage } from '../../gpu/backend.js'
import { KernelList } from '../../gpu/kernel-list.js'
import { bitsOf, sortableBits } from '../../gpu/primitives/sort-keys.js'
import type { ModuleSnapshot } from '../../module/snapshot.js'
import { slotsOf } from '../../state/registers.js'
import type { Registers } from '../../state/registers.js'
import type { Uint } from '../../tsl/dynamic.js'
import { GPU_INFINITY } from '../../tsl/vectors.js'
import { readParam } from '../attribute-reader.js'
import { loadParticle } from '../kernels/load.js'
import type { RadiusBound } from '../neighbor-loops.js'
import type { ParticlePlan, PlannedPass, Sorting } from '../plan.js'
import type { GlobalUniforms } from '../shared.js'
import { readerAt } from '../stage-scope.js'
import { CellGrid } from './cell-grid.js'
import type { Wrap } from './cell-grid.js'
import { countingSort } from './counting-sort.js'
import { findStarts, stableReorder } from './stable-reorder.js'

/** When nothing looks for neighbors and no size is given. */
const PLAIN_CELL_SIZE = 0.1
/** Cells are a little wider than the radius, or rounding would often add a fourth to each side of a search. */
const CELL_MARGIN = 1.001
const MIN_CELL_SIZE = 1e-20
/** Within a cell, `by` has this many bits of the key. */
const TIE_BITS = 8
/** The dead are spread over buckets of this many, so that they do not all wait for one counter. */
const DEAD_PER_BUCKET = 256
const SOURCES = new Map([
  ['speed', ['velocity']],
  ['life', ['age', 'lifetime']],
])

function reachNow({ instance }: ModuleSnapshot, reach: RadiusBound): number {
  return Math.min(Math.max(0, instance.derive('the radius of neighbors', reach, { infinite: true })), GPU_INFINITY)
}

/** Keeps the particles sorted in memory. It sorts only when a pass needs the order and something has upset it. */
export class SpatialSorter {
  readonly grid: CellGrid
  readonly sequence: KernelList
  /** Where each bucket's particles start. The dead come after the last. `null` if nothing looks for neighbors. */
  starts: DeviceArray<'uint'> | null = null
  /** Counts the changes of order, those from outside included. */
  version = 0
  readonly #plan: ParticlePlan
  readonly #globals: GlobalUniforms
  readonly #sorting: Sorting
  /** The attributes that the order follows. */
  readonly #sources: readonly string[]
  readonly #radii: { module: ModuleSnapshot; reach: RadiusBound; node: { value: number } }[] = []
  #isSorted = false

  constructor(backend: Backend, plan: ParticlePlan, globals: GlobalUniforms, storage: Storage, sorting: Sorting) {
    const { count, modules, layout } = plan
    const { module, searches } = sorting
    const by = (module?.variants.by ?? null) as string | null
    const byCell = by === null || searches.length > 0
    this.#plan = plan
    this.#globals = globals
    this.#sorting = sorting
    this.#sources = byCell ? ['position', 'age', 'lifetime'] : (SOURCES.get(by) ?? [by])
    this.grid = new CellGrid(
      byCell ? count : 0,
      modules.some(({ instance }) => instance.definition.wraps !== undefined),
    )

    const { buckets } = this.grid
    const byOf = (registers: Registers) => readParam(readerAt({ registers }), module!, 'by') as Node<'float'>
    const ordering = (live: (registers: Registers) => Uint, dead: (index: Uint) => Uint) => ({
      storage,
      slots: slotsOf(layout),
      keysOf: (indices: readonly Uint[]): Uint[] =>
        indices
          .map((index) => loadParticle(plan, globals, index, (slot) => storage.load(slot, index)))
          .map((registers, i) => {
            const key = dead(indices[i]!).toVar()
            If(registers.alive.and(this.grid.holds(registers.vec3('position'))), () => void key.assign(live(registers)))
            return key
          }),
    })
    const bucketOf = (registers: Registers): Uint => this.grid.bucketOf(registers.vec3('position'))

    this.sequence = new KernelList(backend, (sequence) => {
      if (!byCell) {
        const ordinal = (registers: Registers): Uint => sortableBits('float', bitsOf('float', byOf(registers)).toVar())
        stableReorder(
          sequence,
          ordering(ordinal, () => uint(2 ** 32 - 1)),
          32,
        )
      } else if (backend.workgroups && by === null && module?.variants.deterministic !== true) {
        const deadBucket = (index: Uint): Uint => index.div(uint(DEAD_PER_BUCKET)).add(uint(buckets))
        const all = buckets + Math.ceil(count / DEAD_PER_BUCKET)
        this.starts = countingSort(sequence, backend.workgroups, ordering(bucketOf, deadBucket), all)
      } else {
        const tieBits = by === null ? 0 : TIE_BITS
        const tieOf = (registers: Registers): Uint =>
          by === null ? uint(0) : uint(byOf(registers).clamp(0, 2 ** TIE_BITS - 1))
        const keyOf = (registers: Registers): Uint =>
          bucketOf(registers).shiftLeft(uint(tieBits)).bitOr(tieOf(registers))
        const bits = Math.ceil(Math.log2(buckets + 1)) + tieBits
        const keys = stableReorder(
          sequence,
          ordering(keyOf, () => uint(buckets * 2 ** tieBits)),
          bits,
        )
        if (searches.length > 0) this.starts = findStarts(sequence, keys, buckets, tieBits)
      }
    })
  }

  /** A uniform that follows a radius which the CPU works out. */
  radiusOf(module: ModuleSnapshot, reach: RadiusBound): Node<'float'> {
    const node = uniform(reachNow(module, reach))
    this.#radii.push({ module, reach, node })
    return node
  }

  disturb(): void {
    this.#isSorted = false
    this.version++
  }

  /** Takes note that a pass is about to run, and returns the kernels that must run before it. */
  around(pass: PlannedPass, givesBirth: boolean): readonly Kernel[] {
    const isNeeded = this.#isNeededBy(pass)
    if (isNeeded && this.#follow()) this.#isSorted = false
    const isDue = isNeeded && !this.#isSorted
    if (isDue) this.version++
    this.#isSorted = (this.#isSorted || isDue) && !givesBirth && !this.#sources.some((name) => pass.writes.has(name))
    return isDue ? this.sequence.kernels : []
  }

  #isNeededBy(pass: PlannedPass): boolean {
    const { module, searches } = this.#sorting
    const active = searches.filter((call) => call.module.instance.isActive)
    if (active.length > 0) return active.some((call) => pass.calls.includes(call))
    return pass === this.#plan.steps[0] && module?.instance.isActive === true
  }

  /** Brings the uniforms up to date with the modules' values, and returns whether the cells have changed. */
  #follow(): boolean {
    const { module: sorter, searches } = this.#sorting
    for (const { module, reach, node } of this.#radii) node.value = reachNow(module, reach)
    const radii = searches.flatMap(({ module, usage }) =>
      module.instance.isActive ? usage.radiusBounds.map((reach) => reachNow(module, reach) * CELL_MARGIN) : [],
    )
    const given = sorter?.instance.isActive ? Number(sorter.instance.values.cellSize) : 0
    const cellSize = Math.max(given, ...radii) || PLAIN_CELL_SIZE
    return this.grid.update(Math.max(cellSize, MIN_CELL_SIZE), this.#wrap())
  }

  #wrap(): Wrap | null {
    for (const { instance, variants } of this.#plan.modules) {
      const size = variants.where === null && instance.wrappedSize
      if (size) return { size, pose: this.#globals.tree.poseOf(instance).current }
    }
    return null
  }
}
