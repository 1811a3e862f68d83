import type { Clock } from '../../runtime/clock.js'
import { CallbackGuard } from '../../validation/callback-guard.js'
import { scheduleOf } from '../emission/schedule.js'
import type { ParticlePlan } from '../plan.js'
import type { InstanceState } from './instance-state.js'
import type { InstancedProgram } from './instanced-program.js'

import type { ListedDrawings } from '../listed-drawings.js'

/** Frames between two looks. Bounds allow for how far particles get meanwhile. */
const FRAMES_BETWEEN = 8

/** Asks the GPU which instances have finished, and how far their particles reach. It never waits in a frame. */
export class InstanceMonitor {
  readonly #states: readonly (InstanceState | undefined)[]
  readonly #report: (error: Error) => void
  #frames = 0
  #isAsking = false
  #isOver = false

  constructor(states: readonly (InstanceState | undefined)[], report: (error: Error) => void) {
    this.#states = states
    this.#report = report
  }

  /** Looks at the state as it is at the call. Frames are not `urgent`. */
  check(program: InstancedProgram, clock: Clock, urgent: boolean): Promise<void> | undefined {
    if (!urgent && (this.#isAsking || ++this.#frames < FRAMES_BETWEEN)) return undefined
    this.#frames = 0
    const { plan, display } = program
    const mayFinish = (state: InstanceState): boolean => {
      const born = state.emitters?.born ?? 0
      const hasPlayed = born > 0 || state.object.isOneShot || plan.emitters.length === 0
      return hasPlayed && born > state.finishedAt && state.isIdle(plan, clock)
    }
    const hasListener = plan.emitters.some(({ instance }) => scheduleOf(instance).onFinished)
    const isAwaited = ({ object }: InstanceState): boolean =>
      hasListener || object.isOneShot || object.onFinished !== undefined
    const seen = this.#states.flatMap((state) =>
      state ? { state, born: state.emitters?.born ?? 0, isEnding: isAwaited(state) && mayFinish(state) } : [],
    )
    if (seen.length === 0 || !((display as ListedDrawings).culls || seen.some(({ isEnding }) => isEnding)))
      return undefined

    const { sequence, result } = program.summary!
    const { time } = clock
    sequence.run()
    this.#isAsking = true
    return result
      .read(0, this.#states.length)
      .finally(() => (this.#isAsking = false))
      .then((data) => {
        for (const { state, born, isEnding } of seen) {
          if (this.#isOver || this.#states[state.slot] !== state) continue
          const [alive, radius, speed, size] = data.subarray(4 * state.slot, 4 * state.slot + 4)
          // With no particle there is nothing to tell where the next will be.
          state.bounds = alive! > 0 ? { radius: radius!, speed: speed!, size: size!, time } : null
          if (isEnding && alive === 0 && born === (state.emitters?.born ?? 0) && mayFinish(state))
            this.#finish(state, plan, born)
        }
      })
  }

  /** Answers that are on their way no longer count. */
  dispose(): void {
    this.#isOver = true
  }

  #finish(state: InstanceState, { emitters }: ParticlePlan, born: number): void {
    const { object } = state
    state.finishedAt = born
    if (object.isOneShot) object.stop()
    for (const { instance } of emitters)
      instance.guard.call('onFinished', () => state.emitters?.clocks.get(instance)?.source.schedule?.onFinished?.())
    new CallbackGuard(() => object.label, this.#report).call('onFinished', () => object.onFinished?.())
  }
}
