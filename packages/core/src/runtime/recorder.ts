import type { StepRun } from './clock.js'

/** What keeps checkpoints of a simulation's start. Its code loads with `seekable`, or at the first seek. */
export interface Recorder {
  readonly bytes: number
  /** The state has just started over from the seed. */
  begin(): void
  /** Has `take` run some steps, in one part or in several. */
  record(run: StepRun, take: (part: StepRun) => void): void
}
