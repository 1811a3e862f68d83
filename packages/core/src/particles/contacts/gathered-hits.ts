// Without atomics, a particle notes its hits in attributes, and a stream compaction lists them after each step.
import { float, If, select, uint, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { PassList } from '../../compiler/pass-list.js'
import type { DeviceArray, Kernel } from '../../gpu/backend.js'
import type { Capacity } from '../../gpu/capacity.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import { scan } from '../../gpu/primitives/scan.js'
import { minUint, typed, type Uint } from '../../tsl/dynamic.js'
import { For } from '../../tsl/for-loop.js'
import { partitionPoint } from '../../tsl/while-loop.js'
import type { ParticleRegisters } from '../particle-registers.js'
import type { ParticlePool } from '../pool.js'
import { type HitQueue, poolIdOf, type QueuedHits } from './hit-queue.js'

/** For two hits of a step: `(position, 0)` and `(impact, listener + 1)`. The second's 0 counts the hits after it. */
export const HIT_NOTES = [
  ['#hit place 0', '#hit impact 0'],
  ['#hit place 1', '#hit impact 1'],
] as const

/** The particles whose hits are counted together. */
const BLOCK = 32

export class GatheredHits implements HitQueue {
  readonly #pool: ParticlePool
  readonly #counts: DeviceArray<'uint'>
  readonly #records: DeviceArray<'vec4'>
  readonly #clearing: Kernel

  /** Appends the compaction to `sequence`. `own` gets the kernel that `clear` runs. */
  constructor(sequence: KernelList, own: KernelList, pool: ParticlePool, listeners: number, room: Capacity) {
    const blocks = pool.storage.capacity.map((count) => Math.max(1, Math.ceil(count / BLOCK)))
    const counts = (this.#counts = sequence.array('uint', listeners))
    const records = (this.#records = sequence.array(
      'vec4',
      room.map((each) => 2 * listeners * each),
    ))
    this.#pool = pool
    own.add((this.#clearing = own.backend.createFill('clear hits', counts, () => uint(0))))

    // For each listener, each block. One more at the end gets the total.
    const length = blocks.map((each) => listeners * each + 1)
    const starts = sequence.derive('count hits', 'uint', length, (index) => {
      const count = uint(0).toVar()
      this.#forEachNote(index.div(blocks.node).toVar(), index.mod(blocks.node), ({ hits }) => count.addAssign(hits))
      return count
    })
    scan(sequence, starts, starts)
    const startOf = (listener: Uint): Uint => starts.load(listener.mul(blocks.node))
    const totalOf = (listener: Uint): Uint => startOf(listener.add(uint(1))).sub(startOf(listener))

    sequence.fill('list hits', records, (index) => {
      const [listener, texel] = [index.div(room.node.mul(uint(2))).toVar(), records.load<'vec4'>(index).toVar()]
      // The records of earlier steps wrap round to huge numbers.
      const nth = index.div(uint(2)).mod(room.node).sub(counts.load(listener)).toVar()
      If(nth.lessThan(totalOf(listener)), () => {
        const [wanted, first] = [startOf(listener).add(nth).toVar(), listener.mul(blocks.node).toVar()]
        const block = partitionPoint(first, first.add(blocks.node), (i) => starts.load(i).lessThanEqual(wanted))
          .sub(uint(1))
          .toVar()
        const left = wanted.sub(starts.load(block)).toVar()
        texel.assign(vec4(0))
        this.#forEachNote(listener, block.sub(first), ({ hits, particle, place, impact }) => {
          If(left.equal(uint(0)), () => {
            const id = poolIdOf(pool.load(particle, { slots: [] }))
            texel.assign(select(index.mod(uint(2)).equal(uint(0)), vec4(place.xyz, id), impact))
          })
          left.subAssign(hits)
        })
      })
      return texel
    })
    sequence.fill('add hits', counts, (listener) => counts.load(listener).add(totalOf(listener)))
  }

  add(registers: ParticleRegisters, listener: Uint, position: Node<'vec3'>, impact: Node<'vec3'>): void {
    const [first, second] = HIT_NOTES.map((names) => names.map((name) => typed<'vec4'>(registers.get(name))))
    const noteIn = (note: Node<'vec4'>[]) => (): void => {
      note[0]!.assign(vec4(position, 0))
      note[1]!.assign(vec4(impact, float(listener).add(1)))
    }
    If(first![1]!.w.equal(0), noteIn(first!))
      .ElseIf(second![1]!.w.equal(0), noteIn(second!))
      .Else(() => void second![0]!.addAssign(vec4(0, 0, 0, 1)))
  }

  clear(list: PassList): void {
    list.enqueue([this.#clearing])
  }

  async read(): Promise<QueuedHits> {
    const [counts, records] = await Promise.all([this.#counts.read(), this.#records.read()])
    return { counts, records } as QueuedHits
  }

  #forEachNote(
    listener: Uint,
    block: Uint,
    visit: (note: { hits: Uint; particle: Uint; place: Node<'vec4'>; impact: Node<'vec4'> }) => void,
  ): void {
    const { storage, plan } = this.#pool
    const first = block.mul(uint(BLOCK)).toVar()
    For(first, minUint(first.add(uint(BLOCK)), storage.capacity.node), (particle) => {
      for (const [placeName, impactName] of HIT_NOTES) {
        const impact = storage.load(plan.layout.get(impactName)!.slot, particle).toVar()
        If(impact.w.equal(float(listener).add(1)), () => {
          const place = storage.load(plan.layout.get(placeName)!.slot, particle).toVar()
          visit({ hits: uint(place.w).add(uint(1)), particle, place, impact })
        })
      }
    })
  }
}
