import {
  atomicAdd,
  atomicLoad,
  atomicStore,
  atomicSub,
  countOneBits,
  If,
  uint,
  uvec2,
  workgroupBarrier,
} from 'three/tsl'
import { minUint, typed, type Uint, unroll } from '../../tsl/dynamic.js'
import { For } from '../../tsl/for-loop.js'
import type { DeviceArray, Workgroups } from '../backend.js'
import type { Length } from '../capacity.js'
import type { KernelList } from '../kernel-list.js'
import { lastBits, sortableBits, type SortSpec } from './sort-keys.js'
import { groupScan } from './workgroup-scan.js'
import { sharedArray, uniformUint } from './workgroup.js'

type Pairs = Pick<SortSpec, 'keys' | 'values'>

const DIGIT_BITS = 8
const DIGITS = 2 ** DIGIT_BITS
/** Threads that rank their keys together. One word holds a bit for each of them, and above those a count. */
const TEAM = 16
const ONE_MORE = 2 ** TEAM
/** The threads of a group and the most keys for each: the fastest, and the fastest within WebGPU's least limits. */
const ROOMY = { size: 256, most: 16, bytes: 20 * 1024 }
const MODEST = { size: 128, most: 24 }
/** Short arrays get small tiles, to keep more groups busy. */
const SHORT = { length: 2 ** 17, perThread: 4 }
/** With no more tiles than this, one thread scans a digit's row. */
const FEW_TILES = 32

/** What the three kernels of a pass have in common. A group sorts one tile of `size · perThread` keys. */
interface Pass {
  readonly workgroups: Workgroups
  readonly size: number
  readonly perThread: number
  readonly tiles: Uint
  readonly length: Uint
  readonly from: Pairs
  readonly to: Pairs
  readonly numbered: boolean
  /** For each digit, a row with its count in each tile; after the scan, in the tiles before. */
  readonly counts: DeviceArray<'uint'>
  readonly totals: DeviceArray<'uint'>
  digitOf(key: Uint): Uint
}

const read = (element: Uint): Uint => typed(atomicLoad(element))

function countDigits(pass: Pass, tile: Uint, thread: Uint): void {
  const { workgroups, size, perThread, tiles, length, from, counts } = pass
  const histogram = sharedArray<'uint'>('tally', 'uint', DIGITS, true)
  const indices = unroll(perThread, (i) =>
    tile
      .mul(uint(size * perThread))
      .add(thread)
      .add(uint(i * size)),
  )
  // All loads start before the first is waited for.
  const keys = indices.map((index) => workgroups.bits(from.keys, minUint(index, length.sub(uint(1)))).toVar())
  indices.forEach((index, i) => atomicAdd(histogram(pass.digitOf(keys[i]!)), uint(index.lessThan(length))))
  workgroupBarrier()
  for (const digit of unroll(DIGITS / size, (i) => thread.add(uint(i * size))))
    workgroups.element(counts, digit.mul(tiles).add(tile)).assign(read(histogram(digit)))
}

/** Turns some of a digit's counts into the sum of those before, starting from `sum`, which it leaves at the end. */
function scanCounts({ workgroups, tiles, counts }: Pass, digit: Uint, first: Uint, end: Uint, sum: Uint): void {
  For(first, end, (tile) => {
    const count = workgroups.element(counts, digit.mul(tiles).add(tile))
    const own = count.toVar()
    count.assign(sum)
    sum.addAssign(own)
  })
}

function scanShortRows(pass: Pass, group: Uint, thread: Uint): void {
  const digit = group.mul(uint(pass.size)).add(thread).toVar()
  const sum = uint(0).toVar()
  scanCounts(pass, digit, uint(0), pass.tiles, sum)
  pass.workgroups.element(pass.totals, digit).assign(sum)
}

function scanLongRow(pass: Pass, digit: Uint, thread: Uint): void {
  const { workgroups, size, tiles, counts, totals } = pass
  const share = tiles
    .add(uint(size - 1))
    .div(uint(size))
    .toVar()
  const first = thread.mul(share).toVar()
  const end = minUint(first.add(share), tiles).toVar()
  const sum = uint(0).toVar()
  For(first, end, (tile) => void sum.addAssign(counts.load<'uint'>(digit.mul(tiles).add(tile))))
  const { before, total } = groupScan('scan', 'uint', size, thread, typed(sum))
  scanCounts(pass, digit, first, end, typed(before))
  If(thread.equal(uint(0)), () => void workgroups.element(totals, digit).assign(typed<'uint'>(total)))
}

