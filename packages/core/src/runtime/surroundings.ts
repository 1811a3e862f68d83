import { gpuContextOf } from '../gpu/context.js'
import type { LossWatcher } from '../gpu/device-loss-monitor.js'
import { isClassic } from '../gpu/renderer.js'
import type { Renderer } from '../gpu/renderer.js'
import { nodesHandlerOf } from '../gpu/three-compat/nodes-handler.js'
import { VisibilityObserver } from '../gpu/visibility-observer.js'
import type { Clock, StepRun } from './clock.js'
import { SimulationRegistry } from './registry.js'
import type { ClockedSettings } from './settings.js'
import type { Simulation } from './simulation.js'

/** What a frame does: nothing, draw the state as it is, draw a picture that does not move, or step. */
type Mode = 'hidden' | 'paused' | 'still' | 'running'

/** What a still picture is prewarmed by, unless `prewarm` says. Most effects have filled out by then. */
const STILL = { seconds: 3, mostSteps: 600 }

/** The steps that are missing from a still picture, if any. */
export function stepsToStill(clock: Clock, { timeStep }: ClockedSettings): StepRun | null {
  return clock.steps === 0 ? clock.manual(Math.min(STILL.mostSteps, Math.round(STILL.seconds / timeStep))) : null
}

/** A simulation's ties to its renderer and its page, from its start until it is disposed. */
export class Surroundings {
  readonly #renderer: Renderer
  readonly #simulation: Simulation
  readonly #attention: VisibilityObserver
  readonly #unsubscribe: () => void
  readonly #unwatch: () => void

  constructor(renderer: Renderer, simulation: Simulation, watcher: LossWatcher & { woken(this: void): void }) {
    // The app's own node materials may be drawn before the backend has loaded.
    if (isClassic(renderer)) nodesHandlerOf(renderer)
    this.#renderer = renderer
    this.#simulation = simulation
    this.#attention = gpuContextOf(renderer).service(VisibilityObserver)
    this.#unsubscribe = this.#attention.subscribe(watcher.woken)
    this.#unwatch = gpuContextOf(renderer).loss.watch(watcher)
    gpuContextOf(renderer)
      .service(SimulationRegistry)
      .store.setState((all) => [...all, simulation], true)
  }

  /** Whether nobody can see it. In XR they see more than the canvas. */
  get isHidden(): boolean {
    return this.#attention.isHidden
  }

  modeOf({ pauseWhenHidden, paused, timeScale, respectReducedMotion }: ClockedSettings): Mode {
    if (pauseWhenHidden && this.isHidden) return 'hidden'
    if (paused || timeScale === 0) return 'paused'
    return respectReducedMotion && this.#attention.prefersReducedMotion ? 'still' : 'running'
  }

  dispose(): void {
    this.#unsubscribe()
    this.#unwatch()
    gpuContextOf(this.#renderer)
      .service(SimulationRegistry)
      .store.setState((all) => all.filter((each) => each !== this.#simulation), true)
  }
}
