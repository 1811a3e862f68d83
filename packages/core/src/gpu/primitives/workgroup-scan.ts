import { If, uint, workgroupBarrier } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { For } from '../../tsl/for-loop.js'
import type { ElementType } from '../backend.js'
import { BRANCHES, sharedArray, type Value, zeroOf } from './workgroup.js'

/** The sum of the values of the threads before this one, and of all. One thread scans each row of `BRANCHES` values. */
export function groupScan(
  name: string,
  type: ElementType | 'uvec2',
  size: number,
  thread: Node<'uint'>,
  value: Value,
): { before: Value; total: Value } {
  const rows = size / BRANCHES
  // A row's sum follows it. That also makes the stride odd, which meets no bank conflicts.
  const memory = sharedArray(name, type, rows * (BRANCHES + 1))
  const cell = (row: Node<'uint'>, column: Node<'uint'>): Value => memory(row.mul(uint(BRANCHES + 1)).add(column))
  const [row, column] = [thread.div(uint(BRANCHES)).toVar(), thread.mod(uint(BRANCHES)).toVar()]

  cell(row, column).assign(value)
  workgroupBarrier()
  If(thread.lessThan(uint(rows)), () => {
    const sum = zeroOf(type).toVar()
    For(0, BRANCHES, (i) => {
      const own = cell(thread, i).toVar()
      cell(thread, i).assign(sum)
      sum.addAssign(own)
    })
    cell(thread, uint(BRANCHES)).assign(sum)
  })
  workgroupBarrier()

  const [before, total] = [cell(row, column).toVar(), zeroOf(type).toVar()]
  For(0, rows, (i) => {
    If(i.equal(row), () => void before.addAssign(total))
    total.addAssign(cell(i, uint(BRANCHES)))
  })
  return { before, total }
}