/** Sorts the tile by the digit in workgroup memory, so that keys with the same digit are written out together. */
function scatterTile(pass: Pass, tile: Uint, thread: Uint): void {
  const { workgroups, size, perThread, tiles, length, from, to, counts, totals } = pass
  const teams = size / TEAM
  // It holds a word for each team and digit, and later the tile.
  const memory = sharedArray<'uint'>('tile', 'uint', Math.max(teams * DIGITS, size * perThread), true)
  const shifts = sharedArray<'uint'>('shift', 'uint', DIGITS)

  const start = tile.mul(uint(size * perThread)).toVar()
  const team = thread.div(uint(TEAM)).toVar()
  const lane = thread.mod(uint(TEAM)).toVar()
  const first = start
    .add(team.mul(uint(TEAM * perThread)))
    .add(lane)
    .toVar()
  const indices = unroll(perThread, (i) => first.add(uint(i * TEAM)))
  const keys = indices.map((index) => {
    const key = uint(lastBits(from.keys.type)).toVar()
    If(index.lessThan(length), () => void key.assign(workgroups.bits(from.keys, index)))
    return key
  })
  const wordOf = (key: Uint): Uint => memory(team.mul(uint(DIGITS)).add(pass.digitOf(key)))

  // A key's rank among its team's keys of that digit: all so far, less those of this round from its own lane on.
  const ownBit = uint(1).shiftLeft(lane).toVar()
  const places = keys.map((key) => {
    atomicAdd(wordOf(key), ownBit.add(uint(ONE_MORE)))
    workgroupBarrier()
    const word = read(wordOf(key)).toVar()
    const later = typed<'uint'>(countOneBits(word.bitAnd(uint(ONE_MORE - 1)).shiftRight(lane)))
    const rank = word.shiftRight(uint(TEAM)).sub(later).toVar()
    workgroupBarrier()
    atomicSub(wordOf(key), ownBit)
    return rank
  })
  workgroupBarrier()

  // Each thread now looks after a few digits, and turns their words into where each team's keys begin in the tile.
  const digits = unroll(DIGITS / size, (i) => thread.mul(uint(DIGITS / size)).add(uint(i)))
  const wordsOf = (digit: Uint): Uint[] => unroll(teams, (i) => memory(digit.add(uint(i * DIGITS))))
  const sums = uvec2(0).toVar()
  for (const digit of digits) {
    const inTile = wordsOf(digit).reduce<Uint>((sum, word) => sum.add(read(word).shiftRight(uint(TEAM))), uint(0))
    sums.addAssign(uvec2(inTile, totals.load(digit)))
  }
  const before = typed<'uvec2'>(groupScan('scan', 'uvec2', size, thread, typed(sums)).before)
  const [inTile, inArray] = [before.x.toVar(), before.y.toVar()]
  for (const digit of digits) {
    shifts(digit).assign(inArray.add(counts.load(digit.mul(tiles).add(tile))).sub(inTile))
    inArray.addAssign(totals.load<'uint'>(digit))
    for (const word of wordsOf(digit)) {
      const count = read(word).shiftRight(uint(TEAM)).toVar()
      atomicStore(word, inTile)
      inTile.addAssign(count)
    }
  }
  workgroupBarrier()
  keys.forEach((key, i) => places[i]!.addAssign(read(wordOf(key))))

  /** Puts each thread's items in their places, and gives it every `size`-th of the result. */
  const exchange = (items: readonly Uint[]): Uint[] => {
    workgroupBarrier()
    items.forEach((item, i) => atomicStore(memory(places[i]!), item))
    workgroupBarrier()
    return unroll(perThread, (i) => read(memory(thread.add(uint(i * size)))).toVar())
  }
  const sorted = exchange(keys)
  const targets = sorted.map((key, i) =>
    shifts(pass.digitOf(key))
      .add(thread)
      .add(uint(i * size))
      .toVar(),
  )
  // The padding of the last tile has been sorted to its end.
  const writeOut = (array: DeviceArray, items: readonly Uint[]): void =>
    items.forEach((item, i) => {
      const isReal = start
        .add(thread)
        .add(uint(i * size))
        .lessThan(length)
      If(isReal, () => void workgroups.bits(array, targets[i]!).assign(item))
    })
  const values = indices.map((index) =>
    pass.numbered ? index : workgroups.bits(from.values, minUint(index, length.sub(uint(1)))).toVar(),
  )
  writeOut(to.keys, sorted)
  writeOut(to.values, exchange(values))
}

/** Least significant digit first. No group waits for another, which WebGPU does not promise to be safe. */
export function radixSort(sequence: KernelList, workgroups: Workgroups, spec: SortSpec): void {
  const { keys, values, bits } = spec
  const { capacity } = keys
  const { size, most } = workgroups.maxSize >= ROOMY.size && workgroups.maxMemory >= ROOMY.bytes ? ROOMY : MODEST
  const perThread = capacity.canGrow || capacity.value < SHORT.length ? SHORT.perThread : most
  const tiles = capacity.map((length) => Math.ceil(length / (size * perThread)))
  const common = {
    workgroups,
    size,
    perThread,
    tiles: tiles.uniform,
    length: capacity.uniform,
    counts: sequence.array(
      'uint',
      tiles.map((count) => DIGITS * count),
    ),
    totals: sequence.array('uint', DIGITS),
  }

  let from: Pairs = spec
  let to: Pairs = { keys: sequence.array(keys.type, capacity), values: sequence.array(values.type, capacity) }
  for (let shift = 0; shift < bits; shift += DIGIT_BITS) {
    const [skipped, mask] = [uniformUint(shift), uniformUint(2 ** Math.min(DIGIT_BITS, bits - shift) - 1)]
    const digitOf = (key: Uint): Uint => sortableBits(keys.type, key).shiftRight(skipped).bitAnd(mask)
    const pass: Pass = { ...common, from, to, digitOf, numbered: spec.numbered && shift === 0 }
    const add = (name: string, groups: Length, body: (pass: Pass, group: Uint, thread: Uint) => void): void =>
      sequence.add(workgroups.createKernel({ name, groups, size, body: (group, thread) => body(pass, group, thread) }))
    add('sort: count digits', tiles, countDigits)
    if (tiles.max > FEW_TILES) add('sort: scan counts', DIGITS, scanLongRow)
    else add('sort: scan counts', DIGITS / size, scanShortRows)
    add('sort: scatter', tiles, scatterTile)
    ;[from, to] = [to, from]
  }

  if (from === spec) return
  const last = from
  sequence.fill('sort: keys', keys, (index) => last.keys.load(index))
  sequence.fill('sort: values', values, (index) => last.values.load(index))
}
