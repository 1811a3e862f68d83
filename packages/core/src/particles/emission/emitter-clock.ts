import { MathUtils, Vector3 } from 'three/webgpu'
import type { Matrix4 } from 'three/webgpu'
import type { EmissionSchedule } from '../../module/emission.js'
import type { Burst, ModuleInstance, ModuleValues } from '../../module/instance.js'
import type { TimedBurst } from '../../params/events.js'
import type { Batch, BirthTable, ClockedEmitter } from './birth-table.js'
import { scheduleOf } from './schedule.js'

/** The step whose births are being decided. */
export interface BirthStep {
  readonly index: number
  readonly dt: number
  readonly stream: number
  /** The emitter's transform at its end. */
  readonly pose: Matrix4
  /** How many ids the emitter owns. */
  readonly capacity: number
  /** Whether sub-emitters wait for its particles to die. */
  readonly isParent: boolean
  /** Off while prewarming: a burst is meant to be seen. */
  readonly bursts: boolean
}

/** What an emitter's clock follows: the module itself, or the module as one instance has it. */
export interface EmitterSource extends Pick<ModuleInstance, 'values' | 'isActive' | 'bursts'> {
  /** By default the module's own. */
  readonly schedule?: EmissionSchedule
}

const NO_BURSTS: readonly TimedBurst[] = []
const AT_REST = /* @__PURE__ */ new Vector3()

type MutableBatch = { -readonly [Key in keyof Batch]: Batch[Key] }
type Births = Omit<Batch, 'number' | 'stream' | 'step'>

function burstBirths(
  { pose, position, direction, values }: Burst,
  current: Matrix4,
  velocity: Vector3,
  count: number,
): Births {
  const place = (pose ?? current).clone()
  if (position) place.setPosition(new Vector3().fromArray(position))
  // The spawn stage will turn the direction by the emitter's transform, so it is turned back first.
  const local = direction && new Vector3().fromArray(direction).transformDirection(place.clone().invert()).toArray()
  return {
    count,
    values: local ? { ...values, direction: local } : values,
    from: place,
    to: place,
    velocity: position ? AT_REST : velocity,
    first: 0,
    interval: 0,
  }
}

/** A step's time is a sum of many, so a burst that is due exactly at its start may look a little late. */
const SLACK = 1e-9

/** How often a timed burst has happened before a time. */
function cyclesBefore(end: number, { time = 0, every, cycles = Infinity }: TimedBurst): number {
  const passed = end - time - SLACK
  return passed <= 0 ? 0 : every === undefined ? 1 : Math.min(Math.floor(cycles), Math.ceil(passed / every))
}

/** One emitter's place in time. Its ids form a ring, so that a birth always takes the oldest. */
export class EmitterClock {
  born = 0
  readonly source: EmitterSource
  readonly #instance: ModuleInstance
  /** Seconds that it has been enabled for. */
  #time = 0
  #rate = 0
  /** Timed bursts that are due. */
  readonly #timed: Burst[] = []
  /** Counts the births that the ring had no room for too, so that randomness does not depend on its size. */
  #number = 0
  #head = 0
  /** The fraction of a birth that is owed. Starting at a half rounds the total to the nearest. */
  #owed = 0.5
  #lastPose: Matrix4
  readonly #batches: Batch[] = []
  readonly #steady = {} as MutableBatch

  constructor(instance: ModuleInstance, pose: Matrix4, source: EmitterSource = instance) {
    this.source = source
    this.#instance = instance
    this.#lastPose = pose
  }

