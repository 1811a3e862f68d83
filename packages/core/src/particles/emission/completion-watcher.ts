import type { ModuleInstance } from '../../module/instance.js'
import { type ReducedProgram, reductionsOf } from '../reductions.js'
import type { EmitterClock } from './emitter-clock.js'
import { scheduleOf } from './schedule.js'

/** Tells emitters when their last particle has died. Only the GPU knows, so it is asked, and only while one may have. */
export class CompletionWatcher {
  /** How many particles the clock had given each emitter, or its eldest ancestor, when it last finished. */
  readonly #finishedAt = new WeakMap<ModuleInstance, number>()
  readonly #asking = new Set<ModuleInstance>()
  readonly #progress: WeakMap<ModuleInstance, EmitterClock>
  #isOver = false

  constructor(progress: WeakMap<ModuleInstance, EmitterClock>) {
    this.#progress = progress
  }

  /** Looks at the state as it is at the call. Frames are not `urgent`: they skip an emitter that awaits an answer. */
  check(program: ReducedProgram, urgent: boolean): Promise<void> | undefined {
    return program.pool.plan.emitters.some(({ instance }) => scheduleOf(instance).onFinished)
      ? this.#check(program, urgent)
      : undefined
  }

  async #check(program: ReducedProgram, urgent: boolean): Promise<void> {
    const { plan } = program.pool
    const lineOf = (emitter: ModuleInstance): ModuleInstance[] => {
      const parent = plan.emitters.find(({ instance }) => instance === emitter)?.trigger?.parent
      return parent ? [emitter, ...lineOf(parent)] : [emitter]
    }
    const checks = plan.emitters.map(async ({ instance }) => {
      if (!scheduleOf(instance).onFinished || (this.#asking.has(instance) && !urgent)) return
      const line = lineOf(instance)
      const progress = this.#progress.get(line.at(-1)!)!
      const { born } = progress
      const isOpen = (): boolean =>
        progress.isIdle && progress.born === born && born > (this.#finishedAt.get(instance) ?? 0)
      if (!isOpen()) return

      this.#asking.add(instance)
      const counting = line.map(({ ids }) => reductionsOf(program).aliveAmong(ids.value))
      const counts = await Promise.all(counting).finally(() => this.#asking.delete(instance))
      if (this.#isOver || !instance.host || !isOpen() || counts.some((alive) => alive > 0)) return
      this.#finishedAt.set(instance, born)
      instance.guard.call('onFinished', () => scheduleOf(instance).onFinished?.())
    })
    await Promise.all(checks)
  }

  /** Answers that are on their way no longer count. */
  dispose(): void {
    this.#isOver = true
  }
}
