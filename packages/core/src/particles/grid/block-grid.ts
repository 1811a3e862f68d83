// The grid on WebGPU: a hash table of blocks of nodes.
import { Break, If, uint, uvec3, vec4 } from 'three/tsl'
import type { DeviceArray, Kernel, Workgroups } from '../../gpu/backend.js'
import { KernelList } from '../../gpu/kernel-list.js'
import { type Uint, unroll } from '../../tsl/dynamic.js'
import { For } from '../../tsl/for-loop.js'
import type { ParticlePool } from '../pool.js'
import { BlockScatter, groupsFor } from './block-scatter.js'
import { BLOCK, blockKeyAt, BlockSums } from './block-sums.js'
import type { GridSpace } from './grid-space.js'
import { blockOf, coordOf, type GridSample, keyOf, MISSING, type Stencil, withinCube } from './lattice.js'
import type { GridMemory } from './grid-memory.js'

/** Few particles leave their tile in so many steps. */
const STEPS_BETWEEN_SORTS = 8

const blocksFor = (count: number): number => Math.min(16 * count + 64, 4096 + Math.ceil(count / 64))

/** Of two halves of some blocks' first nodes, the half that a step along an axis leads to, moved by the rest of that step. */
function stepInto(firsts: readonly Uint[], step: Uint, stride: number): Uint[] {
  const isPast = step.div(uint(BLOCK.side)).toConst()
  const offset = step.mod(uint(BLOCK.side)).mul(uint(stride)).toConst()
  const half = firsts.length / 2
  return unroll(half, (i) => firsts[half + i]!.sub(firsts[i]!).mul(isPast).add(firsts[i]!).add(offset).toConst())
}

export class BlockGrid implements GridMemory {
  readonly sequence: KernelList
  readonly #space: GridSpace
  #sums!: BlockSums
  /** With one more block, which stands for those that are missing. */
  #nodes!: DeviceArray<'vec4'>
  /** How many kernels at the start of the sequence empty the table, and sort. */
  #rebuilding = 0
  #sinceSort = Infinity

  /** Unless it `sorts`, the particles' order is another module's. */
  constructor(pool: ParticlePool, space: GridSpace, workgroups: Workgroups, sorts: boolean) {
    const { count } = pool.plan
    this.#space = space
    this.sequence = new KernelList(pool.backend, (sequence) => {
      this.#sums = new BlockSums(sequence, workgroups, blocksFor(count), space.sumsVolume ? 5 : 4)
      const { table } = this.#sums
      this.#nodes = sequence.array('vec4', (table.slots + 1) * BLOCK.nodes)
      const missing = new Float32Array(4 * BLOCK.nodes).map((_zero, i) => (i % 4 === 3 ? MISSING : 0))
      this.#nodes.write(missing, table.slots * BLOCK.nodes)

      const scatter = new BlockScatter(pool, space, workgroups, this.#sums)
      if (sorts) scatter.appendSort(sequence)
      this.#rebuilding = sequence.kernels.length
      scatter.appendScatter(sequence)

      const groups = groupsFor(count, 2 * BLOCK.nodes)
      const body = (group: Uint, thread: Uint): void =>
        For(0, Math.ceil(table.slots / groups), (round) => {
          const entry = round.mul(uint(groups)).add(group).add(uint(1)).toConst()
          If(entry.greaterThan(table.usedAt(uint(0))), () => void Break())
          this.#solve(table.usedAt(entry).toConst(), thread)
        })
      sequence.add(workgroups.createKernel({ name: 'grid: nodes', groups, size: BLOCK.nodes, body }))
    })
  }

  nextKernels(isStale: boolean): { kernels: readonly Kernel[]; reorders: boolean } {
    const reorders = isStale || ++this.#sinceSort >= STEPS_BETWEEN_SORTS
    if (reorders) this.#sinceSort = 0
    return { kernels: this.sequence.kernels.slice(reorders ? 0 : this.#rebuilding), reorders }
  }

  hasOverflowed(): Promise<boolean> {
    return this.#sums.table.hasOverflowed()
  }

  sample(stencil: Stencil, visit: (sample: GridSample) => void): void {
    const { table } = this.#sums
    const slot = table.find(blockKeyAt(stencil.base))
    If(slot.notEqual(uint(table.slots)), () => {
      const firsts = unroll(8, (octant) => table.linkOf(slot, uint(octant)).mul(uint(BLOCK.nodes)).toConst())
      const within = withinCube(stencil.base, BLOCK.side).toConst()
      const steps = unroll(3, (i) => within.add(uvec3(uint(i))).toConst())
      const found = stencil.gather((z) => {
        const layer = stepInto(firsts, steps[z]!.z, BLOCK.side ** 2)
        return (y) => {
          const row = stepInto(layer, steps[y]!.y, BLOCK.side)
          return (x) => this.#nodes.load<'vec4'>(stepInto(row, steps[x]!.x, 1)[0]!)
        }
      })
      If(found.fill.greaterThan(MISSING / 1e4), () => visit(found))
    })
  }

  #solve(slot: Uint, thread: Uint): void {
    const { table } = this.#sums
    const key = table.keyAt(slot).toConst()
    If(
      thread.lessThan(uint(8)),
      () => void table.linkOf(slot, thread).assign(table.find(key.add(keyOf(coordOf(thread, 2))))),
    )
    const [mass, x, y, z, volume] = this.#sums.take(slot, thread)
    const result = vec4(0).toVar()
    const corner = blockOf(key).mul(uvec3(uint(BLOCK.side)))
    const coord = corner.add(coordOf(thread, BLOCK.side)).toConst()
    If(
      mass!.greaterThan(0),
      () => void result.assign(this.#space.solveNode(coord, vec4(x!, y!, z!, mass!).toConst(), volume)),
    )
    this.#nodes.load<'vec4'>(slot.mul(uint(BLOCK.nodes)).add(thread)).assign(result)
  }
}
