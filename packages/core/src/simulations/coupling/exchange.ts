import { If, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { FieldProgram } from '../../fields/program.js'
import type { DeviceArray, Kernel } from '../../gpu/backend.js'
import { KernelList } from '../../gpu/kernel-list.js'
import { SUM_LIMIT } from '../../gpu/primitives/fixed-point-sums.js'
import { reduce } from '../../gpu/primitives/reduce.js'
import { scatterAdd, type ScatterSpec } from '../../gpu/primitives/scatter-add.js'
import { placeOfRecord } from '../../particles/enclosing-field.js'
import type { ParticlePool } from '../../particles/pool.js'
import { sizeOf } from '../../state/attributes.js'
import { slotsOf } from '../../state/registers.js'
import { convert, padded, typed, type Uint } from '../../tsl/dynamic.js'
import { isFiniteNode } from '../../tsl/finite.js'

type ByChannel<Value> = readonly (readonly [Value, channel: string])[]

/** The kernels between one field program and one particle program. */
export class Exchange {
  readonly field: FieldProgram
  readonly #pool: ParticlePool
  readonly #lists: KernelList[] = []
  readonly #copying: KernelList
  readonly #depositing: KernelList
  readonly #checking: KernelList
  /** For each record, the largest sum that a cell has had in one step. */
  readonly #largest: [DeviceArray<'float'>, string][] = []

  constructor(
    field: FieldProgram,
    pool: ParticlePool,
    copies: ByChannel<DeviceArray<'vec4'>>,
    records: ByChannel<string>,
  ) {
    const { grid, types } = field.plan
    this.field = field
    this.#pool = pool
    const listOf = (describe: (sequence: KernelList) => void): KernelList =>
      this.#lists[this.#lists.push(new KernelList(pool.backend, describe)) - 1]!
    try {
      this.#copying = listOf((sequence) => {
        for (const [copy, channel] of copies)
          sequence.fill(`field: copy ${channel}`, copy, (cell) =>
            padded([field.load(channel, cell)], sizeOf(types.get(channel)!)),
          )
      })
      const peaks: DeviceArray<'float'>[] = []
      this.#depositing = listOf((sequence) => {
        for (const [record, channel] of records) {
          const components = sizeOf(types.get(channel)!)
          const entryAt = (index: Uint) => this.#entryAt(record, components, index)
          const sums = scatterAdd(sequence, { count: pool.plan.count, size: grid.size, components, entryAt })
          sequence.add(field.createAddition(channel, (cell) => sums.load(cell)))
          const peak = sequence.array('float', grid.count)
          sequence.fill('field: peaks', peak, (cell) => {
            const { x, y, z, w } = sums.load<'vec4'>(cell).abs().toVar()
            return peak.load<'float'>(cell).max(x.max(y)).max(z.max(w))
          })
          peaks.push(peak)
        }
        if (records.length > 0) sequence.add(this.#createClear(records.map(([record]) => record)))
      })
      this.#checking = listOf((sequence) => {
        for (const [i, [, channel]] of records.entries()) {
          this.#largest.push([sequence.array('float', 1), channel])
          reduce(sequence, 'max', grid.count, (cell) => peaks[i]!.load(cell), this.#largest[i]![0])
        }
      })
    } catch (error) {
      this.dispose()
      throw error
    }
  }

  copy(): void {
    if (this.#copying.kernels.length > 0) this.#copying.run()
  }

  deposit(): void {
    if (this.#largest.length === 0) return
    this.#depositing.run()
    this.field.passList.invalidate()
  }

  async overflows(): Promise<string[]> {
    if (this.#largest.length > 0) this.#checking.run()
    const found = await Promise.all(
      this.#largest.map(async ([array, channel]) => ((await array.read())[0]! >= SUM_LIMIT ? [channel] : [])),
    )
    return found.flat()
  }

  dispose(): void {
    for (const list of this.#lists) list.dispose()
  }

  /** What is not finite, or is outside a field that does not wrap, counts for nothing. */
  #entryAt(record: string, components: number, index: Uint): ReturnType<ScatterSpec['entryAt']> {
    const { grid } = this.field.plan
    const registers = this.#pool.load(index, {
      slots: slotsOf(this.#pool.plan.layout, [record, placeOfRecord(record)]),
    })
    const [size, given] = [vec3(...grid.size), padded([registers.get(record)], components).toVar()]
    const place = registers
      .vec3(placeOfRecord(record))
      .mul(vec3(1, 1, grid.dimensions - 2))
      .toVar()
    const { x, y, z } = place.add(0.5).sub(size.mul(0.5)).abs().sub(size.mul(0.5)).toVar()
    const isSound = isFiniteNode(place).and(isFiniteNode(given.xyz)).and(isFiniteNode(given.w))
    const wraps = grid.edges === 'wrap'
    const [point, value] = [vec3(0).toVar(), vec4(0).toVar()]
    If(wraps ? isSound : isSound.and(x.max(y).max(z).lessThanEqual(0)), () => {
      point.assign(wraps ? place.mod(size).clamp(vec3(0), size) : place.clamp(vec3(0), size.sub(1)))
      value.assign(given.clamp(-(2 ** 100), 2 ** 100))
    })
    return { point, value }
  }

  #createClear(records: readonly string[]): Kernel {
    const [pool, { layout, types }] = [this.#pool, this.#pool.plan]
    const writes = slotsOf(layout, records)
    return pool.backend.createKernel({
      name: 'field: clear records',
      target: pool.storage,
      writes,
      body(index, store) {
        const registers = pool.load(index, { slots: writes })
        for (const record of records)
          registers.get(record).assign(typed<'float'>(convert(types.get(record)!, 0)) as Node)
        for (const slot of writes) store(slot, registers.pack(layout, slot))
      },
    })
  }
}
