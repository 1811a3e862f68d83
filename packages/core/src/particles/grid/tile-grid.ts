// The grid on WebGL, where a fragment can only gather. Particles are listed by tile, a tile being 2³ cells, with a copy of the
// 4³ nodes that its particles reach. Each copy adds up its tile's particles, and then the eight copies of a node are added.
import { float, If, uint, uvec2, uvec3, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray, Kernel } from '../../gpu/backend.js'
import { KernelList } from '../../gpu/kernel-list.js'
import { scan } from '../../gpu/primitives/scan.js'
import { sort } from '../../gpu/primitives/sort.js'
import { minUint, type Uint } from '../../tsl/dynamic.js'
import { For } from '../../tsl/for-loop.js'
import { partitionPoint } from '../../tsl/while-loop.js'
import type { ParticlePool } from '../pool.js'
import type { GridSpace } from './grid-space.js'
import { blockOf, coordOf, type GridSample, indexOf, keyOf, type Stencil, weightAt, withinCube } from './lattice.js'
import type { GridMemory } from './grid-memory.js'

const TILE = { cells: 2, side: 4, nodes: 64 }
/** The key of a particle that is not on the grid, and of a tile that is not in use. */
const NONE = 2 ** 32 - 1
/** A tile holds 64 particles at rest. In a crowd of this many, an even sample stands for all. */
const MAX_VISITS = 512

const tilesFor = (count: number): number => Math.min(count, 1024 + Math.ceil(count / 16))
const tileKeyOf = ({ base }: Stencil): Uint => keyOf(base.div(uvec3(uint(TILE.cells))))
const withinTile = (coord: Node<'uvec3'>): Node<'uvec3'> => withinCube(coord, TILE.cells)

export class TileGrid implements GridMemory {
  readonly sequence: KernelList
  readonly #space: GridSpace
  readonly #capacity: number
  /** Each tile's key and the start of its particles, in the order of the keys. One more says where the last ends. */
  #tiles!: DeviceArray<'uvec2'>
  #nodes!: DeviceArray<'vec4'>

