import type { Kernel } from '../gpu/backend.js'
import { substepsOf } from '../module/counts.js'
import { Clock } from '../runtime/clock.js'
import type { StepRun } from '../runtime/clock.js'
import { MotionTracker } from '../runtime/motion-tracker.js'
import type { Emission } from './emission/emission.js'
import type { Program } from './program.js'
import type { ParticleSettings } from './settings.js'
import type { GlobalUniforms } from './shared.js'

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
  #places = new MotionTracker()

  constructor(given: number) {
    this.given = given
  }

  /** Starts the program's new modules from where they are now. Call it before the program plays. */
  admit({ plan, births, chunks, instances }: Program, globals: GlobalUniforms): this {
    this.#places.admit(globals.tree, instances)
    if (!births) return this
    this.emission ??= new chunks.emission!.Emission()
    this.emission.admit(births, globals)
    this.emission.divideIds(births, this.given, plan.count, 0)
    return this
  }

  forgetMotion({ instances }: Program, globals: GlobalUniforms): void {
    this.#places = new MotionTracker()
    this.#places.admit(globals.tree, instances)
    this.emission?.forgetMotion(instances, globals)
  }

  play(
    program: Program,
    globals: GlobalUniforms,
    { timeStep, seed }: ParticleSettings,
    whole: StepRun,
    bursts: boolean,
    audience?: Audience,
  ): void {
    const { births } = program
    const { dispatch, tree } = globals
    const stepper = program.stepper()
    const substeps = substepsOf(program.instances, { timeStep })
    const mostSteps = audience?.isAttentive ? 1 : stepper.mostSteps
    // To the kernels and the emitters, a substep is a step like any other.
    const run = { steps: whole.steps * substeps, tail: whole.tail, stride: whole.stride / substeps }
    const dt = (globals.timeStep.value = timeStep / substeps)
    this.clock.useTimeStep(timeStep)
    globals.time.value = this.clock.time
    if (stepper.feedsBack) stepper.measure()
    if (births) this.emission!.divideIds(births, this.given, program.plan.count, seed)
    if (run.steps > 0) this.#places.sweep(tree, program.instances, run)

    for (let first = 0; first < run.steps; first += mostSteps) {
      dispatch.set(this.clock, substeps, run, first, mostSteps)
      const [end, bornBefore] = [first + dispatch.steps.value, this.born]
      if (births) this.born += this.emission!.plan(births, globals, { run, first, seed, bursts })
      globals.time.value = this.clock.time + end * dt
      const turn = { hasBirths: this.born > bornBefore, endsStep: end % substeps === 0, isLast: end === run.steps }
      stepper.step(turn, () => (turn.endsStep && audience ? audience.afterStep(globals.time.value, turn.isLast) : []))
    }
    this.clock.steps += whole.steps
  }
}
