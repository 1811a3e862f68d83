import type { KernelList } from '../kernel-list.js'
import { mergeSort } from './merge-sort.js'
import { radixSort } from './radix-sort.js'
import type { SortSpec } from './sort-keys.js'

/** Sorts both arrays by the keys, in place. Equal keys keep their order. */
export function sort(sequence: KernelList, spec: SortSpec): void {
  const { workgroups } = sequence.backend
  if (spec.keys.length === 0) return
  if (workgroups) radixSort(sequence, workgroups, spec)
  else mergeSort(sequence, spec)
}
