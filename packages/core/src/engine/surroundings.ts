import type { Renderer } from '../backends/backend.js'
import { vitalsOf } from '../backends/vitals.js'
import type { Watcher } from '../backends/vitals.js'
import { isClassic, nodesHandlerOf } from '../backends/webgl/host.js'
import { Attention } from './attention.js'
import type { Clock, Run } from './clock.js'
import { rosterOf } from './roster.js'
import type { ClockedSettings } from './settings.js'
import type { Simulation } from './simulation.js'

/** What a frame does: nothing, draw the state as it is, draw a picture that does not move, or step. */
type Mode = 'hidden' | 'paused' | 'still' | 'running'

/** What a still picture is prewarmed by, unless `prewarm` says. Most effects have filled out by then. */
const STILL = { seconds: 3, mostSteps: 600 }

/** The steps that are missing from a still picture, if any. */
export function stepsToStill(clock: Clock, { timeStep }: ClockedSettings): Run | null {
  return clock.steps === 0 ? clock.manual(Math.min(STILL.mostSteps, Math.round(STILL.seconds / timeStep))) : null
}

/** A simulation's ties to its renderer and its page, from its start until it is disposed. */
export class Surroundings {
  readonly #renderer: Renderer
  readonly #simulation: Simulation
  readonly #attention: Attention
  readonly #unwatch: () => void

  constructor(renderer: Renderer, simulation: Simulation, watcher: Watcher & { woken(this: void): void }) {
    // The app's own node materials may be drawn before the backend has loaded.
    if (isClassic(renderer)) nodesHandlerOf(renderer)
    this.#renderer = renderer
    this.#simulation = simulation
    this.#attention = new Attention(renderer.domElement, watcher.woken)
    this.#unwatch = vitalsOf(renderer).watch(watcher)
    rosterOf(renderer).setState((all) => [...all, simulation], true)
  }

  /** Whether nobody can see it. In XR they see more than the canvas. */
  get isHidden(): boolean {
    return this.#attention.isHidden && !this.#renderer.xr.isPresenting
  }

  modeOf({ pauseWhenHidden, paused, timeScale, respectReducedMotion }: ClockedSettings): Mode {
    if (pauseWhenHidden && this.isHidden) return 'hidden'
    if (paused || timeScale === 0) return 'paused'
    return respectReducedMotion && this.#attention.prefersStill ? 'still' : 'running'
  }

  dispose(): void {
    this.#attention.dispose()
    this.#unwatch()
    rosterOf(this.#renderer).setState((all) => all.filter((each) => each !== this.#simulation), true)
  }
}
