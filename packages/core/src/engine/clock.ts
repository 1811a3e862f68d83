export interface ClockSettings {
  readonly timeStep: number
  readonly maxSteps: number
  readonly timeScale: number
}

/** Steps that are to run now, and where in the frame each of them ends, from 0 to 1. */
export interface Run {
  readonly steps: number
  fraction(step: number): number
}

/** Frames of exactly one step must not come out a rounding error short, and alternate between none and two. */
const SLACK = 1e-6

/** Turns frames of any length into whole steps. */
export class Clock {
  steps = 0
  /** How far the frame is past the last step, in steps. It is 1 after manual steps: their exact result is drawn. */
  alpha = 1
  #remainder = 0
  // Time is counted in steps since the step length last changed, so that rounding does not pile up.
  #epoch = { time: 0, steps: 0, timeStep: 0 }

  get time(): number {
    return this.#epoch.time + (this.steps - this.#epoch.steps) * this.#epoch.timeStep
  }

  frame(delta: number, { timeStep, maxSteps, timeScale }: ClockSettings): Run {
    const before = Math.min(this.#remainder, timeStep)
    const total = before + (delta > 0 ? delta * timeScale : 0)
    const due = Math.floor(total / timeStep + SLACK)
    const steps = Math.min(due, Math.ceil(maxSteps * Math.max(1, timeScale)))

    const left = total - steps * timeStep
    this.#remainder = due > steps || left < SLACK * timeStep ? 0 : left
    // Until a frame has stepped there is no earlier state to smooth from.
    if (steps > 0 || this.alpha < 1) this.alpha = this.#remainder / timeStep

    const span = steps * timeStep + this.#remainder - before
    return { steps, fraction: (step) => (span > 0 ? ((step + 1) * timeStep - before) / span : 1) }
  }

  manual(steps: number): Run {
    this.alpha = 1
    return { steps, fraction: () => 1 }
  }

  tick(timeStep: number): void {
    if (timeStep !== this.#epoch.timeStep) this.#epoch = { time: this.time, steps: this.steps, timeStep }
    this.steps++
  }
}
