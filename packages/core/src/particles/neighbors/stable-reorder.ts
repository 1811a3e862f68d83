import { uint } from 'three/tsl'
import type { DeviceArray, Storage } from '../../gpu/backend.js'
import type { Capacity } from '../../gpu/capacity.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import { sort } from '../../gpu/primitives/sort.js'
import type { Uint } from '../../tsl/dynamic.js'
import { partitionPoint } from '../../tsl/while-loop.js'

export interface Ordering {
  readonly storage: Storage
  readonly slots: readonly number[]
  /** It starts all of its loads before it waits for any. */
  readonly keysOf: (indices: readonly Uint[]) => Uint[]
}

/** Reorders a storage on any backend. Elements with the same key keep their order. Returns the sorted keys. With `blockLength`, each stays in its block. */
export function stableReorder(
  sequence: KernelList,
  { storage, slots, keysOf }: Ordering,
  bits: number,
  blockLength?: number,
): DeviceArray<'uint'> {
  const keys = sequence.derive('sort: find keys', 'uint', storage.capacity, (index) => keysOf([index])[0]!)
  const origins = sequence.array('uint', storage.capacity)
  sort(sequence, { keys, values: origins, bits, numbered: true })
  if (blockLength) {
    sequence.fill('sort: find blocks', keys, (index) => origins.load(index).div(uint(blockLength)))
    const blockBits = Math.ceil(Math.log2(storage.capacity.max / blockLength + 1))
    sort(sequence, { keys, values: origins, bits: blockBits, numbered: false })
  }
  sequence.add(
    sequence.backend.createKernel({
      name: 'sort: reorder',
      target: storage,
      writes: slots,
      gathers: slots,
      body(index, store) {
        const origin = origins.load(index).toVar()
        for (const slot of slots) store(slot, storage.load(slot, origin))
      },
    }),
  )
  return keys
}

/** By bisection. A key's bucket is what is left without its low `tieBits`. */
export function findStarts(
  sequence: KernelList,
  keys: DeviceArray<'uint'>,
  buckets: Capacity,
  tieBits: number,
): DeviceArray<'uint'> {
  return sequence.derive('sort: find cells', 'uint', buckets, (bucket) =>
    partitionPoint(uint(0), keys.capacity.node, (index) => keys.load(index).shiftRight(uint(tieBits)).lessThan(bucket)),
  )
}
