// Loops in which each particle meets every other.
import { atomicLoad, atomicStore, If, localId, uint, vec4, workgroupBarrier } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { plan } from '../engine/planner.js'
import type { Layout } from '../engine/planner.js'
import { valueAt } from '../particles/halves.js'
import { sharedArray, times } from '../primitives/workgroup.js'
import { For, lanesOf, lesser, typed } from '../shading/dynamic.js'
import type { Uint } from '../shading/dynamic.js'
import { isFiniteNode } from '../shading/vectors.js'

export interface Crowd {
  readonly count: number
  /** Where the attributes that the loop reads are in memory. */
  readonly layout: Layout
  readonly load: (slot: number, index: Uint) => Node<'vec4'>
  /** The index of the particle that is looking. */
  readonly self: Uint
  /** Is given each particle but that one. It may be called several times, for the same code in several places. */
  readonly meet: (index: Uint, layout: Layout, load: (slot: number) => Node<'vec4'>) => void
}

/** More gains little, and multiplies the time that a large callback takes to compile. */
const UNROLLED = 4

/** One whose position is NaN or infinite meets nobody. */
const isSomewhere = (layout: Layout, load: (slot: number) => Node<'vec4'>): Node<'bool'> =>
  isFiniteNode(valueAt(layout.get('position')!, load))

export function meetDirectly({ count, layout, load, self, meet }: Crowd): void {
  For(0, count, (index) => {
    If(index.notEqual(self).and(isSomewhere(layout, (slot) => load(slot, index))), () =>
      meet(index, layout, (slot) => load(slot, index)),
    )
  })
}

/** The crowd's attributes packed tightly, as they are in workgroup memory. */
export function tileLayout(layout: Layout): { layout: Layout; slots: number } {
  const packed = plan([...layout].map(([name, { size }]) => ({ name, size, read: true, written: 'never' })))
  return { layout: packed.layout, slots: packed.lanes.length }
}

/** The threads of a group each load one particle into workgroup memory, and then all meet all of those. */
export function meetInTiles({ count, layout, load, self, meet }: Crowd, size: number, name: string): void {
  const tile = tileLayout(layout)
  const memory = sharedArray<'vec4'>(name, 'vec4', tile.slots * size)
  // The last tile that held a lost particle, counted from 1.
  const tainted = sharedArray<'uint'>(`${name}Tainted`, 'uint', 1, true)(uint(0))
  const unrolled = size % UNROLLED === 0 ? UNROLLED : 1

  For(0, Math.ceil(count / size), (nth) => {
    const first = nth.mul(uint(size)).toVar()
    const source = lesser(first.add(localId.x), count - 1).toVar()
    const slots = times(tile.slots, () => vec4(0).toVar())
    for (const [attribute, to] of tile.layout) {
      const from = layout.get(attribute)!
      lanesOf(slots[to.slot]!, to.lane, to.size).assign(valueAt(from, (slot) => load(slot, source)))
    }
    workgroupBarrier()
    slots.forEach((slot, i) => void memory(localId.x.add(uint(i * size))).assign(slot))
    const number = nth.add(uint(1)).toVar()
    If(isSomewhere(tile.layout, (slot) => slots[slot]!).not(), () => void atomicStore(tainted, number))
    workgroupBarrier()

    const meetAt = (at: Uint): void => {
      const loaded = times(tile.slots, (slot) => memory(at.add(uint(slot * size))).toVar())
      meet(first.add(at), tile.layout, (slot) => loaded[slot]!)
    }
    const length = lesser(uint(count).sub(first), size).toVar()
    const isOther = (at: Uint): Node<'bool'> =>
      first
        .add(at)
        .notEqual(self)
        .and(isSomewhere(tile.layout, (slot) => memory(at.add(uint(slot * size)))))
    // Only the particle's own tile, the last, and a tainted one need a test for each element.
    If(
      length
        .equal(uint(size))
        .and(typed<'uint'>(atomicLoad(tainted)).notEqual(number))
        .and(self.sub(first).greaterThanEqual(uint(size))),
      () => For(0, size / unrolled, (at) => void times(unrolled, (i) => meetAt(at.mul(uint(unrolled)).add(uint(i))))),
    ).Else(() => For(0, length, (at) => void If(isOther(at), () => meetAt(at))))
  })
}
