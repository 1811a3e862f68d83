import type { CompiledPass } from '../compiler/pass-list.js'
import { substepsOf } from '../module/counts.js'
import type { Pace } from '../module/stage-types.js'
import type { Clock, StepRun } from './clock.js'
import type { GlobalUniforms } from './global-uniforms.js'
import type { Program } from './program.js'

/** A GPU that is kept busy for seconds is reset, so neither a step nor a frame queues more kernels than this. */
export const MAX_DISPATCHES = 16_384

/** One step of a program with today's values. */
export interface StepPlan {
  readonly substeps: number
  /** The passes of one substep. */
  readonly passes: readonly CompiledPass[]
  readonly dispatches: number
}

export function planStep(program: Program, pace: Pace): StepPlan {
  const substeps = substepsOf(program.instances, pace)
  const passes = program.passList.unroll({ ...pace, timeStep: pace.timeStep / substeps })
  return { substeps, passes, dispatches: substeps * passes.length }
}

/** Sends a run of steps to the GPU, and moves the clock on. `beforeDispatch` is told which of the run's steps comes first. */
export function runSteps(
  program: Program,
  { step, time }: GlobalUniforms,
  clock: Clock,
  { substeps, passes }: StepPlan,
  whole: StepRun,
  beforeDispatch: (run: StepRun, first: number) => void,
): void {
  const { passList, drawings } = program
  const parts = program.countsSubsteps ? substeps : 1
  const run = { steps: whole.steps * parts, tail: whole.tail, stride: whole.stride / parts }
  const batch = drawings.recordsSteps ? 1 : program.maxStepsPerDispatch
  for (let first = 0; first < run.steps; first += batch) {
    step.set(clock, parts, run, first, batch)
    beforeDispatch(run, first)
    const end = first + step.steps.value
    time.value = clock.time + end * (clock.epoch.timeStep / parts)
    for (let left = substeps / parts; left > 0; left--) passList.enqueuePasses(passes)
    if (end % parts === 0) program.afterStep?.(time.value, end === run.steps)
    passList.submit()
  }
  clock.steps += whole.steps
}
