// From particles to the grid, on WebGPU. Particles are sorted by tile, a tile being 2³ blocks, with a cell to spare on each
// side. A workgroup adds a tile's particles up in its own memory, and then adds that to the blocks.
import {
  atomicAdd,
  atomicLoad,
  atomicStore,
  Break,
  float,
  If,
  int,
  ivec4,
  uint,
  uvec3,
  vec3,
  vec4,
  workgroupBarrier,
  workgroupId,
} from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray, Workgroups } from '../../gpu/backend.js'
import { Capacity } from '../../gpu/capacity.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import { groupSize, sharedArray } from '../../gpu/primitives/workgroup.js'
import { slotsOf } from '../../state/registers.js'
import { typed, type Uint, unroll } from '../../tsl/dynamic.js'
import { For } from '../../tsl/for-loop.js'
import { DEAD_PER_BUCKET } from '../neighbors/buckets.js'
import { countingSort } from '../neighbors/counting-sort.js'
import type { ParticlePool } from '../pool.js'
import { BLOCK, blockKeyAt, type BlockSums, SCALE } from './block-sums.js'
import type { Contribution, GridSpace } from './grid-space.js'
import { blockOf, coordOf } from './lattice.js'

/** Its layers are padded, so that nodes above each other lie in different banks of workgroup memory. */
const TILE = { side: 8, nodes: 512, layer: 68, words: 8 * 68 }
/** One particle adds less than 0.65 to a node, so the sum of so many fits into a word. */
const BATCH = 768
/** The words of an entry in the list of tiles. */
const ENTRY = 3

const tileIndexOf = ({ x, y, z }: Node<'uvec3'>): Uint =>
  z
    .mul(uint(TILE.layer))
    .add(y.mul(uint(TILE.side)))
    .add(x)

/** Enough workgroups to fill a GPU. They share the tiles, or the blocks. */
export const groupsFor = (count: number, perGroup: number): number => Math.min(2 ** 15, Math.ceil(count / perGroup))

export class BlockScatter {
  readonly #pool: ParticlePool
  readonly #space: GridSpace
  readonly #workgroups: Workgroups
  readonly #sums: BlockSums
  readonly #size: number
  /** The number of tiles and the first particle that has none. Then each tile's key, its first particle and its end. */
  #tiles: DeviceArray<'uint'> | undefined

  constructor(pool: ParticlePool, space: GridSpace, workgroups: Workgroups, sums: BlockSums) {
    this.#pool = pool
    this.#space = space
    this.#workgroups = workgroups
    this.#sums = sums
    this.#size = groupSize(workgroups)
  }

