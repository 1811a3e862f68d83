import { atomicAdd, atomicStore, floatBitsToUint, If, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray } from '../../gpu/backend.js'
import type { Capacity } from '../../gpu/capacity.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import { typed, type Uint } from '../../tsl/dynamic.js'
import type { ParticleRegisters } from '../particle-registers.js'
import { type HitQueue, poolIdOf, type QueuedHits, RECORD } from './hit-queue.js'

/** An append buffer that the step itself writes to, so that it costs only the particles that hit. */
export class AtomicHits implements HitQueue {
  /** The counts, and then the records. */
  readonly #words: DeviceArray<'uint'>
  readonly #at: (index: Uint) => Uint
  readonly #zeros: Uint32Array
  readonly #room: Capacity

  constructor(sequence: KernelList, listeners: number, room: Capacity) {
    this.#words = sequence.array(
      'uint',
      room.map((each) => listeners * (1 + each * RECORD)),
    )
    this.#at = (index) => sequence.backend.workgroups!.atomic(this.#words, index)
    this.#zeros = new Uint32Array(listeners)
    this.#room = room
  }

  add(registers: ParticleRegisters, listener: Uint, position: Node<'vec3'>, impact: Node<'vec3'>): void {
    const nth = typed<'uint'>(atomicAdd(this.#at(listener), uint(1))).toVar()
    If(nth.lessThan(this.#room.node), () => {
      const first = listener.mul(this.#room.node).add(nth).mul(uint(RECORD)).add(uint(this.#zeros.length)).toVar()
      const floats = [position.x, position.y, position.z, poolIdOf(registers), impact.x, impact.y, impact.z]
      floats.forEach((value, i) => atomicStore(this.#at(first.add(uint(i))), typed<'uint'>(floatBitsToUint(value))))
    })
  }

  clear(): void {
    this.#words.write(this.#zeros)
  }

  async read(): Promise<QueuedHits> {
    const [words, { length }] = [(await this.#words.read()) as Uint32Array, this.#zeros]
    return { counts: words.subarray(0, length), records: new Float32Array(words.buffer, 4 * length) }
  }
}
