import type { Kernel } from '../backends/backend.js'
import { Clock } from '../engine/clock.js'
import type { Run } from '../engine/clock.js'
import { Places } from '../engine/places.js'
import { substepsOf } from '../module/counts.js'
import type { ModuleInstance } from '../module/instance.js'
import { salt } from '../shading/hash.js'
import { Emitting } from './births.js'
import { childrenOf, divideIds } from './id-ranges.js'
import type { Program } from './program.js'
import type { ParticleSettings } from './settings.js'
import type { Shared } from './shared.js'

/** What follows the particles from step to step. */
export interface Audience {
  /** Whether it must see every step, and not only the last of a run. */
  readonly isAttentive: boolean
  /** Kernels to run after the steps that end at `time`. */
  afterStep(time: number, isLast: boolean): readonly Kernel[]
}

/** One playing of a simulation from its seed: the clock and the emitters' progress. `reset` starts another. */
export class Timeline {
  readonly clock = new Clock()
  born = 0
  /** Ids below this are the app's, from `initial` or `write`. The rest are the emitters'. */
  given: number
  /** Whether an emitter has taken the other ids over. They stay that way when it leaves. */
  emitted = false
  #places = new Places()
  readonly #emitters = new WeakMap<ModuleInstance, Emitting>()

  constructor(given: number) {
    this.given = given
  }

  /** Starts the program's new modules from where they are now. Call it before the program plays. */
  admit({ blueprint, births, instances }: Program, { tree }: Shared): this {
    this.#places.admit(tree, instances)
    for (const { instance } of blueprint.emitters) {
      if (!this.#emitters.has(instance))
        this.#emitters.set(instance, new Emitting(instance, tree.poseOf(instance).current))
      this.emitted = true
    }
    divideIds(births, this.given, blueprint.count, 0)
    return this
  }

  forgetMotion({ blueprint, instances }: Program, { tree }: Shared): void {
    this.#places = new Places()
    this.#places.admit(tree, instances)
    for (const { instance } of blueprint.emitters) this.progressOf(instance).teleport(tree.poseOf(instance).current)
  }

  progressOf(emitter: ModuleInstance): Emitting {
    return this.#emitters.get(emitter)!
  }

  play(
    program: Program,
    shared: Shared,
    { timeStep, seed }: ParticleSettings,
    whole: Run,
    bursts: boolean,
    audience?: Audience,
  ): void {
    const { batches, emitters } = program.births
    const { dispatch, tree } = shared
    const stepper = program.stepper()
    const substeps = substepsOf(program.instances, { timeStep })
    const mostSteps = audience?.isAttentive ? 1 : stepper.mostSteps
    // To the kernels and the emitters, a substep is a step like any other.
    const run = { steps: whole.steps * substeps, tail: whole.tail, stride: whole.stride / substeps }
    const dt = (shared.timeStep.value = timeStep / substeps)
    this.clock.useTimeStep(timeStep)
    shared.time.value = this.clock.time
    if (stepper.feedsBack) stepper.measure()
    divideIds(program.births, this.given, program.blueprint.count, seed)
    if (run.steps > 0) this.#places.sweep(tree, program.instances, run)

    for (let first = 0; first < run.steps; first += mostSteps) {
      dispatch.set(this.clock, substeps, run, first, mostSteps)
      const [end, bornBefore] = [first + dispatch.steps.value, this.born]
      let filled = 0
      emitters.forEach((table, ordinal) => {
        const { instance } = table.module
        const [pose, emitting] = [tree.poseOf(instance), this.progressOf(instance)]
        const isParent = childrenOf(program.births, instance).length > 0
        const [stream, capacity] = [salt(seed, 'emitter', ordinal), instance.ids.value.y]
        for (let index = 0; index < dispatch.steps.value; index++) {
          const behind = run.tail + (run.steps - 1 - first - index) * run.stride
          this.born += emitting.step({ index, dt, stream, capacity, isParent, bursts, pose: pose.before(behind) })
        }
        filled = emitting.flush(table, filled)
      })
      if (filled > 0) batches.commit()
      shared.time.value = this.clock.time + end * dt
      const turn = { hasBirths: this.born > bornBefore, endsStep: end % substeps === 0, isLast: end === run.steps }
      stepper.step(turn, () => (turn.endsStep && audience ? audience.afterStep(shared.time.value, turn.isLast) : []))
    }
    this.clock.steps += whole.steps
  }
}
