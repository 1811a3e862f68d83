import { If, select, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { convert, typed } from '../../tsl/dynamic.js'
import { While } from '../../tsl/while-loop.js'
import type { DeviceArray, Formula } from '../backend.js'
import { Capacity, type Length } from '../capacity.js'
import type { KernelList } from '../kernel-list.js'
import type { ScalarType } from './sort-keys.js'
import { groupReduce, groupSize, type Value } from './workgroup.js'

type Reducible = ScalarType | 'vec4'

export const OPERATIONS = ['sum', 'min', 'max'] as const
export type Operation = (typeof OPERATIONS)[number]
/** `argmin` keeps the vec4 with the least x, and among those the least y. */
type Reduction = Operation | 'argmin'

/** Just under the largest float. WGSL refuses a constant that rounds to infinity. */
const HUGE = 3.4028234e38
const RANGES = { float: [-HUGE, HUGE], vec4: [-HUGE, HUGE], int: [-(2 ** 31), 2 ** 31 - 1], uint: [0, 2 ** 32 - 1] }

const COMBINE: Record<Reduction, (a: Value, b: Value) => Value> = {
  sum: (a, b) => a.add(b),
  min: (a, b) => a.min(b),
  max: (a, b) => a.max(b),
  argmin(...pair) {
    const [a, b] = pair.map((each) => typed<'vec4'>(each).toVar())
    return typed(select(b!.x.lessThan(a!.x).or(b!.x.equal(a!.x).and(b!.y.lessThan(a!.y))), b!, a!))
  },
}

/** The elements that one thread takes. Few enough to keep a GPU busy, and a sum of floats accurate. */
const PER_THREAD = 16

/** The value that changes no result. */
export function identityOf(type: Reducible, operation: Reduction): number {
  return operation === 'sum' ? 0 : RANGES[type][Number(operation !== 'max')]!
}

/** Leaves the sum, the least or the greatest of `length` values in the one element of `output`. */
export function reduce(
  sequence: KernelList,
  operation: Reduction,
  count: Length,
  load: Formula,
  output: DeviceArray<Reducible>,
): void {
  const { workgroups } = sequence.backend
  const { type } = output
  const size = workgroups ? groupSize(workgroups) : 1
  const length = Capacity.of(count)
  const parts = length.map((value) => Math.max(1, Math.ceil(value / (size * PER_THREAD))))
  const partials = parts.max === 1 ? output : sequence.array(type, parts)

  // Neighboring threads read neighboring elements.
  const fold = (first: Node<'uint'>): Value => {
    const result = typed<'float'>(convert(type, identityOf(type, operation))).toVar()
    const index = first.toVar()
    While(index.lessThan(length.uniform), () => {
      result.assign(COMBINE[operation](result, typed(load(index))))
      index.addAssign(parts.uniform.mul(uint(size)))
    })
    return result
  }

  if (workgroups) {
    const body = (group: Node<'uint'>, thread: Node<'uint'>): void => {
      const result = groupReduce(type, size, thread, fold(group.mul(uint(size)).add(thread)), COMBINE[operation])
      const isWriter = thread.equal(uint(0)).and(group.lessThan(parts.uniform))
      If(isWriter, () => void workgroups.element<'float'>(partials, group).assign(result))
    }
    sequence.add(workgroups.createKernel({ name: 'reduce', groups: parts, size, body }))
  } else sequence.fill('reduce', partials, fold)

  if (parts.max > 1) reduce(sequence, operation, parts, (index) => partials.load(index), output)
}
