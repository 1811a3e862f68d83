import type { Kernel } from '../backends/backend.js'
import { Clock } from '../engine/clock.js'
import type { Run } from '../engine/clock.js'
import { Places } from '../engine/places.js'
import { substepsOf } from '../module/counts.js'
import type { Emission } from './emission.js'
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
  /** There once an emitter has taken the other ids over. They stay that way when it leaves. */
  emission: Emission | null = null
  #places = new Places()

  constructor(given: number) {
    this.given = given
  }

  /** Starts the program's new modules from where they are now. Call it before the program plays. */
  admit({ blueprint, births, chunks, instances }: Program, shared: Shared): this {
    this.#places.admit(shared.tree, instances)
    if (!births) return this
    this.emission ??= new chunks.emission!.Emission()
    this.emission.admit(births, shared)
    this.emission.divideIds(births, this.given, blueprint.count, 0)
    return this
  }

  forgetMotion({ instances }: Program, shared: Shared): void {
    this.#places = new Places()
    this.#places.admit(shared.tree, instances)
    this.emission?.forgetMotion(instances, shared)
  }

  play(
    program: Program,
    shared: Shared,
    { timeStep, seed }: ParticleSettings,
    whole: Run,
    bursts: boolean,
    audience?: Audience,
  ): void {
    const { births } = program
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
    if (births) this.emission!.divideIds(births, this.given, program.blueprint.count, seed)
    if (run.steps > 0) this.#places.sweep(tree, program.instances, run)

    for (let first = 0; first < run.steps; first += mostSteps) {
      dispatch.set(this.clock, substeps, run, first, mostSteps)
      const [end, bornBefore] = [first + dispatch.steps.value, this.born]
      if (births) this.born += this.emission!.plan(births, shared, { run, first, seed, bursts })
      shared.time.value = this.clock.time + end * dt
      const turn = { hasBirths: this.born > bornBefore, endsStep: end % substeps === 0, isLast: end === run.steps }
      stepper.step(turn, () => (turn.endsStep && audience ? audience.afterStep(shared.time.value, turn.isLast) : []))
    }
    this.clock.steps += whole.steps
  }
}