  constructor(pool: ParticlePool, space: GridSpace) {
    const { count } = pool.plan
    const capacity = (this.#capacity = tilesFor(count))
    this.#space = space
    this.sequence = new KernelList(pool.backend, (sequence) => {
      const keys = sequence.derive('grid: find tiles', 'uint', count, (index) => {
        const [{ stencil, isOnGrid }, key] = [space.placeOf(index), uint(NONE).toVar()]
        If(isOnGrid, () => void key.assign(tileKeyOf(stencil)))
        return key
      })
      const order = sequence.array('uint', count)
      sort(sequence, { keys, values: order, bits: 32, numbered: true })
      const keyAt = (index: Uint): Uint => keys.load(minUint(index, count - 1).toVar())
      const ranks = sequence.derive('grid: mark tiles', 'uint', count, (index) =>
        uint(keyAt(index).notEqual(keyAt(index.add(uint(1))))),
      )
      scan(sequence, ranks, ranks, {})
      this.#tiles = sequence.derive('grid: list tiles', 'uvec2', capacity + 1, (tile) => {
        const first = partitionPoint(uint(0), uint(count), (index) => ranks.load(index).lessThan(tile))
        const key = uint(NONE).toVar()
        If(first.lessThan(uint(count)), () => void key.assign(keys.load(first)))
        return uvec2(key, first)
      })

      const sumOf = (name: string, isVolume: boolean): DeviceArray<'vec4'> =>
        this.#forEachCopy(sequence, name, (tile, local) => this.#gatherTile(order, tile, local, isVolume))
      const sums = [sumOf('grid: gather', false), ...(space.sumsVolume ? [sumOf('grid: gather volume', true)] : [])]
      this.#nodes = this.#forEachCopy(sequence, 'grid: nodes', (tile, local) => this.#solve(sums, tile, local))
    })
  }

  nextKernels(): { kernels: readonly Kernel[]; reorders: boolean } {
    return { kernels: this.sequence.kernels, reorders: false }
  }

  async hasOverflowed(): Promise<boolean> {
    const [key] = await this.#tiles.read(this.#capacity, 1)
    return key !== NONE && key !== 0
  }

  sample(stencil: Stencil, visit: (sample: GridSample) => void): void {
    this.#withTile(tileKeyOf(stencil), (tile) => {
      const first = tile
        .mul(uint(TILE.nodes))
        .add(indexOf(withinTile(stencil.base), TILE.side))
        .toVar()
      visit(
        stencil.gather(
          (z) => (y) => (x) => this.#nodes.load<'vec4'>(first.add(uint((z * TILE.side + y) * TILE.side + x))),
        ),
      )
    })
  }

  #tileAt(tile: Uint): Node<'uvec2'> {
    return this.#tiles.load<'uvec2'>(tile).toVar()
  }

  #withTile(given: Uint, visit: (tile: Uint) => void): void {
    const key = given.toVar()
    const tile = partitionPoint(uint(0), uint(this.#capacity - 1), (each) => this.#tileAt(each).x.lessThan(key))
    If(this.#tileAt(tile).x.equal(key), () => visit(tile))
  }

  #forEachCopy(
    sequence: KernelList,
    name: string,
    valueOf: (tile: Uint, local: Node<'uvec3'>) => Node<'vec4'>,
  ): DeviceArray<'vec4'> {
    return sequence.derive(name, 'vec4', this.#capacity * TILE.nodes, (index) => {
      const [tile, value] = [index.div(uint(TILE.nodes)).toVar(), vec4(0).toVar()]
      If(
        this.#tileAt(tile).x.notEqual(uint(NONE)),
        () => void value.assign(valueOf(tile, coordOf(index, TILE.side).toVar())),
      )
      return value
    })
  }

  #gatherTile(order: DeviceArray<'uint'>, tile: Uint, local: Node<'uvec3'>, isVolume: boolean): Node<'vec4'> {
    const first = this.#tileAt(tile).y
    const length = this.#tileAt(tile.add(uint(1)))
      .y.sub(first)
      .toVar()
    // Never zero, although a compile's trial draw finds empty tiles: on real GPUs, 0 / 0 is the largest integer.
    const stride = length.div(uint(MAX_VISITS)).add(uint(1)).toVar()
    const sum = vec4(0).toVar()
    For(0, length.div(stride), (visit) => {
      const index = order.load(visit.mul(stride).add(first)).toVar()
      const { stencil } = this.#space.placeOf(index)
      const step = vec3(local)
        .sub(vec3(withinTile(stencil.base)))
        .toVar()
      const weight = weightAt(step.sub(stencil.within)).toVar()
      If(weight.greaterThan(0), () => {
        const { isOnGrid, mass, volume, momentum, slopes } = this.#space.contributionOf(index)
        const there = momentum.add(slopes[0].mul(step.x)).add(slopes[1].mul(step.y)).add(slopes[2].mul(step.z))
        If(isOnGrid, () => void sum.addAssign((isVolume ? vec4(volume) : vec4(there, mass)).mul(weight)))
      })
    })
    return sum.mul(float(stride))
  }

  #solve(sums: readonly DeviceArray<'vec4'>[], tile: Uint, local: Node<'uvec3'>): Node<'vec4'> {
    const cells = uvec3(uint(TILE.cells))
    const coord = blockOf(this.#tileAt(tile).x).mul(cells).add(local).toVar()
    const totals = sums.map(() => vec4(0).toVar())
    For(0, 8, (octant) => {
      const other = coord.div(cells).sub(coordOf(octant, 2)).toVar()
      this.#withTile(keyOf(other), (found) => {
        const copy = found
          .mul(uint(TILE.nodes))
          .add(indexOf(coord.sub(other.mul(cells)), TILE.side))
          .toVar()
        sums.forEach((each, i) => void totals[i]!.addAssign(each.load<'vec4'>(copy)))
      })
    })
    const result = vec4(0).toVar()
    If(totals[0]!.w.greaterThan(0), () => void result.assign(this.#space.solveNode(coord, totals[0]!, totals[1]?.x)))
    return result
  }
}
