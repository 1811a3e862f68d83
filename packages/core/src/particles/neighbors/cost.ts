// Loops over all pairs cost the square of the count, and one that runs for seconds makes a browser reset the GPU.
import type { BackendName } from '../../gpu/renderer.js'
import type { ParticlePlan } from '../plan.js'

/** A step of this many takes seconds on the fastest GPUs. */
const MAX_ALL_PAIRS = 2 ** 21
const SLOW_ALL_PAIRS = { webgpu: 2 ** 18, webgl: 2 ** 16 }

function describe({ steps, measures, count }: ParticlePlan): string[] {
  const calls = [...steps, ...measures].flatMap((pass) => pass.calls.filter(({ usage }) => usage.loopsAllPairs))
  const labels = new Set(calls.map(({ module }) => module.instance.label))
  return [...labels].map(
    (label) => `${label}: ${count} particles make ${(count ** 2).toExponential(1)} pairs in each step`,
  )
}

export function checkAllPairs(plan: ParticlePlan): void {
  const [cost] = plan.count > MAX_ALL_PAIRS ? describe(plan) : []
  if (cost) throw new Error(`${cost}. The limit is ${MAX_ALL_PAIRS} particles.`)
}

export function allPairsWarnings(plan: ParticlePlan, backend: BackendName): string[] {
  const costs = plan.count > SLOW_ALL_PAIRS[backend] ? describe(plan) : []
  return costs.map((cost) => `${cost}, which only a large GPU keeps up with. Lower count.`)
}
