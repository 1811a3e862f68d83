import { Clock } from '../engine/clock.js'
import type { Run } from '../engine/clock.js'
import { writePart } from '../engine/transform.js'
import type { ModuleInstance } from '../module/instance.js'
import { divideIds, Emitting } from './births.js'
import type { BirthStep } from './births.js'
import type { Program } from './program.js'
import type { Settings } from './settings.js'
import type { Shared } from './shared.js'
import { CLOCK_COLUMN } from './tables.js'

/** A float holds step numbers exactly up to here: three days at 60 Hz. Per-step randomness then repeats. */
const STEP_PERIOD = 2 ** 24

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

  /** Tells the kernel about each step through the tables, and dispatches as many steps at a time as they hold. */
  play(program: Program, shared: Shared, { timeStep, seed }: Settings, run: Run, bursts: boolean): void {
    const { steps: table, batches, emitters } = program.tables
    shared.timeStep.value = timeStep
    divideIds(emitters, this.given, program.blueprint.count)

    for (let first = 0; first < run.steps; first += table.capacity) {
      const births: BirthStep = { dt: timeStep, seed, batches, filled: 0, bursts }
      table.steps.value = Math.min(table.capacity, run.steps - first)
      for (let row = 0; row < table.steps.value; row++) {
        this.#writeStep(program, shared, row * table.width, run.fraction(first + row), births)
        this.clock.tick(timeStep)
      }
      if (births.filled > 0) batches.commit()
      program.step()
    }
  }

  #writeStep({ tables }: Program, { tree }: Shared, start: number, fraction: number, births: BirthStep): void {
    const { data } = tables.steps
    data.set([this.clock.time, this.clock.steps % STEP_PERIOD], (start + CLOCK_COLUMN) * 4)

    for (const [{ instance }, columns] of tables.transforms) {
      if (columns.size === 0) continue
      const matrix = tree.poseOf(instance).at(fraction)
      for (const [part, column] of columns) writePart(matrix, part, data, start + column)
    }

    tables.emitters.forEach((emitter, ordinal) => {
      const { instance } = emitter.module
      const pose = tree.poseOf(instance)
      const emitting = this.#emitters.get(instance) ?? new Emitting(instance, pose.current)
      this.#emitters.set(instance, emitting)
      const before = emitting.born
      data.set(emitting.step(emitter, ordinal, pose.at(fraction), births), (start + emitter.column) * 4)
      this.born += emitting.born - before
    })
  }
}
