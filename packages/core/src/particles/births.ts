import { Matrix4, Vector3, Vector4 } from 'three/webgpu'
import { writePart } from '../engine/transform.js'
import type { Burst, ModuleInstance, ModuleValues } from '../module/instance.js'
import type { FloatTable } from '../shading/float-table.js'
import { salt } from '../shading/hash.js'
import { BATCH_NUMBERS, BATCH_TIMING } from './tables.js'
import type { EmitterTables } from './tables.js'

/** Births of one step that share their parameters. */
interface Batch {
  readonly count: number
  readonly values: ModuleValues
  readonly from: Matrix4
  readonly to: Matrix4
  /** When in the step the first is born, and the interval to the next, as fractions. */
  readonly first: number
  readonly interval: number
}

/** The step whose births are being decided. */
export interface BirthStep {
  readonly dt: number
  readonly seed: number
  readonly batches: FloatTable
  /** How much of `batches` is filled, in vec4. */
  filled: number
  /** Off while prewarming: a burst is meant to be seen. */
  readonly bursts: boolean
}

const packed = /* @__PURE__ */ new Vector4()

function burstBatch({ pose, position, direction, values }: Burst, current: Matrix4, count: number): Batch {
  const place = (pose ?? current).clone()
  if (position) place.setPosition(new Vector3().fromArray(position))
  // The spawn stage will turn the direction by the emitter's transform, so it is turned back first.
  const local = direction && new Vector3().fromArray(direction).transformDirection(place.clone().invert()).toArray()
  return {
    count,
    values: local ? { ...values, direction: local } : values,
    from: place,
    to: place,
    first: 0,
    interval: 0,
  }
}

/** One emitter's place in time. Its ids form a ring, so that a birth always takes the oldest. */
export class Emitting {
  born = 0
  readonly #instance: ModuleInstance
  /** Counts the births that the ring had no room for too, so that randomness does not depend on its size. */
  #number = 0
  #head = 0
  /** The fraction of a birth that is owed. Starting at a half rounds the total to the nearest. */
  #owed = 0.5
  readonly #lastPose = new Matrix4()

  constructor(instance: ModuleInstance, pose: Matrix4) {
    this.#instance = instance
    this.#lastPose.copy(pose)
  }

  /** Decides one step's births, appends their batches, and returns the emitter's column of the step table. */
  step(tables: EmitterTables, ordinal: number, pose: Matrix4, step: BirthStep): number[] {
    const { values, bursts, definition } = this.#instance
    const capacity = tables.range.value.y
    const start = step.filled
    const stream = salt(step.seed, 'emitter', ordinal)
    let births = 0
    const append = (batch: Batch): void => {
      this.#write(tables, step, batch, births, stream)
      births += batch.count
      this.#number = (this.#number + batch.count) % 2 ** 32
    }

    if (values.enabled && capacity > 0) {
      // What does not fit in the ring now waits for the next step.
      for (let burst = bursts[0]; step.bursts && burst && births < capacity; burst = bursts[0]) {
        const count = Math.min(burst.remaining, capacity - births)
        append(burstBatch(burst, pose, count))
        burst.remaining -= count
        if (burst.remaining === 0) bursts.shift()
      }

      const perStep = Math.max(0, definition.emission!.rate(values, capacity, this.born) || 0) * step.dt
      const due = Math.floor(this.#owed + perStep)
      const count = Math.min(due, capacity - births)
      this.#number = (this.#number + due - count) % 2 ** 32
      if (count > 0) {
        const first = (due - count + 1 - this.#owed) / perStep
        append({ count, values, from: this.#lastPose, to: pose, first, interval: 1 / perStep })
      }
      this.#owed = (this.#owed + perStep) % 1
    }

    const head = capacity > 0 ? this.#head % capacity : 0
    this.#head = head + births
    this.born += births
    this.#lastPose.copy(pose)
    return [head, births, start, (step.filled - start) / tables.batchWidth]
  }

  #write(tables: EmitterTables, step: BirthStep, batch: Batch, rank: number, stream: number): void {
    const start = step.filled
    step.filled += tables.batchWidth
    step.batches.reserve(step.filled)
    const { data } = step.batches

    data.set([rank, this.#number & 0xffff, this.#number >>> 16, stream], (start + BATCH_NUMBERS) * 4)
    data.set([batch.first, batch.interval], (start + BATCH_TIMING) * 4)
    for (const [part, column] of tables.from) writePart(batch.from, part, data, start + column)
    for (const [part, column] of tables.to) writePart(batch.to, part, data, start + column)
    for (const [key, column] of tables.params) {
      this.#instance.schema[key]?.packing?.pack(batch.values[key], packed)
      packed.toArray(data, (start + column) * 4)
    }
  }
}

/** Divides the ids from `first` up to `count` among the emitters, by their shares. */
export function divideIds(emitters: readonly EmitterTables[], first: number, count: number): void {
  const shares = emitters.map(({ module: { instance } }) => instance.definition.emission!.share(instance.values))
  const total = shares.reduce((sum, share) => sum + share, 0)
  let start = first
  let passed = 0
  emitters.forEach(({ range }, i) => {
    passed += shares[i]!
    const end = first + (total > 0 ? Math.round(((count - first) * passed) / total) : 0)
    range.value.set(start, end - start)
    start = end
  })
}
