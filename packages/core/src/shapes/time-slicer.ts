import { inSlice, isSliceUsed } from '../gpu/main-thread.js'

/** Reading the clock costs as much as a light item of work. */
const ITEMS_PER_LOOK = 32

/** Cuts long work on the main thread into slices, between which the page goes on. */
export class TimeSlicer {
  readonly #signal: AbortSignal
  readonly #onProgress: ((done: number) => void) | undefined
  #percent = 0

  constructor(signal: AbortSignal, onProgress?: (done: number) => void) {
    this.#onProgress = onProgress
    this.#signal = signal
  }

  /** Says how much of all the work is done, from 0 to 1. */
  reach(done: number): void {
    const percent = Math.floor(100 * done)
    if (percent > this.#percent) this.#onProgress?.((this.#percent = percent) / 100)
  }

  /** Lets the page run if a slice is used up. Rejects once the work is no longer wanted. */
  yield(): Promise<void> {
    return inSlice(() => this.#signal.throwIfAborted())
  }

  async each(count: number, work: (i: number) => void): Promise<void> {
    for (let i = 0; i < count; i++) {
      work(i)
      if (i % ITEMS_PER_LOOK === 0 && isSliceUsed()) await this.yield()
    }
  }
}
