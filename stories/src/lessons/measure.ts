import { ComputeArray, createKernel, createProfiler, kernelsOf } from 'r3f-compute/core'
import type { ArrayType, KernelHandle, KernelOptions, Arrays } from 'r3f-compute/core'
import type { WebGLRenderer } from 'three'

/** Makes arrays and kernels that are freed together. */
export class Bench {
  readonly renderer: WebGLRenderer
  readonly #things: { dispose(): void }[] = []

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
  }

  array<Type extends ArrayType>(type: Type, contents: ArrayLike<number> | number): ComputeArray<Type> {
    return this.#keep(new ComputeArray(this.renderer, type, contents))
  }

  kernel<Reads extends Arrays, Writes extends Arrays>(
    options: KernelOptions<Reads, Writes, Record<never, never>>,
  ): KernelHandle {
    // A dispatch rejects with the same error.
    return this.#keep(createKernel(this.renderer, { ...options, onError() {} }))
  }

  dispose(): void {
    for (const thing of this.#things.splice(0)) thing.dispose()
  }

  #keep<Thing extends { dispose(): void }>(thing: Thing): Thing {
    this.#things.push(thing)
    return thing
  }
}

/** One way to do some work: kernels to run in order, or anything else to time by the wall clock. */
export type Way = readonly KernelHandle[] | (() => Promise<unknown>)

export interface Timing {
  readonly milliseconds: number
  readonly clock: 'GPU' | 'wall'
  /** The wall clock stands in for the GPU's. */
  readonly lacksTimer?: boolean
}

/** Browsers round their clocks, so a timing repeats the work for about this long. */
const SPAN = { milliseconds: 30, mostRuns: 64 }

async function byWallClock(work: () => Promise<unknown>, runs: number, idle: () => Promise<unknown>): Promise<number> {
  await idle()
  const began = performance.now()
  for (let i = 0; i < runs; i++) await work()
  await idle()
  return (performance.now() - began) / runs
}

/** `idle` resolves when the GPU has done all that it was given. */
export async function measure({ renderer }: Bench, way: Way, idle: () => Promise<unknown>): Promise<Timing> {
  const work = typeof way === 'function' ? way : () => Promise.all(way.map(({ dispatch }) => dispatch()))
  await work()
  const runs = Math.min(SPAN.mostRuns, Math.ceil(SPAN.milliseconds / (await byWallClock(work, 1, idle))))
  const wall = { milliseconds: await byWallClock(work, runs, idle), clock: 'wall' } as const
  if (typeof way === 'function') return wall

  const profiler = createProfiler(kernelsOf(renderer))
  try {
    await byWallClock(work, runs, idle)
    const passes = (await profiler.report()).passes.filter((pass) => pass.runs > 0)
    return passes.every(({ milliseconds }) => milliseconds)
      ? { milliseconds: passes.reduce((sum, pass) => sum + pass.milliseconds!, 0), clock: 'GPU' }
      : { ...wall, lacksTimer: true }
  } finally {
    profiler.dispose()
  }
}
