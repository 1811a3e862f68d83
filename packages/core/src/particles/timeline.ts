import { Clock } from '../engine/clock.js'
import type { Run } from '../engine/clock.js'
import type { ModuleInstance } from '../module/instance.js'
import { salt } from '../shading/hash.js'
import { divideIds, Emitting } from './births.js'
import type { Program } from './program.js'
import type { Settings } from './settings.js'
import type { Shared } from './shared.js'

/** One playing of a simulation from its seed: the clock and the emitters' progress. `reset` starts another. */
export class Timeline {
  readonly clock = new Clock()
  born = 0
  /** Ids below this are the app's, from `initial` or `write`. The rest are the emitters'. */
  given: number
  /** Whether an emitter has taken the other ids over. They stay that way when it leaves. */
  emitted = false
  readonly #emitters = new WeakMap<ModuleInstance, Emitting>()

  constructor(given: number) {
    this.given = given
  }

  /** Starts the program's new emitters from where they are now. Call it before the program plays. */
  admit({ blueprint }: Program, { tree }: Shared): this {
    for (const { instance } of blueprint.emitters) {
      if (!this.#emitters.has(instance))
        this.#emitters.set(instance, new Emitting(instance, tree.poseOf(instance).current))
      this.emitted = true
    }
    return this
  }

  play(program: Program, shared: Shared, { timeStep, seed }: Settings, whole: Run, bursts: boolean): void {
    const { batches, emitters } = program.births
    const { dispatch, tree } = shared
    const stepper = program.stepper()
    const { substeps, mostSteps } = stepper
    // To the kernels and the emitters, a substep is a step like any other.
    const run = { steps: whole.steps * substeps, tail: whole.tail, stride: whole.stride / substeps }
    const dt = (shared.timeStep.value = timeStep / substeps)
    this.clock.useTimeStep(timeStep)
    shared.time.value = this.clock.time
    if (stepper.feedsBack) stepper.measure()
    divideIds(emitters, this.given, program.blueprint.count)

    for (let first = 0; first < run.steps; first += mostSteps) {
      dispatch.set(this.clock, substeps, run, first, mostSteps)
      const [end, bornBefore] = [first + dispatch.steps.value, this.born]
      let filled = 0
      emitters.forEach((table, ordinal) => {
        const pose = tree.poseOf(table.module.instance)
        const emitting = this.#emitters.get(table.module.instance)!
        const [stream, capacity] = [salt(seed, 'emitter', ordinal), table.range.value.y]
        for (let index = 0; index < dispatch.steps.value; index++) {
          const behind = run.tail + (run.steps - 1 - first - index) * run.stride
          this.born += emitting.step({ index, dt, stream, capacity, bursts, pose: pose.before(behind) })
        }
        filled = emitting.flush(table, filled)
      })
      if (filled > 0) batches.commit()
      shared.time.value = this.clock.time + end * dt
      stepper.step({ hasBirths: this.born > bornBefore, endsStep: end % substeps === 0, isLast: end === run.steps })
    }
    this.clock.steps += whole.steps
  }
}
