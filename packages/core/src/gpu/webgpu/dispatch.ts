// The compute nodes that kernels are made of.
import { Fn, instanceIndex, localId, numWorkgroups, workgroupId } from 'three/tsl'
import type { ComputeNode, Node } from 'three/webgpu'
import type { GroupKernelSpec } from '../backend.js'
import { Capacity } from '../capacity.js'
import type { Length } from '../capacity.js'
import { guardWith } from '../three-compat/compute.js'

/** For kernels that nobody has tuned. Every device allows it. */
const PLAIN_WORKGROUP_SIZE = 128

/** A compute node that may write to the second copy of some buffers, which then becomes the current one. */
export type Dispatch = ComputeNode & { swapBuffers?(): void }

export function swapping(node: ComputeNode, swapBuffers: () => void): Dispatch {
  return Object.assign(node, { swapBuffers })
}

/** One thread for each index. */
export function forEachIndex(
  length: Length,
  body: (index: Node<'uint'>) => void,
  workgroupSize = PLAIN_WORKGROUP_SIZE,
): ComputeNode[] {
  const count = Capacity.of(length)
  if (count.value === 0) return []
  const node = Fn(() => body(instanceIndex))().compute(count.value, [workgroupSize])
  guardWith(node, count.uniform)
  count.follow({ resize: (value) => (node.count = value) })
  return [node]
}

export function groupNodes(
  groups: Length,
  size: number,
  body: GroupKernelSpec['body'],
  limits: GPUSupportedLimits,
): ComputeNode[] {
  const capacity = Capacity.of(groups)
  if (capacity.value === 0) return []
  const shapeOf = (count: number): number[] => {
    const rows = Math.ceil(count / limits.maxComputeWorkgroupsPerDimension)
    return [Math.ceil(count / rows), rows, 1]
  }
  const shape = shapeOf(capacity.value)
  capacity.follow({ resize: (count) => Object.assign(shape, shapeOf(count)) })
  const main = Fn(() => body(workgroupId.y.mul(numWorkgroups.x).add(workgroupId.x).toVar(), localId.x))
  return [main().compute(shape, [size])]
}
