// Sorts bodies along a Z-order curve that fits the crowd, wherever a few strays are.
import { Break, float, If, select, step, uint, uvec2, uvec3, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray } from '../../gpu/backend.js'
import type { Capacity } from '../../gpu/capacity.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import { sort } from '../../gpu/primitives/sort.js'
import { type Uint, typed } from '../../tsl/dynamic.js'
import { For } from '../../tsl/for-loop.js'
import { pcgHash } from '../../tsl/hash.js'
import { GPU_INFINITY } from '../../tsl/vectors.js'

/** Each of a key's two words has so many, a third of them for each axis. */
export const WORD_BITS = 30
/** The high word of what takes no part. */
export const ABSENT = 2 ** WORD_BITS

const SAMPLES = 128
/** This part of the samples on each side of each axis may be strays. */
const OUTLYING = 0.05
/** Cells are even up to so many widths of the crowd from its middle, which takes this part of the keys. */
const EVEN = { reach: 4, share: 0.75 }

/** Bodies in sets of `count`, which never meet. */
export interface Crowds {
  readonly count: number
  readonly total: Capacity
  /** By place in memory: the position and the mass, which is 0 for what takes no part. */
  readonly bodies: DeviceArray<'vec4'>
}

export interface MortonOrder {
  /** The place in memory of each body in order, and its high and low word. */
  readonly origins: DeviceArray<'uint'>
  readonly keys: DeviceArray<'uvec2'>
}

/** The middle of each crowd, and the distance from there within which cells are even. */
function findFrames(sequence: KernelList, { count, total, bodies }: Crowds): DeviceArray<'vec4'> {
  const crowds = total.map((length) => Math.ceil(length / count))
  const all = crowds.map((length) => length * SAMPLES)
  const rows = Math.ceil(count / SAMPLES)
  // Each sample searches its own column, so that a short run of the living among the dead gives all of them.
  const samples = sequence.derive('tree: sample', 'vec4', all, (index) => {
    const [first, column] = [index.div(uint(SAMPLES)).mul(uint(count)).toVar(), index.mod(uint(SAMPLES)).toVar()]
    const [start, found] = [pcgHash(column).mod(uint(rows)).toVar(), vec4(0).toVar()]
    For(0, rows, (row) => {
      const nth = row.add(start).mod(uint(rows)).mul(uint(SAMPLES)).add(column).toVar()
      If(nth.lessThan(uint(count)), () => void found.assign(bodies.load<'vec4'>(first.add(nth))))
      If(found.w.notEqual(0), () => void Break())
    })
    return found
  })
  const forEachSample = (crowd: Uint, visit: (sample: Node<'vec4'>, index: Uint) => void): void =>
    For(0, SAMPLES, (nth) => {
      const index = crowd.mul(uint(SAMPLES)).add(nth).toVar()
      const sample = samples.load<'vec4'>(index).toVar()
      If(sample.w.notEqual(0), () => visit(sample, index))
    })
  const depths = sequence.derive('tree: rank samples', 'vec4', all, (index) => {
    const own = samples.load<'vec4'>(index).xyz.toVar()
    const [below, above, present] = [vec3(0).toVar(), vec3(0).toVar(), float(0).toVar()]
    forEachSample(index.div(uint(SAMPLES)).toVar(), ({ xyz }) => {
      below.addAssign(step(xyz, own))
      above.addAssign(step(own, xyz))
      present.addAssign(1)
    })
    return vec4(below.min(above).div(present.max(1)), 0)
  })
  return sequence.derive('tree: frame', 'vec4', crowds, (crowd) => {
    const [low, high] = [vec3(GPU_INFINITY).toVar(), vec3(-GPU_INFINITY).toVar()]
    forEachSample(crowd, ({ xyz }, index) => {
      const away = step(depths.load<'vec4'>(index).xyz, vec3(OUTLYING))
        .mul(4 * GPU_INFINITY)
        .toVar()
      low.assign(low.min(xyz.add(away)))
      high.assign(high.max(xyz.sub(away)))
    })
    const { x, y, z } = high.sub(low).toVar()
    return vec4(low.add(high).mul(0.5), x.max(y).max(z).mul(EVEN.reach).max(1e-12))
  })
}

/** Takes the ten low bits of each axis in turn. */
function interleave(cell: Node<'uvec3'>): Uint {
  const spread = (value: Uint): Uint =>
    (
      [
        [16, 0x0300_00ff],
        [8, 0x0300_f00f],
        [4, 0x030c_30c3],
        [2, 0x0924_9249],
      ] as const
    ).reduce<Uint>(
      (bits, [shift, mask]) =>
        bits
          .bitOr(bits.shiftLeft(uint(shift)))
          .bitAnd(uint(mask))
          .toVar(),
      value.bitAnd(uint(1023)).toVar(),
    )
  return spread(cell.x)
    .shiftLeft(uint(2))
    .bitOr(spread(cell.y).shiftLeft(uint(1)))
    .bitOr(spread(cell.z))
}

function keyOf(body: Node<'vec4'>, frame: Node<'vec4'>): Node<'uvec2'> {
  const offset = body.xyz.sub(frame.xyz).div(frame.w).toVar()
  // Farther out, cells grow with the logarithm of the distance, so that no stray is out of range.
  const growth = offset
    .abs()
    .max(1)
    .log()
    .mul(EVEN.share / (1 - EVEN.share))
    .toVar()
  const unit = offset
    .abs()
    .min(1)
    .mul(EVEN.share)
    .add(growth.div(growth.add(1)).mul(1 - EVEN.share))
    .mul(offset.sign())
  const cell = uvec3(
    unit
      .add(1)
      .mul(2 ** 19)
      .clamp(0, 2 ** 20 - 1),
  ).toVar()
  const high = interleave(typed<'uvec3'>(cell.div(uint(1024))).toVar())
  return uvec2(select(body.w.equal(0), uint(ABSENT), high), interleave(cell))
}

export function sortByMorton(sequence: KernelList, crowds: Crowds): MortonOrder {
  const { count, total, bodies } = crowds
  const frames = findFrames(sequence, crowds)
  const unsorted = sequence.derive('tree: find keys', 'uvec2', total, (index) =>
    keyOf(bodies.load<'vec4'>(index).toVar(), frames.load<'vec4'>(index.div(uint(count))).toVar()),
  )
  const origins = sequence.array('uint', total)
  const words = sequence.derive('tree: low words', 'uint', total, (index) => unsorted.load<'uvec2'>(index).y)
  sort(sequence, { keys: words, values: origins, bits: WORD_BITS, numbered: true })
  const sortBy = (name: string, bits: number, word: (origin: Uint) => Uint): void => {
    sequence.fill(name, words, (index) => word(origins.load(index).toVar()))
    sort(sequence, { keys: words, values: origins, bits, numbered: false })
  }
  sortBy('tree: high words', WORD_BITS + 1, (origin) => unsorted.load<'uvec2'>(origin).x)
  if (total.max > count)
    sortBy('tree: crowds', Math.ceil(Math.log2(total.max / count + 1)), (origin) => origin.div(uint(count)))
  const keys = sequence.derive('tree: order keys', 'uvec2', total, (index) =>
    unsorted.load<'uvec2'>(origins.load(index).toVar()),
  )
  return { origins, keys }
}
