import { If, uint, uniform } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { accessOf } from '../../compiler/access.js'
import type { DerivedResource, PassList } from '../../compiler/pass-list.js'
import type { DeviceArray } from '../../gpu/backend.js'
import { Capacity } from '../../gpu/capacity.js'
import { KernelList } from '../../gpu/kernel-list.js'
import { sortableFloat } from '../../gpu/primitives/sort-keys.js'
import type { ModuleSnapshot } from '../../module/snapshot.js'
import { wrappedSizeOf } from '../../module/wraps.js'
import { scalarOf } from '../../params/filter.js'
import { slotsOf } from '../../state/registers.js'
import type { Uint } from '../../tsl/dynamic.js'
import { shaderInput } from '../../tsl/inputs.js'
import { GPU_INFINITY } from '../../tsl/vectors.js'
import { scopeOf } from '../attribute-reader.js'
import { ORDER, PARTICLES } from '../attributes.js'
import type { RadiusBound } from '../neighbor-loops.js'
import type { ParticleRegisters } from '../particle-registers.js'
import type { PlannedPass, Sorting } from '../plan.js'
import type { ParticlePool } from '../pool.js'
import { bucketsOf, DEAD_PER_BUCKET } from './buckets.js'
import { CellGrid, type Wrap } from './cell-grid.js'
import { countingSort } from './counting-sort.js'
import { findStarts, stableReorder } from './stable-reorder.js'

/** When nothing looks for neighbors and no size is given. */
const PLAIN_CELL_SIZE = 0.1
/** Cells are a little wider than the radius, or rounding would often add a fourth to each side of a search. */
const CELL_MARGIN = 1.001
const MIN_CELL_SIZE = 1e-20
/** Within a cell, `by` has this many bits of the key. */
const TIE_BITS = 8

const SOURCES = new Map([
  ['speed', ['velocity']],
  ['life', ['age', 'lifetime']],
])

function reachNow({ instance }: ModuleSnapshot, reach: RadiusBound): number {
  return Math.min(Math.max(0, instance.derive('the radius of neighbors', reach, { infinite: true })), GPU_INFINITY)
}

/** The particles' order in memory, and where each cell starts in it. */
export class SpatialSorter implements DerivedResource {
  readonly domain = PARTICLES
  readonly grid: CellGrid
  readonly sequence: KernelList
  /** Where each bucket's particles start. The dead come after the last. `null` if nothing looks for neighbors. */
  starts: DeviceArray<'uint'> | null = null

  /** How far one instance's buckets are from the next one's. */
  stride = 0
  readonly #pool: ParticlePool
  readonly #sorting: Sorting
  /** The attributes that the order follows. */
  readonly sources: readonly string[]
  /** The modules of the simulation that is running the shaders. */
  readonly #running: { value: readonly ModuleSnapshot[] }

