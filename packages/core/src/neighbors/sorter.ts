import { If, uint, uniform } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Backend, DeviceArray, Kernel, Storage } from '../backends/backend.js'
import type { Mounted } from '../module/mounted.js'
import type { Blueprint, PlannedPass, Sorting } from '../particles/blueprint.js'
import { loadParticle } from '../particles/kernels/load.js'
import type { Reach } from '../particles/others.js'
import { slotsOf } from '../particles/registers.js'
import type { Registers } from '../particles/registers.js'
import type { Shared } from '../particles/shared.js'
import { viewAt } from '../particles/stage.js'
import { readParam } from '../particles/view.js'
import { Sequence } from '../primitives/sequence.js'
import { bitsOf, ordinalOf } from '../primitives/sort-keys.js'
import type { Uint } from '../shading/dynamic.js'
import { ENDLESS } from '../shading/vectors.js'
import { CellGrid } from './cell-grid.js'
import type { Wrap } from './cell-grid.js'
import { countingOrder } from './counting-order.js'
import { findStarts, stableOrder } from './stable-order.js'

/** When nothing looks for neighbors and no size is given. */
const PLAIN_CELL_SIZE = 0.1
/** Cells are a little wider than the radius, or rounding would often add a fourth to each side of a search. */
const CELL_MARGIN = 1.001
const LEAST_CELL_SIZE = 1e-20
/** Within a cell, `by` has this many bits of the key. */
const TIE_BITS = 8
/** The dead are spread over buckets of this many, so that they do not all wait for one counter. */
const DEAD_PER_BUCKET = 256
const SOURCES = new Map([
  ['speed', ['velocity']],
  ['life', ['age', 'lifetime']],
])

function reachNow({ instance }: Mounted, reach: Reach): number {
  return Math.min(Math.max(0, instance.derive('the radius of neighbors', reach, { infinite: true })), ENDLESS)
}

/** Keeps the particles sorted in memory. It sorts only when a pass needs the order and something has upset it. */
export class Sorter {
  readonly grid: CellGrid
  readonly sequence: Sequence
  /** Where each bucket's particles start. The dead come after the last. `null` if nothing looks for neighbors. */
  starts: DeviceArray<'uint'> | null = null
  /** Counts the changes of order, those from outside included. */
  version = 0
  readonly #blueprint: Blueprint
  readonly #shared: Shared
  readonly #sorting: Sorting
  /** The attributes that the order follows. */
  readonly #sources: readonly string[]
  readonly #radii: { module: Mounted; reach: Reach; node: { value: number } }[] = []
  #isSorted = false

  constructor(backend: Backend, blueprint: Blueprint, shared: Shared, storage: Storage, sorting: Sorting) {
    const { count, modules, layout } = blueprint
    const { module, searches } = sorting
    const by = (module?.variants.by ?? null) as string | null
    const byCell = by === null || searches.length > 0
    this.#blueprint = blueprint
    this.#shared = shared
    this.#sorting = sorting
    this.#sources = byCell ? ['position', 'age', 'lifetime'] : (SOURCES.get(by) ?? [by])
    this.grid = new CellGrid(
      byCell ? count : 0,
      modules.some(({ instance }) => instance.definition.wraps !== undefined),
    )

    const { buckets } = this.grid
    const byOf = (registers: Registers) => readParam(viewAt({ registers }), module!, 'by') as Node<'float'>
    const ordering = (live: (registers: Registers) => Uint, dead: (index: Uint) => Uint) => ({
      storage,
      slots: slotsOf(layout),
      keysOf: (indices: readonly Uint[]): Uint[] =>
        indices
          .map((index) => loadParticle(blueprint, shared, index, (slot) => storage.load(slot, index)))
          .map((registers, i) => {
            const key = dead(indices[i]!).toVar()
            If(registers.alive.and(this.grid.holds(registers.vec3('position'))), () => void key.assign(live(registers)))
            return key
          }),
    })
    const bucketOf = (registers: Registers): Uint => this.grid.bucketOf(registers.vec3('position'))

    this.sequence = new Sequence(backend, (sequence) => {
      if (!byCell) {
        const ordinal = (registers: Registers): Uint => ordinalOf('float', bitsOf('float', byOf(registers)).toVar())
        stableOrder(
          sequence,
          ordering(ordinal, () => uint(2 ** 32 - 1)),
          32,
        )
      } else if (backend.workgroups && by === null && module?.variants.deterministic !== true) {
        const grave = (index: Uint): Uint => index.div(uint(DEAD_PER_BUCKET)).add(uint(buckets))
        const all = buckets + Math.ceil(count / DEAD_PER_BUCKET)
        this.starts = countingOrder(sequence, backend.workgroups, ordering(bucketOf, grave), all)
      } else {
        const tieBits = by === null ? 0 : TIE_BITS
        const tieOf = (registers: Registers): Uint =>
          by === null ? uint(0) : uint(byOf(registers).clamp(0, 2 ** TIE_BITS - 1))
        const keyOf = (registers: Registers): Uint =>
          bucketOf(registers).shiftLeft(uint(tieBits)).bitOr(tieOf(registers))
        const bits = Math.ceil(Math.log2(buckets + 1)) + tieBits
        const keys = stableOrder(
          sequence,
          ordering(keyOf, () => uint(buckets * 2 ** tieBits)),
          bits,
        )
        if (searches.length > 0) this.starts = findStarts(sequence, keys, buckets, tieBits)
      }
    })
  }

  /** A uniform that follows a radius which the CPU works out. */
  radiusOf(module: Mounted, reach: Reach): Node<'float'> {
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
    return pass === this.#blueprint.steps[0] && module?.instance.isActive === true
  }

  /** Brings the uniforms up to date with the modules' values, and returns whether the cells have changed. */
  #follow(): boolean {
    const { module: sorter, searches } = this.#sorting
    for (const { module, reach, node } of this.#radii) node.value = reachNow(module, reach)
    const radii = searches.flatMap(({ module, usage }) =>
      module.instance.isActive ? usage.reaches.map((reach) => reachNow(module, reach) * CELL_MARGIN) : [],
    )
    const given = sorter?.instance.isActive ? Number(sorter.instance.values.cellSize) : 0
    const cellSize = Math.max(given, ...radii) || PLAIN_CELL_SIZE
    return this.grid.update(Math.max(cellSize, LEAST_CELL_SIZE), this.#wrap())
  }

  #wrap(): Wrap | null {
    for (const { instance, variants } of this.#blueprint.modules) {
      const size = variants.where === null && instance.wrappedSize
      if (size) return { size, pose: this.#shared.tree.poseOf(instance).current }
    }
    return null
  }
}
