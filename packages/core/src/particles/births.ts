import { Vector3 } from 'three/webgpu'
import type { Matrix4 } from 'three/webgpu'
import type { Burst, ModuleInstance } from '../module/instance.js'
import type { Batch, EmitterTable } from './birth-table.js'

/** The step whose births are being decided. */
export interface BirthStep {
  readonly index: number
  readonly dt: number
  readonly stream: number
  /** The emitter's transform at its end. */
  readonly pose: Matrix4
  /** How many ids the emitter owns. */
  readonly capacity: number
  /** Off while prewarming: a burst is meant to be seen. */
  readonly bursts: boolean
}

type Births = Omit<Batch, 'number' | 'stream' | 'step'>

function burstBirths({ pose, position, direction, values }: Burst, current: Matrix4, count: number): Births {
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
  readonly #instance: ModuleInstance
  #born = 0
  /** Counts the births that the ring had no room for too, so that randomness does not depend on its size. */
  #number = 0
  #head = 0
  /** The fraction of a birth that is owed. Starting at a half rounds the total to the nearest. */
  #owed = 0.5
  #lastPose: Matrix4
  #batches: Batch[] = []

  constructor(instance: ModuleInstance, pose: Matrix4) {
    this.#instance = instance
    this.#lastPose = pose.clone()
  }

  /** Decides one step's births, and returns how many there are. */
  step({ index, dt, stream, pose, capacity, bursts: takesBursts }: BirthStep): number {
    const { values, bursts, definition } = this.#instance
    let room = capacity
    const append = ({ count, first, interval, from, to, values: spawned }: Births): void => {
      this.#batches.push({
        count,
        number: this.#number,
        stream,
        step: index,
        first,
        interval,
        from,
        to,
        values: spawned,
      })
      this.#number = (this.#number + count) % 2 ** 32
      room -= count
    }

    if (values.enabled && capacity > 0) {
      // What does not fit in the ring now waits for the next step.
      for (let burst = takesBursts ? bursts[0] : undefined; burst && room > 0; burst = bursts[0]) {
        const count = Math.min(burst.remaining, room)
        append(burstBirths(burst, pose, count))
        burst.remaining -= count
        if (burst.remaining === 0) bursts.shift()
      }

      const perStep = Math.max(0, definition.emission!.rate(values, capacity, this.#born) || 0) * dt
      const due = Math.floor(this.#owed + perStep)
      const count = Math.min(due, room)
      this.#number = (this.#number + due - count) % 2 ** 32
      if (count > 0) {
        const first = (due - count + 1 - this.#owed) / perStep
        append({ count, values, from: this.#lastPose, to: pose, first, interval: 1 / perStep })
      }
      this.#owed = (this.#owed + perStep) % 1
    }

    this.#lastPose = pose
    this.#born += capacity - room
    return capacity - room
  }

  /** Sends the births since the last call. If they lap the ring, only the last on each id is left to simulate. */
  flush(table: EmitterTable, start: number): number {
    const capacity = table.range.value.y
    const total = this.#batches.reduce((sum, { count }) => sum + count, 0)
    let lapped = Math.max(0, total - capacity)
    const head = capacity > 0 ? (this.#head + lapped) % capacity : 0

    const batches = this.#batches.filter((batch) => {
      const gone = Math.min(lapped, batch.count)
      lapped -= gone
      batch.count -= gone
      batch.number += gone
      batch.first += gone * batch.interval
      return batch.count > 0
    })
    this.#head = head + Math.min(total, capacity)
    this.#batches = []
    return table.write(batches, head, start)
  }
}

/** Divides the ids from `first` up to `count` among the emitters, by their shares. */
export function divideIds(emitters: readonly EmitterTable[], first: number, count: number): void {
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
