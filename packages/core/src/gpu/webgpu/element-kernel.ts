import { If, uint } from 'three/tsl'
import type { ComputeNode, Node } from 'three/webgpu'
import { minUint } from '../../tsl/dynamic.js'
import type { KernelSpec } from '../backend.js'
import { recordAccess } from '../memory-traffic.js'
import { forEachIndex, groupNodes, swapping } from './dispatch.js'
import { swap } from './storage.js'
import type { BufferStorage } from './storage.js'

const LIGHT = { size: 128, perThread: 2 }

export function elementNodes(spec: KernelSpec, limits: GPUSupportedLimits): ComputeNode[] {
  const { writes, gathers = [], hasBarriers } = spec
  const target = spec.target as BufferStorage
  // What other threads read must not change under them, so it is written to the spare copy.
  const written = target.buffers.filter(({ slots }) => slots.some((slot) => writes.includes(slot)))
  const doubled = written.filter(({ slots }) => slots.some((slot) => writes.includes(slot) && gathers.includes(slot)))

  const last = target.capacity.map((count) => count - 1)

  /** Gives what stores the results that go to the spare copy. With `mayBeSpare`, a thread past the end stores nothing. */
  const begin = (thread: Node<'uint'>, mayBeSpare: boolean): (() => void) => {
    for (const slot of writes)
      if (!spec.sparseWrites?.includes(slot)) recordAccess(target, `store ${slot}`, target.bytesOf(slot))
    const index = mayBeSpare ? minUint(thread, last.node).toVar() : thread
    const store = (slot: number, value: Node<'vec4'>, copy: 'writable' | 'spare'): void =>
      mayBeSpare
        ? void If(thread.equal(index), () => target.store(slot, index, value, copy))
        : target.store(slot, index, value, copy)
    const results = new Map(
      doubled.flatMap(({ slots }) => slots.map((slot) => [slot, target.load(slot, index).toVar()] as const)),
    )
    spec.body(index, (slot, value) =>
      results.has(slot) ? void results.get(slot)!.assign(value) : store(slot, value, 'writable'),
    )
    return () => {
      for (const [slot, result] of results) {
        recordAccess(target, `store ${slot}`, target.bytesOf(slot))
        store(slot, result, 'spare')
      }
    }
  }

  // With so few bytes to a thread, starting workgroups takes longer than the work. All loads start before the first store.
  const isLight = doubled.length === 1 && written.length === 1 && written[0]!.width < 4
  const { size, perThread } = LIGHT
  const several = (group: Node<'uint'>, thread: Node<'uint'>): void =>
    Array.from({ length: perThread }, (_, i) =>
      begin(group.mul(uint(perThread)).add(uint(i)).mul(uint(size)).add(thread).toVar(), true),
    ).forEach((finish) => finish())
  const groupsOf = (count: number): number => Math.ceil(count / (size * perThread))
  // three leaves out its bounds guard when it sees a barrier.
  const nodes = isLight
    ? groupNodes(target.capacity.map(groupsOf), size, several, limits)
    : forEachIndex(target.capacity, (thread) => begin(thread, hasBarriers === true)(), spec.workgroupSize)
  const inPlace = written.filter((buffer) => !doubled.includes(buffer))
  for (const node of nodes) target.changedBy.set(node, inPlace)
  return nodes.map((node) => swapping(node, () => doubled.forEach(swap)))
}