  /** Whether no birth is due or planned. */
  get isIdle(): boolean {
    const { isActive, bursts, schedule = scheduleOf(this.#instance) } = this.source
    if (!isActive) return true
    const { duration = Infinity, bursts: timed = [] } = schedule
    const isPlanned = timed.some((burst) => cyclesBefore(this.#time, burst) < cyclesBefore(Infinity, burst))
    return (
      bursts.length + this.#timed.length === 0 && !isPlanned && (this.#rate === 0 || this.#time + SLACK >= duration)
    )
  }

  /** How far it has come, as plain numbers. */
  get progress(): number[] {
    return [this.born, this.#time, this.#rate, this.#number, this.#head, this.#owed, this.#timed[0]?.remaining ?? 0]
  }

  set progress([born = 0, time = 0, rate = 0, number = 0, head = 0, owed = 0, remaining = 0]: readonly number[]) {
    ;[this.born, this.#time, this.#rate, this.#number, this.#head, this.#owed] = [born, time, rate, number, head, owed]
    this.#timed.length = 0
    if (remaining > 0) this.#timed.push({ remaining, values: this.source.values, pose: null })
  }

  /** Puts the emitter somewhere without a journey there. */
  teleport(pose: Matrix4): void {
    this.#lastPose = pose
  }

  /** Decides one step's births, and returns how many there are. */
  step({ index, dt, stream, pose, capacity, isParent, bursts: takesBursts }: BirthStep): number {
    const { values, bursts, isActive, schedule = scheduleOf(this.#instance) } = this.source
    const from = this.#lastPose
    this.#lastPose = pose
    if (!isActive || capacity === 0) return 0

    const { duration = Infinity, rateOverDistance = 0, bursts: timed = NO_BURSTS } = schedule
    const velocity =
      from === pose
        ? AT_REST
        : new Vector3().setFromMatrixPosition(pose).sub(new Vector3().setFromMatrixPosition(from)).divideScalar(dt)
    let room = capacity

    for (const burst of timed) {
      const remaining = burst.count * (cyclesBefore(this.#time + dt, burst) - cyclesBefore(this.#time, burst))
      // Bursts that outrun the ring wait as one.
      if (this.#timed[0]) this.#timed[0].remaining += remaining
      else if (remaining > 0) this.#timed.push({ remaining, values, pose: null })
    }
    // What does not fit in the ring now waits for the next step.
    for (let i = Number(!takesBursts); i < 2; i++) {
      const queue = i === 0 ? bursts : this.#timed
      for (let burst = queue[0]; burst && room > 0; burst = queue[0]) {
        const count = Math.min(burst.remaining, room)
        this.#append({ ...burstBirths(burst, pose, velocity, count), number: this.#number, stream, step: index })
        room -= count
        burst.remaining -= count
        if (burst.remaining === 0) queue.shift()
      }
    }

    // A birth precedes its step, so it would replace a particle that is to die in that step, and no death would be seen.
    const rest = isParent ? 2 * dt : 0
    const rate = this.#rateOf(values, capacity, rest)
    this.#rate = Math.max(0, rate || 0)
    const perStep =
      (this.#rate + (velocity === AT_REST ? 0 : rateOverDistance * velocity.length())) *
      MathUtils.clamp(duration - this.#time, 0, dt)
    const due = Math.floor(this.#owed + perStep)
    const count = Math.min(due, room)
    this.#number = (this.#number + due - count) % 2 ** 32
    if (count > 0) {
      const first = (due - count + 1 - this.#owed) / perStep
      // The same object serves each ordinary frame: a thousand instances may come by here.
      const batch = this.#batches.length === 0 ? this.#steady : ({} as MutableBatch)
      batch.count = count
      batch.number = this.#number
      batch.stream = stream
      batch.step = index
      batch.first = first
      batch.interval = 1 / perStep
      batch.from = from
      batch.to = pose
      batch.velocity = velocity
      batch.values = values
      this.#append(batch)
      room -= count
    }
    this.#owed = (this.#owed + perStep) % 1
    this.#time += dt
    this.born += capacity - room
    return capacity - room
  }

  /** Sends the births since the last call. If they lap the ring, only the last on each id is left to simulate. */
  flush(table: BirthTable, emitter: ClockedEmitter, slot: number): void {
    const capacity = this.#instance.ids.value.y
    let total = 0
    for (const { count } of this.#batches) total += count
    let lapped = Math.max(0, total - capacity)
    const head = capacity > 0 ? (this.#head + lapped) % capacity : 0

    const batches =
      lapped === 0
        ? this.#batches
        : this.#batches.filter((batch) => {
            const gone = Math.min(lapped, batch.count)
            lapped -= gone
            batch.count -= gone
            batch.number += gone
            batch.first += gone * batch.interval
            return batch.count > 0
          })
    this.#head = head + Math.min(total, capacity)
    table.write(emitter, slot, batches, head)
    while (this.#batches.pop());
  }

  #append(batch: Batch): void {
    this.#batches.push(batch)
    this.#number = (this.#number + batch.count) % 2 ** 32
  }

  #rateOf(values: ModuleValues, capacity: number, rest: number): number | undefined {
    const { definition, guard } = this.#instance
    return guard.call('emission.rate', () => definition.emission!.rate(values, capacity, this.born, rest))
  }
}
