import { atomicAdd, atomicLoad, atomicStore, bool, If, uint, workgroupBarrier } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray, Workgroups } from '../../gpu/backend.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import { scan } from '../../gpu/primitives/scan.js'
import { groupSize, sharedArray } from '../../gpu/primitives/workgroup.js'
import { minUint, typed, unroll } from '../../tsl/dynamic.js'
import type { Uint } from '../../tsl/dynamic.js'
import type { Ordering } from './stable-reorder.js'

/** Fewer elements than this do not keep the counters busy enough to repay three barriers. */
const CROWDED = 2 ** 16

/** The elements that one thread counts. Their loads overlap, and they share the barriers. */
const PER_THREAD = 2

interface Entry {
  readonly key: Uint
  readonly counter: Uint
  readonly isReal: Node<'bool'>
}

/**
 * Adds each real element to its key's counter, and returns its rank there. Particles that were sorted a step ago share
 * their keys with others of their group, so they count in workgroup memory first, and one adds the total for all.
 */
function workgroupHistogram(bins: number, entries: readonly Entry[]): Uint[] {
  // Each key has one seat. If several keys want it, the last to write keeps it and the others go alone.
  const [holders, tallies] = ['holder', 'tally'].map((name) => sharedArray<'uint'>(name, 'uint', bins, true))
  const all = entries.map((entry) => {
    const bin = entry.key.mod(uint(bins)).toVar()
    const state = { ownsBin: bool(false).toVar(), rank: uint(0).toVar(), base: uint(0).toVar() }
    return { ...entry, ...state, holder: holders!(bin), tally: tallies!(bin) }
  })
  for (const { holder, key } of all) atomicStore(holder, key)
  workgroupBarrier()

  for (const { holder, tally: measureTraffic, key, isReal, ownsBin, rank } of all) {
    ownsBin.assign(typed<'uint'>(atomicLoad(holder)).equal(key).and(isReal))
    If(ownsBin, () => void rank.assign(typed<'uint'>(atomicAdd(measureTraffic, uint(1)))))
  }
  workgroupBarrier()

  for (const { tally: measureTraffic, counter, isReal, ownsBin, rank, base } of all) {
    If(isReal.and(rank.equal(uint(0))), () => {
      const joining = uint(1).toVar()
      If(ownsBin, () => void joining.assign(typed<'uint'>(atomicLoad(measureTraffic))))
      base.assign(typed<'uint'>(atomicAdd(counter, joining)))
    })
  }
  for (const { holder, ownsBin, rank, base } of all)
    If(ownsBin.and(rank.equal(uint(0))), () => void atomicStore(holder, base))
  workgroupBarrier()

  return all.map(({ holder, ownsBin, rank, base }) => {
    If(ownsBin, () => void base.assign(typed<'uint'>(atomicLoad(holder))))
    return rank.add(base).toVar()
  })
}

/**
 * The fastest way to reorder a storage, for keys below `buckets`. Elements with the same key end up in any order.
 * Returns where each key's elements start.
 */
export function countingSort(
  sequence: KernelList,
  workgroups: Workgroups,
  { storage, keysOf }: Ordering,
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
  const groups = Math.ceil(count / (size * PER_THREAD))
  const body = (group: Uint, thread: Uint): void => {
    // Backward: the pass before has left the end in the cache, and the scatter then finds the start there.
    const first = uint(Math.max(0, groups - 1))
      .sub(group)
      .mul(uint(size * PER_THREAD))
      .add(thread)
    const indices = unroll(PER_THREAD, (i) => first.add(uint(i * size)).toVar())
    const keys = keysOf(indices.map((index) => minUint(index, Math.max(0, count - 1)).toVar()))
    const entries = keys.map((key, i) => ({
      key,
      counter: workgroups.atomic(counts, key),
      isReal: indices[i]!.lessThan(uint(count)).toVar(),
    }))
    const ranks =
      count < CROWDED
        ? entries.map(({ counter, isReal }) => typed<'uint'>(atomicAdd(counter, uint(isReal))).toVar())
        : workgroupHistogram(size * PER_THREAD, entries)
    entries.forEach(({ key, isReal }, i) => {
      const [index, rank] = [indices[i]!, ranks[i]!]
      If(isReal, () => {
        workgroups.element(notes, index).assign(minUint(rank, tooHigh).shiftLeft(uint(keyBits)).bitOr(key))
        If(
          rank.greaterThanEqual(uint(tooHigh)),
          () => void workgroups.element(excesses, index).assign(rank.sub(uint(tooHigh))),
        )
      })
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