  /** Without this sort, every particle adds straight to the blocks. */
  appendSort(sequence: KernelList): void {
    const [{ storage, plan }, { table }] = [this.#pool, this.#sums]
    const keysOf = (indices: readonly Uint[]): Uint[] =>
      indices
        .map((index) => this.#space.placeOf(index))
        .map(({ stencil, isOnGrid }, i) => {
          const bucket = indices[i]!.div(uint(DEAD_PER_BUCKET)).add(uint(table.slots)).toVar()
          If(isOnGrid, () => void bucket.assign(table.insert(blockKeyAt(stencil.base.sub(uvec3(1))))))
          return bucket
        })
    const buckets = new Capacity(table.slots + Math.ceil(plan.count / DEAD_PER_BUCKET))
    const starts = countingSort(sequence, this.#workgroups, { storage, slots: slotsOf(plan.layout), keysOf }, buckets)
    this.#tiles = sequence.derive('grid: list tiles', 'uint', ENTRY * (table.slots + 1), (index) => {
      const [entry, part] = [index.div(uint(ENTRY)).toConst(), index.mod(uint(ENTRY)).toConst()]
      // In the first entry, the count stands where a slot would.
      const word = table.usedAt(entry).toVar()
      If(entry.notEqual(uint(0)), () => {
        const [key, start] = [table.keyAt(word), starts.load(word.add(part).sub(uint(1)))]
        word.assign(part.equal(uint(0)).select(key, start))
      }).ElseIf(part.notEqual(uint(0)), () => void word.assign(starts.load(uint(table.slots))))
      return word
    })
  }

  appendScatter(sequence: KernelList): void {
    const [{ count }, tiles] = [this.#pool.plan, this.#tiles]
    const groups = groupsFor(count, this.#size)
    const body = (_group: Uint, thread: Uint): void => {
      // All that guards a barrier is in constants, or WGSL would not take it for uniform.
      const wordOf = (entry: Uint, part: number): Uint =>
        tiles ? this.#workgroups.constant(tiles, entry.mul(uint(ENTRY)).add(uint(part))).toConst() : uint(0)
      const [tileCount, firstLoose] = [wordOf(uint(0), 0), wordOf(uint(0), 1)]
      if (tiles)
        For(0, Math.ceil(this.#sums.table.slots / groups), (round) => {
          const entry = round.mul(uint(groups)).add(workgroupId.x).add(uint(1)).toConst()
          If(entry.greaterThan(tileCount), () => void Break())
          this.#addTile(wordOf(entry, 0), wordOf(entry, 1), wordOf(entry, 2), thread)
        })

      const first = workgroupId.x.mul(uint(this.#size)).add(thread).add(firstLoose).toConst()
      For(0, Math.ceil(count / (groups * this.#size)), (round) => {
        const index = first.add(round.mul(uint(groups * this.#size))).toConst()
        If(index.greaterThanEqual(uint(count)), () => void Break())
        const particle = this.#space.contributionOf(index)
        If(particle.isOnGrid, () => this.#addDirectly(particle))
      })
    }
    sequence.add(this.#workgroups.createKernel({ name: 'grid: scatter', groups, size: this.#size, body }))
  }

  /** The first node of a stencil always gets some mass, since its block is the one that the particle will look up. */
  #sharesOf(
    { mass, volume }: Contribution,
    momentum: Node<'vec3'>,
    weight: Node<'float'>,
    isFirst?: Node<'float'>,
  ): Node<'int'>[] {
    const weighed = isFirst ? mass.mul(weight).max(isFirst) : mass.mul(weight)
    const { x, y, z, w } = ivec4(vec4(momentum.mul(weight), weighed).round()).toConst()
    return [w, x, y, z, ...(this.#space.sumsVolume ? [int(volume.mul(weight).round())] : [])]
  }

  /** Gives `add` the place of each node of the stencil, as seen from its first in a tile, and the particle's shares. */
  #spread(particle: Contribution, add: (offset: number, shares: Node<'int'>[]) => void): void {
    const [weights, { slopes }] = [particle.stencil.weights(), particle]
    for (const z of [0, 1, 2]) {
      const inLayer = particle.momentum.add(slopes[2].mul(z)).toConst()
      for (const y of [0, 1, 2]) {
        const inRow = inLayer.add(slopes[1].mul(y)).toConst()
        const ofRow = weights[z]!.z.mul(SCALE).mul(weights[y]!.y).toConst()
        for (const x of [0, 1, 2]) {
          const offset = x + y * TILE.side + z * TILE.layer
          const [momentum, weight] = [inRow.add(slopes[0].mul(x)), ofRow.mul(weights[x]!.x).toConst()]
          add(offset, this.#sharesOf(particle, momentum, weight, offset === 0 ? float(1) : undefined))
        }
      }
    }
  }

  /** The slow way, for a particle that has no tile or has left it. It rounds as `#spread` does, so that a sort changes no sum. */
  #addDirectly(particle: Contribution): void {
    const { stencil, slopes } = particle
    const [first, second, third] = stencil.weights()
    For(0, 27, (node) => {
      const step = uvec3(node.mod(uint(3)), node.div(uint(3)).mod(uint(3)), node.div(uint(9))).toConst()
      const along = vec3(step).toConst()
      const inLayer = particle.momentum.add(slopes[2].mul(along.z)).toConst()
      const inRow = inLayer.add(slopes[1].mul(along.y)).toConst()
      const onlyAt = (nth: number): Node<'vec3'> => along.sub(nth).abs().oneMinus().max(0)
      const weights = first!
        .mul(onlyAt(0))
        .add(second!.mul(onlyAt(1)))
        .add(third!.mul(onlyAt(2)))
        .toConst()
      const weight = weights.z.mul(SCALE).mul(weights.y).toConst().mul(weights.x).toConst()
      const shares = this.#sharesOf(particle, inRow.add(slopes[0].mul(along.x)), weight, float(node.equal(uint(0))))
      If(shares[0]!.notEqual(int(0)), () => this.#sums.add(stencil.base.add(step).toConst(), shares))
    })
  }

  #addTile(key: Uint, first: Uint, end: Uint, thread: Uint): void {
    const { channels } = this.#sums
    const memory = sharedArray<'int'>('tile', 'int', channels * TILE.words, true)
    const wordAt = (channel: number, place: Uint, offset = 0): Node<'int'> =>
      memory(place.add(uint(channel * TILE.words + offset)))
    const origin = blockOf(key)
      .mul(uvec3(uint(BLOCK.side)))
      .toConst()
    const length = end.sub(first)
    For(0, length.add(uint(BATCH - 1)).div(uint(BATCH)), (batch) => {
      const own = batch.mul(uint(BATCH)).add(first).add(thread).toConst()
      For(0, BATCH / this.#size, (round) => {
        const index = round.mul(uint(this.#size)).add(own).toConst()
        If(index.greaterThanEqual(end), () => void Break())
        const particle = this.#space.contributionOf(index)
        // Before the origin, the difference wraps round to a huge number.
        const local = particle.stencil.base.sub(origin).toConst()
        const isInTile = [local.x, local.y, local.z].reduce(
          (all, each) => all.and(each.lessThan(uint(TILE.side - 2))),
          particle.isOnGrid,
        )
        If(isInTile, () => {
          const place = tileIndexOf(local).toConst()
          this.#spread(particle, (offset, shares) =>
            shares.forEach((share, channel) => void atomicAdd(wordAt(channel, place, offset), share)),
          )
        }).ElseIf(particle.isOnGrid, () => this.#addDirectly(particle))
      })
      workgroupBarrier()
      For(0, TILE.nodes / this.#size, (round) => {
        // Block by block, so that neighboring threads add to neighboring words.
        const node = round.mul(uint(this.#size)).add(thread).toConst()
        const corner = coordOf(node.div(uint(BLOCK.nodes)), 2).mul(uvec3(uint(BLOCK.side)))
        const local = corner.add(coordOf(node, BLOCK.side)).toConst()
        const place = tileIndexOf(local).toConst()
        const shares = unroll(channels, (channel) => typed<'int'>(atomicLoad(wordAt(channel, place))).toConst())
        for (const channel of shares.keys()) atomicStore(wordAt(channel, place), int(0))
        If(shares[0]!.notEqual(int(0)), () => this.#sums.add(origin.add(local).toConst(), shares))
      })
      workgroupBarrier()
    })
  }
}
