import type { Reversible } from 'r3f-compute/core'

/** What can be undone, and redone. */
export class History {
  readonly #done: Reversible[] = []
  #undone: Reversible[] = []
  /** The gesture that the last entry belongs to, while it goes on. */
  #gesture: unknown = null
  #lastReset: Reversible | null = null

  get canUndo(): boolean {
    return this.#done.length > 0
  }

  get canRedo(): boolean {
    return this.#undone.length > 0
  }

  get canReset(): boolean {
    return this.canUndo && this.#done.at(-1) !== this.#lastReset
  }

  /** Changes of one gesture make one entry. Each must overwrite all that the one before it did. */
  record(change: Reversible, gesture: unknown = null): void {
    const first = gesture !== null && gesture === this.#gesture ? this.#done.pop() : undefined
    this.#done.push({ undo: (first ?? change).undo, redo: change.redo })
    this.#undone = []
    this.#gesture = gesture
  }

  endGesture(): void {
    this.#gesture = null
  }

  undo(): void {
    this.#move(this.#done, this.#undone)?.undo()
  }

  redo(): void {
    this.#move(this.#undone, this.#done)?.redo()
  }

  /** Takes every edit back, as one more edit. */
  reset(): void {
    if (!this.canReset) return
    const all = [...this.#done]
    const redo = (): void => all.toReversed().forEach((change) => change.undo())
    redo()
    this.record({ redo, undo: () => all.forEach((change) => change.redo()) })
    this.#lastReset = this.#done.at(-1)!
  }

  #move(from: Reversible[], to: Reversible[]): Reversible | undefined {
    this.endGesture()
    const change = from.pop()
    if (change) to.push(change)
    return change
  }
}
