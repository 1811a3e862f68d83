import { atomicAdd, atomicLoad, atomicStore, If, uint, workgroupBarrier } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray, Workgroups } from '../backends/backend.js'
import { scan } from '../primitives/scan.js'
import type { Sequence } from '../primitives/sequence.js'
import { groupSize, sharedArray } from '../primitives/workgroup.js'
import { lesser, typed } from '../shading/dynamic.js'
import type { Uint } from '../shading/dynamic.js'
import type { Ordering } from './stable-order.js'

/** Fewer elements than this do not keep the counters busy enough to repay three barriers. */
const CROWDED = 2 ** 16

/**
 * Adds each real thread to its key's counter, and returns its rank there. Particles that were sorted a step ago share
 * their keys with others of their group, so they count in workgroup memory first, and one adds the total for all.
 */
function enroll(size: number, counter: Uint, key: Uint, isReal: Node<'bool'>): Uint {
  // Each key has one seat. If several keys want it, the last to write keeps it and the others go alone.
  const seat = key.mod(uint(size)).toVar()
  const holder = sharedArray<'uint'>('holder', 'uint', size, true)(seat)
  const tally = sharedArray<'uint'>('tally', 'uint', size, true)(seat)
  atomicStore(holder, key)
  workgroupBarrier()

  const isSeated = typed<'uint'>(atomicLoad(holder)).equal(key).and(isReal).toVar()
  const rank = uint(0).toVar()
  If(isSeated, () => void rank.assign(typed<'uint'>(atomicAdd(tally, uint(1)))))
  workgroupBarrier()

  const base = uint(0).toVar()
  If(isReal.and(rank.equal(uint(0))), () => {
    const joining = uint(1).toVar()
    If(isSeated, () => void joining.assign(typed<'uint'>(atomicLoad(tally))))
    base.assign(typed<'uint'>(atomicAdd(counter, joining)))
    If(isSeated, () => void atomicStore(holder, base))
  })
  workgroupBarrier()

  If(isSeated, () => void base.assign(typed<'uint'>(atomicLoad(holder))))
  return rank.add(base).toVar()
}

/**
 * The fastest way to reorder a storage, for keys below `buckets`. Elements with the same key end up in any order.
 * Returns where each key's elements start.
 */
export function countingOrder(
  sequence: Sequence,
  workgroups: Workgroups,
  { storage, keyOf }: Ordering,
  buckets: number,
): DeviceArray<'uint'> {
  const { count } = storage
  const counts = sequence.array('uint', buckets + 1)
  const starts = sequence.array('uint', buckets + 1)
  // A note is an element's key and above that its rank. Of the rare rank that does not fit, the excess is kept apart.
  const notes = sequence.array('uint', count)
  const excesses = sequence.array('uint', count)
  const keyBits = Math.ceil(Math.log2(buckets))
  const tooHigh = 2 ** (32 - keyBits) - 1

  const size = groupSize(workgroups)
  const groups = Math.ceil(count / size)
  const body = (group: Uint, thread: Uint): void => {
    // Backward: the pass before has left the end in the cache, and the scatter then finds the start there.
    const index = uint(Math.max(0, groups - 1))
      .sub(group)
      .mul(uint(size))
      .add(thread)
      .toVar()
    const isReal = index.lessThan(uint(count)).toVar()
    const key = keyOf(lesser(index, Math.max(0, count - 1)).toVar()).toVar()
    const counter = workgroups.atomic(counts, key)
    const rank =
      count < CROWDED ? typed<'uint'>(atomicAdd(counter, uint(isReal))).toVar() : enroll(size, counter, key, isReal)
    If(isReal, () => {
      workgroups.element(notes, index).assign(lesser(rank, tooHigh).shiftLeft(uint(keyBits)).bitOr(key))
      If(
        rank.greaterThanEqual(uint(tooHigh)),
        () => void workgroups.element(excesses, index).assign(rank.sub(uint(tooHigh))),
      )
    })
  }
  sequence.add(workgroups.createKernel({ name: 'sort: count', size, groups, body }))

  scan(sequence, counts, starts, { clears: true })

  const placeOf = (index: Uint): Uint => {
    const note = notes.load(index).toVar()
    const rank = note.shiftRight(uint(keyBits)).toVar()
    // A branch here would make the thread wait for this note before it could load its next.
    const isHigh = uint(rank.equal(uint(tooHigh))).toVar()
    const excess = excesses.load(index.mul(isHigh)).mul(isHigh)
    return starts
      .load(note.bitAnd(uint(2 ** keyBits - 1)))
      .add(rank)
      .add(excess)
  }
  sequence.add(workgroups.createScatter('sort: reorder', storage, placeOf))
  return starts
}
