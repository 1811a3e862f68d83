// Adds many values to a grid, each shared among the cells around its point. Edges wrap round.
import { float, If, uint, uvec3, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { minUint, type Uint, unroll } from '../../tsl/dynamic.js'
import { For } from '../../tsl/for-loop.js'
import type { Vec3 } from '../../tsl/vectors.js'
import { partitionPoint, While } from '../../tsl/while-loop.js'
import type { DeviceArray, Workgroups } from '../backend.js'
import type { KernelList } from '../kernel-list.js'
import { FixedPointSums, SUM_LIMIT } from './fixed-point-sums.js'
import { sort } from './sort.js'

export interface ScatterSpec {
  readonly count: number
  readonly size: Vec3
  /** How many of a value's four numbers are in use. */
  readonly components: number
  /** The point is in cells, from 0 up to the size, and the value is finite. A value of zeros costs little. */
  entryAt(index: Uint): { point: Node<'vec3'>; value: Node<'vec4'> }
}

const GROUP_SIZE = 128
/** A crowd in one cell is added up in blocks of so many, so that no fragment has a long loop. */
const BLOCK = 256
const AXES = ['x', 'y', 'z'] as const

const cellsOf = ([x, y, z]: Vec3): number => x * y * z
const isZero = (value: Node<'vec4'>): Node<'bool'> => value.abs().dot(vec4(1)).equal(0)

/** The steps from a point's first cell to each that it reaches. */
function cornersOf(size: Vec3): Vec3[] {
  const all = unroll(8, (i): Vec3 => [i & 1, (i >> 1) & 1, i >> 2])
  return all.filter((corner) => corner.every((step, axis) => step < size[axis]!))
}

function cellAt([width, height, depth]: Vec3, coord: Node<'uvec3'>, [dx, dy, dz]: Vec3 = [0, 0, 0]): Uint {
  const wrapped = (own: Uint, step: number, side: number): Uint => own.add(uint(step + side)).mod(uint(side))
  const row = wrapped(coord.z, dz, depth)
    .mul(uint(height))
    .add(wrapped(coord.y, dy, height))
  return row
    .mul(uint(width))
    .add(wrapped(coord.x, dx, width))
    .toVar()
}

function weightOf(size: Vec3, point: Node<'vec3'>, corner: Node<'vec3'>): Node<'float'> {
  const weights = corner.add(point.fract()).sub(1).abs().toVar()
  return AXES.reduce((all: Node<'float'>, axis, i) => (size[i]! > 1 ? all.mul(weights[axis]) : all), float(1))
}

function byAtomics(sequence: KernelList, workgroups: Workgroups, spec: ScatterSpec): DeviceArray<'vec4'> {
  const { count, size, components } = spec
  const sums = new FixedPointSums(sequence, workgroups, cellsOf(size) * components)
  const placeOf = (cell: Uint, part: number): Uint => cell.add(uint(part * cellsOf(size))).toVar()
  const body = (group: Uint, thread: Uint): void => {
    const index = group.mul(uint(GROUP_SIZE)).add(thread).toVar()
    const { point, value } = spec.entryAt(minUint(index, count - 1).toVar())
    If(index.lessThan(uint(count)).and(isZero(value).not()), () => {
      for (const corner of cornersOf(size)) {
        const [cell, share] = [
          cellAt(size, uvec3(point), corner),
          value.mul(weightOf(size, point, vec3(...corner))).toConst(),
        ]
        for (const [part, lane] of (['x', 'y', 'z', 'w'] as const).slice(0, components).entries())
          sums.add(placeOf(cell, part), share[lane])
      }
    })
  }
  sequence.add(
    workgroups.createKernel({ name: 'scatter: add', groups: Math.ceil(count / GROUP_SIZE), size: GROUP_SIZE, body }),
  )
  return sequence.derive('scatter: sums', 'vec4', cellsOf(size), (cell) => {
    const [x, y, z, w] = unroll(4, (part) => (part < components ? sums.take(placeOf(cell, part)) : float(0)))
    return vec4(x!, y!, z!, w!)
  })
}

/** Each cell gathers from the entries, which are sorted by their first cells. That takes no blending of floats. */
function byGathering(sequence: KernelList, spec: ScatterSpec): DeviceArray<'vec4'> {
  const [{ count, size }, cells, corners] = [spec, cellsOf(spec.size), cornersOf(spec.size)]
  const keys = sequence.derive('scatter: cells', 'uint', count, (index) => {
    const { point, value } = spec.entryAt(index)
    return isZero(value).select(uint(cells), cellAt(size, uvec3(point)))
  })
  const order = sequence.array('uint', count)
  sort(sequence, { keys, values: order, bits: 32, numbered: true })
  const starts = sequence.derive('scatter: starts', 'uint', cells + 1, (cell) =>
    partitionPoint(uint(0), uint(count), (index) => keys.load(index).lessThan(cell)),
  )
  const shareOf = (place: Uint, corner: Node<'vec3'>): Node<'vec4'> => {
    const { point, value } = spec.entryAt(order.load(place).toVar())
    return value.mul(weightOf(size, point, corner))
  }
  const blocks = sequence.derive('scatter: crowds', 'vec4', 8 * Math.ceil(count / BLOCK), (index) => {
    const [first, sum] = [index.div(uint(8)).mul(uint(BLOCK)).toVar(), vec4(0).toVar()]
    const last = first.add(uint(BLOCK - 1)).toVar()
    const corner = vec3(uvec3(index, index.div(uint(2)), index.div(uint(4))).mod(uvec3(uint(2)))).toVar()
    const key = keys.load(first).toVar()
    If(
      last
        .lessThan(uint(count))
        .and(key.lessThan(uint(cells)))
        .and(key.equal(keys.load<'uint'>(minUint(last, count - 1)))),
      () => For(0, BLOCK, (i) => void sum.addAssign(shareOf(first.add(i).toVar(), corner))),
    )
    return sum
  })
  return sequence.derive('scatter: sums', 'vec4', cells, (cell) => {
    const row = cell.div(uint(size[0])).toVar()
    const [coord, sum] = [
      uvec3(cell.mod(uint(size[0])), row.mod(uint(size[1])), row.div(uint(size[1]))).toVar(),
      vec4(0).toVar(),
    ]
    for (const [x, y, z] of corners) {
      const first = cellAt(size, coord, [-x, -y, -z])
      const [place, end] = [starts.load(first).toVar(), starts.load(first.add(uint(1))).toVar()]
      While(place.lessThan(end), () => {
        If(
          place
            .mod(uint(BLOCK))
            .equal(uint(0))
            .and(end.sub(place).greaterThanEqual(uint(BLOCK))),
          () => {
            sum.addAssign(blocks.load<'vec4'>(place.div(uint(BLOCK / 8)).add(uint(x + 2 * y + 4 * z))))
            place.addAssign(uint(BLOCK))
          },
        ).Else(() => {
          sum.addAssign(shareOf(place, vec3(x, y, z)))
          place.addAssign(uint(1))
        })
      })
    }
    return sum.clamp(-SUM_LIMIT, SUM_LIMIT)
  })
}

/** Gives each cell's sum, held within `SUM_LIMIT`. */
export function scatterAdd(sequence: KernelList, spec: ScatterSpec): DeviceArray<'vec4'> {
  const { workgroups } = sequence.backend
  return workgroups ? byAtomics(sequence, workgroups, spec) : byGathering(sequence, spec)
}
