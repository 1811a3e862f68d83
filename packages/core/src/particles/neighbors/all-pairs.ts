// All-pairs loops: direct from storage, or tiled through workgroup memory.
import { atomicLoad, atomicStore, If, localId, uint, vec4, workgroupBarrier } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { sharedArray } from '../../gpu/primitives/workgroup.js'
import { type Layout, planLayout } from '../../state/layout.js'
import { valueAt } from '../../state/value-at.js'
import { lanesOf, minUint, typed, type Uint, unroll } from '../../tsl/dynamic.js'
import { isFiniteNode } from '../../tsl/finite.js'
import { For } from '../../tsl/for-loop.js'

export interface PairQuery {
  readonly count: number
  /** Where the attributes that the loop reads are in memory. */
  readonly layout: Layout
  readonly load: (slot: number, index: Uint) => Node<'vec4'>
  /** The index of the query particle. */
  readonly self: Uint
  /** Emits the code for one other particle. Unrolling calls it several times. */
  readonly meet: (index: Uint, layout: Layout, load: (slot: number) => Node<'vec4'>) => void
}

/** The unroll factor. A higher one gains little, and multiplies the time that a large callback takes to compile. */
const UNROLLED = 4

/** A particle whose position is NaN or infinite is skipped. */
const hasFinitePosition = (layout: Layout, load: (slot: number) => Node<'vec4'>): Node<'bool'> =>
  isFiniteNode(valueAt(layout.get('position')!, load))

export function visitDirectly({ count, layout, load, self, meet }: PairQuery): void {
  For(0, count, (index) => {
    If(index.notEqual(self).and(hasFinitePosition(layout, (slot) => load(slot, index))), () =>
      meet(index, layout, (slot) => load(slot, index)),
    )
  })
}

/** The attributes that the loop reads, packed tightly as they are in workgroup memory. */
export function tileLayout(layout: Layout): { layout: Layout; slots: number } {
  const packed = planLayout([...layout].map(([name, { size }]) => ({ name, size, read: true, written: 'never' })))
  return { layout: packed.layout, slots: packed.lanes.length }
}

/** N-body tiling: each thread loads one particle into workgroup memory, and then every thread visits the whole tile. */
export function visitInTiles({ count, layout, load, self, meet }: PairQuery, size: number, name: string): void {
  const tile = tileLayout(layout)
  const memory = sharedArray<'vec4'>(name, 'vec4', tile.slots * size)
  // The last tile that held a non-finite position, counted from 1.
  const tainted = sharedArray<'uint'>(`${name}Tainted`, 'uint', 1, true)(uint(0))
  const unrolled = size % UNROLLED === 0 ? UNROLLED : 1

  For(0, Math.ceil(count / size), (nth) => {
    const first = nth.mul(uint(size)).toVar()
    const source = minUint(first.add(localId.x), count - 1).toVar()
    const slots = unroll(tile.slots, () => vec4(0).toVar())
    for (const [attribute, to] of tile.layout) {
      const from = layout.get(attribute)!
      lanesOf(slots[to.slot]!, to.lane, to.size).assign(valueAt(from, (slot) => load(slot, source)))
    }
    workgroupBarrier()
    slots.forEach((slot, i) => void memory(localId.x.add(uint(i * size))).assign(slot))
    const number = nth.add(uint(1)).toVar()
    If(hasFinitePosition(tile.layout, (slot) => slots[slot]!).not(), () => void atomicStore(tainted, number))
    workgroupBarrier()

    const meetAt = (at: Uint): void => {
      const loaded = unroll(tile.slots, (slot) => memory(at.add(uint(slot * size))).toVar())
      meet(first.add(at), tile.layout, (slot) => loaded[slot]!)
    }
    const length = minUint(uint(count).sub(first), size).toVar()
    const isOther = (at: Uint): Node<'bool'> =>
      first
        .add(at)
        .notEqual(self)
        .and(hasFinitePosition(tile.layout, (slot) => memory(at.add(uint(slot * size)))))
    // Only the particle's own tile, the last, and a tainted one need a test for each element.
    const isFullAndFinite = length.equal(uint(size)).and(typed<'uint'>(atomicLoad(tainted)).notEqual(number))
    If(isFullAndFinite.and(self.sub(first).greaterThanEqual(uint(size))), () => {
      For(0, size / unrolled, (at) => void unroll(unrolled, (i) => meetAt(at.mul(uint(unrolled)).add(uint(i)))))
    }).Else(() => For(0, length, (at) => void If(isOther(at), () => meetAt(at))))
  })
}
