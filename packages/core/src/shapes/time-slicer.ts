import { inSlice, isSliceUsed } from '../gpu/main-thread.js'

/** Reading the clock costs as much as a light item of work. */
const ITEMS_PER_LOOK = 32

/** Cuts long work on the main thread into slices, between which the page goes on. */
export class TimeSlicer {
  readonly #signal: AbortSignal

  constructor(signal: AbortSignal) {
    this.#signal = signal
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
