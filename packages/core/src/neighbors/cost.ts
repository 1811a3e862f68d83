// Loops over all pairs cost the square of the count, and one that runs for seconds makes a browser reset the GPU.
import type { BackendName } from '../backends/backend.js'
import type { Blueprint } from '../particles/blueprint.js'

/** A step of this many takes seconds on the fastest GPUs. */
const MAX_ALL_PAIRS = 2 ** 21
const SLOW_ALL_PAIRS = { webgpu: 2 ** 18, webgl: 2 ** 16 }

function describe({ steps, measures, count }: Blueprint): string[] {
  const calls = [...steps, ...measures].flatMap((pass) => pass.calls.filter(({ usage }) => usage.seesAll))
  const labels = new Set(calls.map(({ module }) => module.instance.label))
  return [...labels].map(
    (label) => `${label}: ${count} particles make ${(count ** 2).toExponential(1)} pairs in each step`,
  )
}

export function checkAllPairs(blueprint: Blueprint): void {
  const [cost] = blueprint.count > MAX_ALL_PAIRS ? describe(blueprint) : []
  if (cost) throw new Error(`${cost}. The limit is ${MAX_ALL_PAIRS} particles.`)
}

export function allPairsWarnings(blueprint: Blueprint, backend: BackendName): string[] {
  const costs = blueprint.count > SLOW_ALL_PAIRS[backend] ? describe(blueprint) : []
  return costs.map((cost) => `${cost}, which only a large GPU keeps up with. Lower count.`)
}
