// What the threads of one workgroup compute together. All of them must reach these calls, which have barriers.
// None uses subgroups, so none depends on their size or on having them.
import { If, uint, uniform, workgroupArray, workgroupBarrier } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { convert, elementOf, typed, unroll } from '../../tsl/dynamic.js'
import type { ElementType, Workgroups } from '../backend.js'

/** Arithmetic is the same for every element type, so the algorithms are typed as if it were this one. */
export type Value = Node<'float'>

/** How many values meet in each round. A wider tree has fewer barriers. */
export const BRANCHES = 16

/** The largest power of two up to 256 that the device allows. */
export function groupSize({ maxSize }: Workgroups): number {
  return maxSize >= 256 ? 256 : 128
}

export function zeroOf(type: ElementType | 'uvec2'): Value {
  return typed(convert(type, 0))
}

/** A constant that is kept out of the shader's text, so that kernels which differ only in it share one compile. */
export function uniformUint(value: number): Node<'uint'> {
  return uniform(value, 'uint')
}

/** An array in workgroup memory. It starts as zeros. Its name must be the only one of its kind in the kernel. */
export function sharedArray<Type extends string = 'float'>(
  name: string,
  type: string,
  length: number,
  atomic = false,
): (index: Node<'uint'>) => Node<Type> {
  const array = Object.assign(workgroupArray(type, length).setAtomic(atomic), { name: `${name}Memory` })
  return (index) => typed(elementOf(array, index))
}

/** Combines the threads' values in a tree. Only thread 0 gets the result. */
export function groupReduce(
  type: ElementType,
  size: number,
  thread: Node<'uint'>,
  value: Value,
  combine: (a: Value, b: Value) => Value,
): Value {
  const memory = sharedArray('tree', type, size)
  memory(thread).assign(value)
  for (let left = size; left > 1; left = Math.ceil(left / BRANCHES)) {
    const next = Math.ceil(left / BRANCHES)
    workgroupBarrier()
    If(thread.lessThan(uint(next)), () => {
      const branches = unroll(left / next, (i) => memory(thread.add(uint(i * next))))
      memory(thread).assign(branches.reduce((a, b) => combine(a, b)))
    })
  }
  return memory(thread)
}
