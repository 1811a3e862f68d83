import type { Node } from 'three/webgpu'
import type { PassList } from '../../compiler/pass-list.js'
import type { Uint } from '../../tsl/dynamic.js'
import type { ParticleRegisters } from '../particle-registers.js'

/** A record is `(position, pool id)` and `(normal times speed, 0)`. One whose normal is 0 stands for a lost hit. */
export const RECORD = 8

/** The hits of each listener, and room for the same number of records for each. */
export interface QueuedHits {
  readonly counts: Uint32Array
  readonly records: Float32Array
}

/** Where hits wait for the CPU. */
export interface HitQueue {
  /** In a stage. `impact` is never zero. */
  add(registers: ParticleRegisters, listener: Uint, position: Node<'vec3'>, impact: Node<'vec3'>): void
  clear(list: PassList): void
  /** The contents as they are at the call. */
  read(): Promise<QueuedHits>
}

export const poolIdOf = ({ id, instance }: ParticleRegisters): Node<'float'> =>
  (instance ? id.add(instance.first) : id).toFloat()
