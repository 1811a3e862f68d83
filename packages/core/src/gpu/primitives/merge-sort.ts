import { float, If, uint, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { maxUint, minUint } from '../../tsl/dynamic.js'
import { While } from '../../tsl/while-loop.js'
import type { KernelList } from '../kernel-list.js'
import { joinBits, splitBits } from '../texels.js'
import { bitsOf, sortableBits, type SortSpec } from './sort-keys.js'

/**
 * A sort in which each element writes only itself. A pass merges sorted runs in pairs, and an element finds out by
 * bisection what belongs in its place. That is log₂ n passes, where a bitonic network needs about (log₂ n)² / 2.
 */
export function mergeSort(sequence: KernelList, { keys, values, bits, numbered }: SortSpec): void {
  const { capacity } = keys
  const length = capacity.node
  // A record is a key in two halves, the index that it started at, and the length of the sorted runs.
  const records = sequence.derive('sort: begin', 'vec4', capacity, (index) => {
    const ordinal = sortableBits(keys.type, bitsOf(keys.type, keys.load(index)))
    return vec4(...splitBits(ordinal.bitAnd(uint(2 ** bits - 1)).toVar()), float(index), 1)
  })
  const recordAt = (index: Node<'uint'>): Node<'vec4'> => records.load(index)
  const keyAt = (index: Node<'uint'>): Node<'uint'> => joinBits(recordAt(index))

  const merge = sequence.backend.createFill('sort: merge', records, (index) => {
    const run = maxUint(uint(recordAt(index).w), 1).toVar()
    const rank = index.bitAnd(run.add(run).sub(uint(1))).toVar()
    const left = index.sub(rank).toVar()
    const right = minUint(left.add(run), length).toVar()
    const end = minUint(right.add(run), length).toVar()

    // Of the `rank` records before this one, those up to `low` come from the left run, and the rest from the right.
    const mirror = index.add(right).toVar()
    const low = maxUint(mirror, left.add(end)).sub(end).toVar()
    const high = minUint(index, right).toVar()
    While(low.lessThan(high), () => {
      const middle = low.add(high).shiftRight(uint(1)).toVar()
      const isPast = uint(keyAt(mirror.sub(middle).sub(uint(1))).lessThan(keyAt(middle))).toVar()
      high.subAssign(high.sub(middle).mul(isPast))
      low.addAssign(middle.add(uint(1)).sub(low).mul(uint(1).sub(isPast)))
    })

    // Of two equal keys the left goes first, which makes the sort stable.
    const other = mirror.sub(low).toVar()
    const isRightNext = other.lessThan(end).and(low.equal(right).or(keyAt(other).lessThan(keyAt(low))))
    If(isRightNext, () => void low.assign(other))
    return vec4(recordAt(low).xyz, float(run.add(run)))
  })
  sequence.add(
    merge,
    capacity.map((count) => Math.max(1, Math.ceil(Math.log2(count)))),
  )

  const origin = (index: Node<'uint'>): Node<'uint'> => uint(recordAt(index).z).toVar()
  sequence.fill('sort: keys', keys, (index) => keys.load(origin(index)))
  sequence.fill('sort: values', values, (index) => (numbered ? origin(index) : values.load(origin(index))))
}