  constructor(pool: ParticlePool, sorting: Sorting) {
    const { backend, plan, storage, instances } = pool
    const { count, modules, layout } = plan
    const { byCell, canWrap, cells: buckets, all } = bucketsOf(plan)
    this.#running = shaderInput({ value: modules })
    const { module, searches } = sorting
    const by = module?.sort?.by ?? null

    this.#pool = pool
    this.#sorting = sorting
    this.sources = byCell ? ['position', 'age', 'lifetime'] : (SOURCES.get(by!) ?? [by!])
    this.grid = new CellGrid(buckets, canWrap, plan.plane !== undefined)
    // Each instance has buckets of its own, so that its particles stay together and meet no others.
    const total = (each: number): Capacity => instances?.slots.map((slots) => slots * each) ?? new Capacity(each)
    const byOf = (registers: ParticleRegisters) => scalarOf(scopeOf(registers.read, module!, 'by'), by!)
    const ordering = (live: (registers: ParticleRegisters) => Uint, dead: (index: Uint) => Uint, perInstance = 0) => ({
      storage,
      slots: slotsOf(layout),
      keysOf: (indices: readonly Uint[]): Uint[] =>
        indices
          .map((index) => pool.load(index))
          .map((registers, i) => {
            const { instance } = registers
            const key = dead(instance ? indices[i]!.sub(instance.first) : indices[i]!).toVar()
            If(registers.alive.and(this.grid.holds(registers.vec3('position'))), () => void key.assign(live(registers)))
            return instance && perInstance ? key.add(instance.slot.mul(uint(perInstance))).toVar() : key
          }),
    })
    const bucketOf = (registers: ParticleRegisters): Uint => this.grid.bucketOf(registers.vec3('position'))

    this.sequence = new KernelList(backend, (sequence) => {
      const { workgroups } = sequence.backend
      if (!byCell) {
        const byValue = ordering(
          (registers) => sortableFloat(byOf(registers)),
          () => uint(2 ** 32 - 1),
        )
        stableReorder(sequence, byValue, 32, instances ? count : undefined)
      } else if (workgroups && by === null && module?.sort?.deterministic !== true) {
        const deadBucket = (index: Uint): Uint => index.div(uint(DEAD_PER_BUCKET)).add(uint(buckets))
        this.stride = all
        this.starts = countingSort(sequence, workgroups, ordering(bucketOf, deadBucket, all), total(all))
      } else {
        const tieBits = by === null ? 0 : TIE_BITS
        const tieOf = (registers: ParticleRegisters): Uint =>
          by === null ? uint(0) : uint(byOf(registers).clamp(0, 2 ** TIE_BITS - 1))
        const keyOf = (registers: ParticleRegisters): Uint =>
          bucketOf(registers).shiftLeft(uint(tieBits)).bitOr(tieOf(registers))
        this.stride = buckets + 1
        const used = total(this.stride)
        const bits = Math.ceil(Math.log2(used.max)) + tieBits
        const byKey = ordering(keyOf, () => uint(buckets * 2 ** tieBits), this.stride * 2 ** tieBits)
        const keys = stableReorder(sequence, byKey, bits)
        if (searches.length > 0) this.starts = findStarts(sequence, keys, used, tieBits)
      }
    })
  }

  /** A uniform that follows a radius which the CPU works out. */
  radiusOf(module: ModuleSnapshot, reach: RadiusBound): Node<'float'> {
    return uniform(0).onObjectUpdate(() => reachNow(this.#running.value[module.ordinal]!, reach))
  }

  refresh(list: PassList): void {
    list.enqueue(this.sequence.kernels)
    list.invalidate(accessOf(PARTICLES, { writes: [ORDER] }))
  }

  /** A pass needs the order if it searches. Where none does, the step's first pass does. */
  isNeededBy(pass: PlannedPass): boolean {
    const { module, searches } = this.#sorting
    const active = searches.filter((call) => call.module.instance.isActive)
    if (active.length > 0) return active.some((call) => pass.calls.includes(call))
    return pass === this.#pool.plan.steps[0] && module?.instance.isActive === true
  }

  /** Also brings the uniforms up to date with the modules' values. */
  inputs(): readonly unknown[] {
    const { module: sorter, searches } = this.#sorting

    const radii = searches.flatMap(({ module, usage }) =>
      module.instance.isActive ? usage.radiusBounds.map((reach) => reachNow(module, reach) * CELL_MARGIN) : [],
    )
    const given = sorter?.instance.isActive ? (sorter.instance.sort?.cellSize ?? 0) : 0
    const cellSize = Math.max(given, ...radii) || PLAIN_CELL_SIZE
    this.grid.update(Math.max(cellSize, MIN_CELL_SIZE), this.#wrap())
    return [this.grid.setting]
  }

  #wrap(): Wrap | null {
    for (const { instance, variants } of this.#pool.plan.modules) {
      const size = variants.where === null && wrappedSizeOf(instance)
      if (size) return { size, pose: this.#pool.globals.tree.poseOf(instance).current }
    }
    return null
  }
}
