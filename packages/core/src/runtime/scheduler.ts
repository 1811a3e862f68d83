import { asError } from '../validation/errors.js'
import type { LazyChunk } from '../validation/lazy-chunk.js'

export interface Buildable {
  isStale(): boolean
  /** Must leave the subject not stale, unless it changed meanwhile, and must not reject. */
  rebuild(): Promise<void>
}

/** Keeps calls in order around rebuilds: a call runs at once when it can, and otherwise once the passes are ready. */
export class Scheduler {
  /** The calls that wait, in their order. */
  readonly waiting: (() => void)[] = []
  /** How many calls have been made. */
  calls = 0
  readonly #subject: Buildable
  /** Downloads that a waiting call needs. */
  readonly #needs: Promise<unknown>[] = []
  #building = false
  #built = Promise.resolve()

  constructor(subject: Buildable) {
    this.#subject = subject
  }

  /** Frames must not step while a call waits, or it would see a later state than it asked for. */
  get isHolding(): boolean {
    return this.waiting.length > 0
  }

  get isBuilding(): boolean {
    return this.#building
  }

  /** Starts a rebuild if one is needed. Changes made in the same task share it. */
  refresh(): void {
    if (this.#building) return
    // Set first, because `isStale` may change the store, whose listeners come back here.
    this.#building = true
    this.#building = this.#subject.isStale() || this.#needs.length > 0
    if (this.#building) this.#built = Promise.resolve().then(() => this.#build())
  }

  /** Makes the calls from now on wait for a chunk too. One that needs it learns of a failure from `get`. */
  waitFor(chunk: Pick<LazyChunk<unknown>, 'load'> & { readonly loaded?: unknown }): void {
    if (!chunk.loaded) this.#needs.push(chunk.load().catch(asError))
  }

  /** Resolves when no rebuild is due. Unlike `run`, it lets frames go on stepping. */
  async settled(): Promise<void> {
    this.refresh()
    while (this.#building) await this.#built
  }

  run<Result>(call: () => Result | Promise<Result>): Promise<Result> {
    this.calls++
    this.refresh()
    return new Promise((resolve, reject) => {
      const attempt = (): void => {
        try {
          resolve(call())
        } catch (error) {
          reject(error)
        }
      }
      if (this.#building || this.isHolding) this.waiting.push(attempt)
      else attempt()
    })
  }

  async #build(): Promise<void> {
    try {
      while (this.#needs.length > 0 || this.#subject.isStale()) await (this.#needs.pop() ?? this.#subject.rebuild())
    } finally {
      this.#building = false
      while (!this.#building && this.isHolding) this.waiting.shift()?.()
    }
  }
}
