import { uint } from 'three/tsl'
import type { ComputeNode, Node } from 'three/webgpu'
import { minUint, unroll } from '../../tsl/dynamic.js'
import type { Formula } from '../backend.js'
import { recordAccess } from '../memory-traffic.js'
import { groupNodes, swapping } from './dispatch.js'
import { type BufferStorage, swap } from './storage.js'

const SCATTER = { size: 256, perThread: 2 }

/** A thread moves single slots, so that the slots of one element are written together, by neighboring threads. */
export function scatterNodes(
  storage: BufferStorage,
  place: Formula<Node<'uint'>>,
  limits: GPUSupportedLimits,
): ComputeNode[] {
  const size = Math.min(SCATTER.size, limits.maxComputeInvocationsPerWorkgroup, limits.maxComputeWorkgroupSizeX)
  return storage.buffers.flatMap((buffer) => {
    const [stride, length] = [uint(buffer.slots.length), storage.capacity.map((count) => buffer.slots.length * count)]
    const last = length.map((slots) => slots - 1)
    const body = (group: Node<'uint'>, thread: Node<'uint'>): void => {
      recordAccess(buffer, 'load and store', 2 * buffer.slots.length * storage.bytesOf(0))
      // All loads start before the first store. Spare threads move the last slot again.
      const moves = unroll(SCATTER.perThread, (i) => {
        const from = minUint(
          group.mul(uint(SCATTER.perThread)).add(uint(i)).mul(uint(size)).add(thread),
          last.node,
        ).toVar()
        return {
          value: buffer.writable.element(from).toVar(),
          to: place(from.div(stride).toVar()).mul(stride).add(from.mod(stride)).toVar(),
        }
      })
      for (const { value, to } of moves) buffer.spare!.element(to).assign(value)
    }
    const groups = length.map((slots) => Math.ceil(slots / (size * SCATTER.perThread)))
    return groupNodes(groups, size, body, limits).map((node) => swapping(node, () => swap(buffer)))
  })
}
