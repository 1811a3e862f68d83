import { atomicAdd, atomicLoad, atomicStore, bool, If, uint, workgroupBarrier } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray, Workgroups } from '../../gpu/backend.js'
import type { Capacity } from '../../gpu/capacity.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import { scan } from '../../gpu/primitives/scan.js'
import { groupSize, sharedArray } from '../../gpu/primitives/workgroup.js'
import { minUint, typed, unroll } from '../../tsl/dynamic.js'
import type { Uint } from '../../tsl/dynamic.js'
import type { Ordering } from './stable-reorder.js'

/** Below this many elements, contention on the global atomics costs less than a local histogram's three barriers. */
const MIN_HISTOGRAM_COUNT = 2 ** 16

/** The elements that one thread counts. Their loads overlap, and they share the barriers. */
const PER_THREAD = 2

interface Entry {
  readonly key: Uint
  readonly counter: Uint
  readonly isReal: Node<'bool'>
}

/**
 * Adds each real element to its key's counter, and returns its rank there. Particles that were sorted a step ago share
 * keys within a workgroup, so they count in workgroup memory first, and one global atomic adds each key's total.
 */
function workgroupHistogram(bins: number, entries: readonly Entry[]): Uint[] {
  // Keys hash to bins. The last key written owns its bin; keys that collide with it fall back to a global atomic.
  const [owners, tallies] = ['holder', 'tally'].map((name) => sharedArray<'uint'>(name, 'uint', bins, true))
  const all = entries.map((entry) => {
    const bin = entry.key.mod(uint(bins)).toVar()
    const state = { ownsBin: bool(false).toVar(), rank: uint(0).toVar(), base: uint(0).toVar() }
    return { ...entry, ...state, owner: owners!(bin), tally: tallies!(bin) }
  })
  for (const { owner, key } of all) atomicStore(owner, key)
  workgroupBarrier()

  for (const { owner, tally, key, isReal, ownsBin, rank } of all) {
    ownsBin.assign(typed<'uint'>(atomicLoad(owner)).equal(key).and(isReal))
    If(ownsBin, () => void rank.assign(typed<'uint'>(atomicAdd(tally, uint(1)))))
  }
  workgroupBarrier()

  for (const { tally, counter, isReal, ownsBin, rank, base } of all) {
    If(isReal.and(rank.equal(uint(0))), () => {
      const total = uint(1).toVar()
      If(ownsBin, () => void total.assign(typed<'uint'>(atomicLoad(tally))))
      base.assign(typed<'uint'>(atomicAdd(counter, total)))
    })
  }
  for (const { owner, ownsBin, rank, base } of all)
    If(ownsBin.and(rank.equal(uint(0))), () => void atomicStore(owner, base))
  workgroupBarrier()

  return all.map(({ owner, ownsBin, rank, base }) => {
    If(ownsBin, () => void base.assign(typed<'uint'>(atomicLoad(owner))))
    return rank.add(base).toVar()
  })
}

/**
 * Unstable counting sort of a storage, for keys below `buckets`: histogram, prefix sum and scatter.
 * Returns where each key's elements start.
 */
export function countingSort(
  sequence: KernelList,
  workgroups: Workgroups,
  { storage, keysOf }: Ordering,
  buckets: Capacity,
): DeviceArray<'uint'> {
  const { capacity: count } = storage
  const ends = buckets.map((length) => length + 1)
  const counts = sequence.array('uint', ends)
  const starts = sequence.array('uint', ends)
  // A word holds an element's key in its low bits and its rank above. A rank that overflows keeps the rest in `excesses`.
  const rankedKeys = sequence.array('uint', count)
  const excesses = sequence.array('uint', count)
  const keyBits = Math.ceil(Math.log2(buckets.max))
  const tooHigh = 2 ** (32 - keyBits) - 1

  const size = groupSize(workgroups)
  const groups = count.map((length) => Math.ceil(length / (size * PER_THREAD)))
  const [lastGroup, last] = [groups, count].map((capacity) => capacity.map((length) => Math.max(0, length - 1)))
  const body = (group: Uint, thread: Uint): void => {
    // Backward: the pass before has left the end in the cache, and the scatter then finds the start there.
    const first = lastGroup!.node
      .sub(group)
      .mul(uint(size * PER_THREAD))
      .add(thread)
    const indices = unroll(PER_THREAD, (i) => first.add(uint(i * size)).toVar())
    const keys = keysOf(indices.map((index) => minUint(index, last!.node).toVar()))
    const entries = keys.map((key, i) => ({
      key,
      counter: workgroups.atomic(counts, key),
      isReal: indices[i]!.lessThan(count.node).toVar(),
    }))
    const ranks =
      count.max < MIN_HISTOGRAM_COUNT
        ? entries.map(({ counter, isReal }) => typed<'uint'>(atomicAdd(counter, uint(isReal))).toVar())
        : workgroupHistogram(size * PER_THREAD, entries)
    entries.forEach(({ key, isReal }, i) => {
      const [index, rank] = [indices[i]!, ranks[i]!]
      If(isReal, () => {
        workgroups.element(rankedKeys, index).assign(minUint(rank, tooHigh).shiftLeft(uint(keyBits)).bitOr(key))
        If(
          rank.greaterThanEqual(uint(tooHigh)),
          () => void workgroups.element(excesses, index).assign(rank.sub(uint(tooHigh))),
        )
      })
    })
  }
  sequence.add(workgroups.createKernel({ name: 'sort: count', size, groups, body }))

  scan(sequence, counts, starts, { clears: true })

  const destinationOf = (index: Uint): Uint => {
    const word = rankedKeys.load(index).toVar()
    const rank = word.shiftRight(uint(keyBits)).toVar()
    // A branch here would make the thread wait for this word before it could load its next.
    const isHigh = uint(rank.equal(uint(tooHigh))).toVar()
    const excess = excesses.load(index.mul(isHigh)).mul(isHigh)
    return starts
      .load(word.bitAnd(uint(2 ** keyBits - 1)))
      .add(rank)
      .add(excess)
  }
  sequence.add(workgroups.createScatter('sort: reorder', storage, destinationOf))
  return starts
}
