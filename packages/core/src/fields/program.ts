import { float, If, int, uniform } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Backend, Kernel, Storage } from '../gpu/backend.js'
import { FloatTable } from '../gpu/float-table.js'
import { countOf } from '../module/counts.js'
import type { Pace } from '../module/definition.js'
import type { ModuleInstance } from '../module/instance.js'
import type { Compiled } from '../runtime/runtime.js'
import { sizeOf } from '../state/attributes.js'
import { loadSlots } from '../state/registers.js'
import type { Data } from '../state/transfer.js'
import { convert, lanesOf, padded, typed } from '../tsl/dynamic.js'
import { runCellCall } from './cell-scope.js'
import type { CellScope, FieldShared } from './cell-scope.js'
import type { Coord } from './grid.js'
import type { FieldPlan } from './plan.js'

/** The memory and the kernels of one field's blueprint. */
export class FieldProgram implements Compiled {
  readonly backend: Backend
  readonly plan: FieldPlan
  readonly storage: Storage
  readonly passes: readonly Kernel[]
  readonly workgroupSize = null
  /** One for each group of slots, so that none binds more than a device allows. */
  readonly starts: readonly Kernel[]
  readonly #globals: FieldShared
  readonly #writers = new Map<string, Kernel>()
  readonly #upload = new FloatTable()
  readonly #uploaded = uniform(0, 'uint')

  constructor(backend: Backend, globals: FieldShared, plan: FieldPlan) {
    const { grid, groups, lanes, passes, starts } = plan
    this.backend = backend
    this.plan = plan
    this.#globals = globals
    this.storage = backend.createStorage({
      count: grid.count,
      groups,
      lanes,
      drawn: false,
      doubled: true,
      tight: true,
      width: grid.size[0],
    })
    this.passes = passes.map(({ name, calls, reads, writes, gathers }) =>
      this.#kernel(name, { reads, writes, gathers }, (scope) => calls.forEach((call) => runCellCall(scope, call))),
    )
    this.starts = groups.map((group) =>
      this.#kernel(
        'start',
        { reads: [], writes: this.#channelsIn(group), gathers: [] },
        (scope) => starts.forEach((call) => runCellCall(scope, call)),
        true,
      ),
    )
  }

  get instances(): ModuleInstance[] {
    return this.plan.modules.map(({ instance }) => instance)
  }

  get bytes(): number {
    return this.storage.bytes
  }

  load(name: string, index: Node<'uint'>): Node {
    const { layout, types } = this.plan
    const { slot, lane, size } = layout.get(name)!
    return convert(types.get(name)!, lanesOf(this.storage.load(slot, index), lane, size))
  }

  /** The kernels of one substep, with each loop as often as it is to run now. */
  substep(pace: Pace): Kernel[] {
    const { passes } = this.plan
    return passes.flatMap((pass, i) => {
      const { loop } = pass
      if (!loop) return [this.passes[i]!]
      if (passes[i - 1]?.loop === loop) return []
      const together = this.passes.filter((_kernel, j) => passes[j]!.loop === loop)
      loop.times.value = countOf(loop.module.instance, 'repeats', loop.formula, pace)
      return Array.from({ length: loop.times.value }, () => together).flat()
    })
  }

  /** Takes over the channels that both have, from the nearest cell if the size differs. */
  inherit(previous: FieldProgram): void {
    const { grid, types, groups } = this.plan
    const old = previous.plan
    for (const group of groups) {
      const kept = this.#channelsIn(group).filter((name) => old.types.get(name) === types.get(name))
      if (kept.length === 0) continue
      const kernel = this.#kernel('carry', { reads: [], writes: kept, gathers: [] }, (scope) => {
        const coord = scope.coord.map((each, axis) =>
          int(
            float(each)
              .add(0.5)
              .mul(old.grid.size[axis]! / grid.size[axis]!),
          ),
        )
        const index = old.grid.indexOf(coord as unknown as Coord)
        for (const name of kept) typed<'float'>(scope.own(name)).assign(typed<'float'>(previous.load(name, index)))
      })
      this.backend.run([kernel])
      kernel.dispose()
    }
  }

  write({ name, values, count }: Data): void {
    const { types } = this.plan
    const type = types.get(name)
    if (!type)
      throw new Error(
        `<ComputeField>: write("${name}") was dropped, because the passes that are running have no memory for it.`,
      )
    const kernel =
      this.#writers.get(name) ??
      this.#kernel('write', { reads: [], writes: [name], gathers: [] }, (scope) => {
        const given = (): Node<'float'> =>
          typed(convert(type, lanesOf(this.#upload.load(scope.index), 0, sizeOf(type))))
        If(scope.index.lessThan(this.#uploaded), () => void typed<'float'>(scope.own(name)).assign(given()))
      })
    this.#writers.set(name, kernel)
    this.#upload.fill(values, sizeOf(type))
    this.#uploaded.value = count
    this.backend.run([kernel])
    this.#upload.clear()
  }

  dispose(): void {
    for (const each of [...this.passes, ...this.starts, ...this.#writers.values(), this.#upload, this.storage])
      each.dispose()
  }

  #channelsIn(slots: readonly number[]): string[] {
    return [...this.plan.layout].flatMap(([name, { slot }]) => (slots.includes(slot) ? [name] : []))
  }

  /** `isFresh` starts every channel from zero. */
  #kernel(
    name: string,
    touched: Record<'reads' | 'writes' | 'gathers', Iterable<string>>,
    body: (scope: CellScope) => void,
    isFresh = false,
  ): Kernel {
    const { grid, layout, types, lanes } = this.plan
    const slotsOf = (names: Iterable<string>): number[] => [
      ...new Set([...names].map((each) => layout.get(each)!.slot)),
    ]
    const writes = slotsOf(touched.writes)
    const loads = isFresh ? [] : slotsOf([...touched.reads, ...touched.writes])
    return this.backend.createKernel({
      name,
      target: this.storage,
      writes,
      gathers: slotsOf(touched.gathers),
      body: (index, store) => {
        const loaded = loadSlots(loads, (slot) => this.storage.load(slot, index))
        const variables = new Map(
          [...layout].map(([each, { slot, lane, size }]) => {
            const source = loaded.get(slot)
            return [each, convert(types.get(each)!, source ? lanesOf(source, lane, size) : 0).toVar()] as const
          }),
        )
        body({
          grid,
          index,
          globals: this.#globals,
          rows: this.storage.rows,
          coord: grid.coordOf(index, this.storage.rows),
          own: (each) => variables.get(each)!,
          other: (each, at) => this.load(each, at),
        })
        for (const slot of writes) {
          const parts = this.#channelsIn([slot]).map((each) =>
            layout.get(each)!.size === 1 ? convert('float', variables.get(each)!) : variables.get(each)!,
          )
          store(slot, padded(parts, lanes[slot]!))
        }
      },
    })
  }
}
