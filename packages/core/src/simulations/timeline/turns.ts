// For calls that take longer than their turn.
import type { Scheduler } from '../../runtime/scheduler.js'

/** Makes frames, rebuilds and later calls wait until `work` has settled. */
export function hold(scheduler: Scheduler, work: Promise<unknown>): void {
  scheduler.waitFor({ load: () => work })
  scheduler.waiting.unshift(() => {})
  scheduler.refresh()
}

/** Does something after the rebuild that is due, if one is, and still before the later calls. */
export function afterRebuild<Result>(scheduler: Scheduler, work: () => Promise<Result>): Promise<Result> {
  scheduler.refresh()
  if (!scheduler.isBuilding) return work()
  return new Promise((resolve) => void scheduler.waiting.unshift(() => resolve(work())))
}
