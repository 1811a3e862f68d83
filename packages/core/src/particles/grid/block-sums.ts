import { If, uint, uvec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray, Workgroups } from '../../gpu/backend.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import { addWide, wideValue } from '../../gpu/primitives/wide-atomics.js'
import { type Uint, unroll } from '../../tsl/dynamic.js'
import { BlockTable } from './block-table.js'
import { indexOf, keyOf, withinCube } from './lattice.js'

export const BLOCK = { side: 4, nodes: 64 }
/** The unit of the sums. */
export const SCALE = 2 ** 22

export const blockKeyAt = (node: Node<'uvec3'>): Uint => keyOf(node.div(uvec3(uint(BLOCK.side))))

/** Sums at the nodes of a sparse grid, in blocks of 4³. They are integers, so the order of the additions does not matter. */
export class BlockSums {
  readonly table: BlockTable
  readonly channels: number
  readonly #workgroups: Workgroups
  /** For each block, the low and then the high words of each channel. */
  readonly #words: DeviceArray<'uint'>

  constructor(sequence: KernelList, workgroups: Workgroups, blocks: number, channels: number) {
    const words = 2 * channels * BLOCK.nodes
    this.channels = channels
    this.#workgroups = workgroups
    this.table = new BlockTable(sequence, workgroups, Math.min(blocks, Math.floor(workgroups.maxLength / words)))
    this.#words = sequence.array('uint', this.table.slots * words)
  }

  /** Makes the node's block if there is none. */
  add(coord: Node<'uvec3'>, shares: readonly Node<'int'>[]): void {
    const slot = this.table.insert(blockKeyAt(coord))
    const node = indexOf(withinCube(coord, BLOCK.side), BLOCK.side)
    If(slot.notEqual(uint(this.table.slots)), () => {
      const wordAt = (word: number): Uint => this.#workgroups.atomic(this.#words, this.#indexOf(slot, word, node))
      addWide(
        shares.map((amount, channel) => ({ low: wordAt(channel), high: wordAt(this.channels + channel), amount })),
      )
    })
  }

  /** A node's sum in each channel. It leaves zeros. */
  take(slot: Uint, node: Uint): Node<'float'>[] {
    const wordAt = (word: number): Uint => this.#words.load(this.#indexOf(slot, word, node))
    const words = unroll(2 * this.channels, (word) => wordAt(word).toVar())
    const [lows, highs] = [words.slice(0, this.channels), words.slice(this.channels)]
    for (const channel of lows.keys()) wordAt(channel).assign(uint(0))
    If(highs.reduce((all: Uint, each) => all.bitOr(each), uint(0)).notEqual(uint(0)), () => {
      for (const channel of highs.keys()) wordAt(this.channels + channel).assign(uint(0))
    })
    return lows.map((low, channel) => wideValue(low, highs[channel]!).div(SCALE).toVar())
  }

  #indexOf(slot: Uint, word: number, node: Uint): Uint {
    const first = slot.mul(uint(2 * this.channels * BLOCK.nodes))
    return first.add(node).add(uint(word * BLOCK.nodes))
  }
}
