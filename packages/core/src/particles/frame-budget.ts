import type { SimulationStore } from '../runtime/store.js'
import type { CallbackGuard } from '../validation/callback-guard.js'
import type { ParticleSettings } from './settings.js'

/** What a frame budget has done. */
export interface Throttle {
  /** How many particles take part now, of `count`. */
  readonly active: number
  readonly count: number
  /** The milliseconds that a typical frame took. */
  readonly frameTime: number
}

/** Frames are judged together, by their median, so that no hiccup counts. */
const WINDOW = { frames: 5, milliseconds: 600 }
/** A display's frames are a little uneven. */
const TOLERANCE = 1.15
/** Each cut takes a recompile, so none is small. */
const CUT = { least: 0.25, most: 0.75 }
const MIN_SHARE = 1 / 16
/** If even the least share leaves frames this long, the particles are not the cause. */
const NO_HELP = 0.85

/** Works out which part of its particles a simulation can afford. */
export class FrameBudget {
  readonly key: string
  share = 1
  frameTime = 0
  #frames: number[] = []
  /** The frame time with all particles. */
  #atFirst = 0
  #hasGivenUp = false

  constructor(key: string) {
    this.key = key
  }

  /** Takes the length of a frame in milliseconds, and returns whether `share` has changed. */
  note(milliseconds: number, budget: number): boolean {
    const frames = this.#frames
    if (this.#hasGivenUp || !(milliseconds > 0)) return false
    frames.push(milliseconds)
    if (frames.length < WINDOW.frames || frames.reduce((sum, each) => sum + each) < WINDOW.milliseconds) return false
    this.#frames = []
    this.frameTime = frames.toSorted((a, b) => a - b)[frames.length >> 1]!
    if (this.frameTime <= budget * TOLERANCE) return false

    const before = this.share
    if (before === 1) this.#atFirst = this.frameTime
    this.#hasGivenUp = before === MIN_SHARE && this.frameTime > NO_HELP * this.#atFirst
    const cut = Math.min(CUT.most, Math.max(CUT.least, budget / this.frameTime))
    this.share = this.#hasGivenUp ? 1 : Math.max(MIN_SHARE, before * cut)
    return this.share !== before
  }
}

interface Budgeted {
  readonly store: SimulationStore<ParticleSettings>
  readonly events: { onThrottle?: (throttle: Throttle) => void }
  readonly instance?: {
    budget: FrameBudget | undefined
    readonly budgetKey: string
    readonly active: number
    readonly count: number
    readonly builder: { invalidate(): void }
  }
  reset(): void
}

/** Takes the length of a frame. If that changes how many particles take part, it starts the rebuild, and tells the app. */
export function keepBudget(simulation: Budgeted, label: string, guard: CallbackGuard, milliseconds: number): void {
  const [{ instance, events }, { status, settings }] = [simulation, simulation.store.getState()]
  if (!instance || status !== 'ready') return
  if (instance.budget?.key !== instance.budgetKey) instance.budget = new FrameBudget(instance.budgetKey)
  if (!instance.budget.note(milliseconds, settings.frameBudget!)) return
  instance.builder.invalidate()
  const [{ active, count }, { frameTime }] = [instance, instance.budget]
  // The particles that come back need their data again.
  if (active === count && settings.initial) simulation.reset()
  if (events.onThrottle) guard.call('onThrottle', () => events.onThrottle!({ active, count, frameTime }))
  else console.info(`${label}: frames take ${Math.round(frameTime)} ms, so ${active} of ${count} particles run.`)
}
