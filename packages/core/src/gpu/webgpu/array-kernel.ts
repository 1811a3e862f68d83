import { Fn, globalId, If, invocationLocalIndex, uint, uvec3, workgroupId } from 'three/tsl'
import type { ComputeNode, Node } from 'three/webgpu'
import { typed } from '../../tsl/dynamic.js'
import type { ArrayKernelSpec, DeviceArray } from '../backend.js'
import type { BufferArray } from './array.js'
import { forEachIndex, swapping } from './dispatch.js'

export function arrayKernelNodes(spec: ArrayKernelSpec, limits: GPUSupportedLimits): ComputeNode[] {
  const { threads, workgroupSize, hasBarriers } = spec
  const gathers = spec.gathers as readonly BufferArray[]
  const [count, groupSize] = [threads, workgroupSize].map(([x, y, z]) => x * y * z) as [number, number]
  const most = limits.maxComputeWorkgroupsPerDimension
  if (count === 0) return []

  // A row of threads is folded, because a dispatch has only so many workgroups along each axis.
  const isRow = count === threads[0]
  const rows = Math.ceil(count / groupSize / most)
  const groups = isRow
    ? [Math.ceil(count / groupSize / rows), rows, 1]
    : threads.map((side, axis) => Math.ceil(side / workgroupSize[axis]!))
  if (Math.max(...groups) > most)
    throw new Error(
      `it needs ${Math.max(...groups)} workgroups along one axis, but this device's maxComputeWorkgroupsPerDimension is ${most}.`,
    )

  const main = Fn(() => {
    const inRow = workgroupId.y.mul(uint(groups[0]!)).add(workgroupId.x).mul(uint(groupSize)).add(invocationLocalIndex)
    const coord = (isRow ? uvec3(inRow, 0, 0) : uvec3(globalId)).toVar()
    const index = (
      isRow ? coord.x : coord.z.mul(uint(threads[1])).add(coord.y).mul(uint(threads[0])).add(coord.x)
    ).toVar()
    const isActive = [coord.x, coord.y, coord.z]
      .slice(0, isRow ? 1 : 3)
      .map((each, axis) => each.lessThan(uint(threads[axis]!)))
      .reduce((a, b) => a.and(b))
      .toVar()
    const store = (array: DeviceArray, value: Node): void => {
      const own = array as BufferArray
      const assign = (): void =>
        void (gathers.includes(own) ? own.spare(index) : own.load(index)).assign(typed<'uint'>(value))
      if (hasBarriers || array.length < count) If(isActive.and(index.lessThan(uint(array.length))), assign)
      else assign()
    }
    if (hasBarriers) spec.body({ index, coord, isActive }, store)
    else If(isActive, () => spec.body({ index, coord, isActive }, store))
  })
  // Elements that no thread stores must be in the second copy too.
  const copies = gathers.flatMap((array) =>
    forEachIndex(
      array.length - count,
      (nth) => void array.spare(nth.add(uint(count))).assign(array.load(nth.add(uint(count)))),
    ),
  )
  const swap = (): void => gathers.forEach((array) => array.swap())
  return [...copies, swapping(main().compute(groups, [...workgroupSize]), swap)]
}
