import { MathUtils } from 'three/webgpu'
import type { Kernel, Workgroups } from './backend.js'

const ROUNDS = 3
/** Browsers round timestamps to 0.1 ms, so each timing covers about this many threads, if they are light. */
const WORK = 2 ** 24
const MAX_TRIAL_REPEATS = 32

/** The index of the list of kernels that takes the least time. */
export async function indexOfFastest(
  workgroups: Workgroups,
  trials: readonly (readonly Kernel[])[],
  threads: number,
): Promise<number> {
  const repeats = MathUtils.clamp(Math.ceil(WORK / threads), 1, MAX_TRIAL_REPEATS)
  const best = trials.map(() => Infinity)
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, kernels] of trials.entries())
      best[i] = Math.min(best[i]!, await workgroups.time(Array.from({ length: repeats }, () => kernels).flat()))
  }
  return best.indexOf(Math.min(...best))
}
