import type { TimedBurst } from '../params/events.js'
import type { Schema, Values } from '../params/param.js'

/** What an emitter tells the clock. */
export interface Emission<S extends Schema = Schema> {
  /** Its weight when the emitters divide the pool. */
  share(values: Readonly<Values<S>>): number
  /** Births per second, given how many ids it owns, how many it has emitted, and for how long an id must lie dead. */
  rate(values: Readonly<Values<S>>, capacity: number, born: number, rest: number): number
  schedule?(values: Readonly<Values<S>>): EmissionSchedule
  /** Makes it a sub-emitter of the emitter around it. Whether there is one, and its `on`, must follow from structural values. */
  trigger?(values: Readonly<Values<S>>): Trigger | null
}

export interface EmissionSchedule {
  /** Seconds after which both rates stop. */
  readonly duration?: number
  readonly rateOverDistance?: number
  readonly bursts?: readonly TimedBurst[]
  readonly onFinished?: (() => void) | null
}

export interface Trigger {
  readonly on: 'death' | 'collision'
  /** Births for each event. */
  readonly count: number
  /** For how many events of one parent id it keeps particles, up to 8. */
  readonly events: number
  readonly minImpact: number
}
