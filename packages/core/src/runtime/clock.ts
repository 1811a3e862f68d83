export interface ClockSettings {
  /** Seconds per step. Default 1/60. */
  readonly timeStep: number
  /** Time beyond this many steps in one frame is dropped. Default 4. */
  readonly maxSteps: number
  /** How fast the clock runs. Default 1. */
  readonly timeScale: number
}

/** Steps that are to run now. The last ends `tail` before the frame does, and each takes `stride`, in frames. */
export interface StepRun {
  readonly steps: number
  readonly tail: number
  readonly stride: number
}

/** Frames of exactly one step must not come out a rounding error short, and alternate between none and two. */
const SLACK = 1e-6

/** Past these, one mistyped number would queue work for minutes. */
const MAX_FRAME_STEPS = 1024
const MAX_SPEEDUP = 64
export const MAX_PREWARM_STEPS = 36_000
export const MAX_MANUAL_STEPS = 2 ** 20

/** Turns frames of any length into whole steps. */
export class Clock {
  steps = 0
  /** How far the frame is past the last step, in steps. It is 1 after manual steps: their exact result is drawn. */
  alpha = 1
  /** When the step length last changed. Time is counted in steps from there, so that rounding does not pile up. */
  epoch = { time: 0, steps: 0, timeStep: 0 }
  #remainder = 0

  get time(): number {
    return this.epoch.time + (this.steps - this.epoch.steps) * this.epoch.timeStep
  }

  /** Time for more than `limit` steps is dropped. */
  frame(delta: number, { timeStep, maxSteps, timeScale }: ClockSettings, limit = Infinity): StepRun {
    this.useTimeStep(timeStep)
    const before = Math.min(this.#remainder, timeStep)
    const total = before + (delta > 0 ? delta * timeScale : 0)
    const due = Math.floor(total / timeStep + SLACK)
    const steps = Math.min(
      due,
      Math.ceil(maxSteps * Math.min(Math.max(1, timeScale), MAX_SPEEDUP)),
      MAX_FRAME_STEPS,
      limit,
    )

    const left = total - steps * timeStep
    this.#remainder = due > steps || left < SLACK * timeStep ? 0 : left
    // Until a frame has stepped there is no earlier state to smooth from.
    if (steps > 0 || this.alpha < 1) this.alpha = this.#remainder / timeStep

    const span = steps * timeStep + this.#remainder - before
    return span > 0 ? { steps, tail: this.#remainder / span, stride: timeStep / span } : { steps, tail: 0, stride: 0 }
  }

  manual(steps: number, timeStep: number): StepRun {
    this.useTimeStep(timeStep)
    if (steps > 0) this.alpha = 1
    return { steps, tail: 0, stride: 0 }
  }

  protected useTimeStep(timeStep: number): void {
    if (timeStep !== this.epoch.timeStep) this.epoch = { time: this.time, steps: this.steps, timeStep }
  }
}
