import { If, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { convert, minUint, typed, type Uint, unroll } from '../../tsl/dynamic.js'
import { While } from '../../tsl/while-loop.js'
import { type DeviceArray, QUAD_OF, type Workgroups } from '../backend.js'
import type { KernelList } from '../kernel-list.js'
import { groupScan } from './workgroup-scan.js'
import { groupReduce, groupSize, type Value, zeroOf } from './workgroup.js'

export interface ScanOptions {
  /** Whether an element counts toward its own sum. */
  readonly inclusive?: boolean
  /** Leaves zeros in the input, which saves counters a pass. Only with workgroups, and not `inclusive`. */
  readonly clears?: boolean
}

/** The runs of four elements that one thread takes. */
const QUADS = 2
/** With no more blocks than this, each group adds up the sums before its own, which saves a pass. */
const FEW_BLOCKS = 2048
/** The length of a block without workgroups, where each element adds up those before it in its block. */
const GATHERED = 16

/** Adds up each block, and then scans each block from the sum of those before it. No group waits for another. */
function scanInGroups(
  sequence: KernelList,
  workgroups: Workgroups,
  input: DeviceArray,
  output: DeviceArray,
  { inclusive, clears }: ScanOptions,
): void {
  const { type, capacity } = input
  const size = groupSize(workgroups)
  const groups = capacity.map((length) => Math.ceil(length / (4 * QUADS * size)))
  const end = capacity.map((length) => Math.ceil(length / 4)).uniform
  const add = (name: string, body: (group: Uint, thread: Uint) => void): void =>
    sequence.add(workgroups.createKernel({ name, groups, size, body }))
  const load = (index: Uint): Node<'vec4'> => {
    const quad = typed<'vec4'>(convert(QUAD_OF[type], 0)).toVar()
    If(index.lessThan(end), () => void quad.assign(workgroups.quad(input, index)))
    return quad
  }
  const sumOf = (quads: Node<'vec4'>[]): Value => {
    const { x, y, z, w } = quads.reduce((a, b) => a.add(b)).toVar()
    return x.add(y).add(z.add(w))
  }

  const sums = sequence.array(type, groups)
  if (groups.max > 1) {
    add('scan: sum blocks', (group, thread) => {
      const first = group
        .mul(uint(QUADS * size))
        .add(thread)
        .toVar()
      const sum = sumOf(unroll(QUADS, (i) => load(first.add(uint(i * size)))))
      const total = groupReduce(type, size, thread, sum, (a, b) => a.add(b))
      If(thread.equal(uint(0)), () => void workgroups.element<'float'>(sums, group).assign(total))
    })
  }
  if (groups.max > FEW_BLOCKS) scanInGroups(sequence, workgroups, sums, sums, {})
  const sumBefore = (group: Uint, thread: Uint): Value => {
    if (groups.max > FEW_BLOCKS) return sums.load(group)
    const [part, block] = [zeroOf(type).toVar(), thread.toVar()]
    While(block.lessThan(group), () => {
      part.addAssign(sums.load<'float'>(block))
      block.addAssign(uint(size))
    })
    return groupScan('blocks', type, size, thread, part).total
  }

  add('scan', (group, thread) => {
    const indices = unroll(QUADS, (i) => group.mul(uint(size)).add(thread).mul(uint(QUADS)).add(uint(i)).toVar())
    const quads = indices.map(load)
    const running = sumBefore(group, thread)
      .add(groupScan('block', type, size, thread, sumOf(quads)).before)
      .toVar()
    quads.forEach(({ x, y, z, w }, i) => {
      const results = [x, y, z, w].map((value) => {
        const before = running.toVar()
        running.addAssign(value)
        return inclusive ? running.toVar() : before
      })
      If(indices[i]!.lessThan(end), () => {
        const cleared = (): void =>
          void workgroups.quad(input, indices[i]!).assign(typed<'vec4'>(convert(QUAD_OF[type], 0)))
        if (clears) If(running.notEqual(results[0]!), cleared)
        workgroups.quad(output, indices[i]!).assign(typed<'vec4'>(convert(QUAD_OF[type], ...results)))
      })
    })
  })
}

function scanByGathering(sequence: KernelList, input: DeviceArray, output: DeviceArray, inclusive = false): void {
  const { type, capacity } = input
  const sumOf = (first: Node<'uint'>, end: Node<'uint'>): Value => {
    const sum = zeroOf(type).toVar()
    const index = first.toVar()
    While(index.lessThan(end), () => {
      sum.addAssign(input.load<'float'>(index))
      index.addAssign(uint(1))
    })
    return sum
  }

  const sumOfBlock = (block: Uint): Value =>
    sumOf(block.mul(uint(GATHERED)), minUint(block.add(uint(1)).mul(uint(GATHERED)), capacity.node))
  const blocks = capacity.max > GATHERED && capacity.map((length) => Math.ceil(length / GATHERED))
  const sums = blocks && sequence.derive('scan: sum blocks', type, blocks, sumOfBlock)
  if (sums) scanByGathering(sequence, sums, sums)
  sequence.fill('scan', output, (index) => {
    const block = index.div(uint(GATHERED)).toVar()
    const inBlock = sumOf(block.mul(uint(GATHERED)), index.add(uint(Number(inclusive))))
    return sums ? inBlock.add(sums.load<'float'>(block)) : inBlock
  })
}

/** Fills `output`, which may be `input`, with the sum of the elements before each. */
export function scan(sequence: KernelList, input: DeviceArray, output: DeviceArray, options: ScanOptions = {}): void {
  const { workgroups } = sequence.backend
  if (workgroups) scanInGroups(sequence, workgroups, input, output, options)
  else scanByGathering(sequence, input, output, options.inclusive)
}
