import type { Reversible } from 'r3f-compute/core'

interface Entry {
  /** The changes of one gesture. Each overwrites all that the one before it did. */
  steps: Reversible[]
  /** Whether Reset stops here: a load, or a reset itself. */
  readonly isOrigin: boolean
  /** What could be redone before it. */
  readonly undone: Entry[]
}

const undo = ({ steps }: Entry): void => steps[0]!.undo()
const redo = ({ steps }: Entry): void => steps.at(-1)!.redo()

/** What can be undone, and redone. */
export class History {
  #done: Entry[] = []
  #undone: Entry[] = []
  /** The gesture that the last entry belongs to, while it goes on. */
  #gesture: unknown = null

  get canUndo(): boolean {
    return this.#done.length > 0
  }

  get canRedo(): boolean {
    return this.#undone.length > 0
  }

  get canReset(): boolean {
    return this.#done.at(-1)?.isOrigin === false
  }

  /** Changes of one gesture make one entry. */
  record(change: Reversible, gesture: unknown = null, isOrigin = false): void {
    if (gesture !== null && gesture === this.#gesture) this.#done.at(-1)!.steps.push(change)
    else this.#done.push({ steps: [change], isOrigin, undone: this.#undone })
    this.#undone = []
    this.#gesture = gesture
  }

  /** As if a change had never been recorded. Returns whether it was in effect, and so needs undoing. */
  forget(change: Reversible): boolean {
    const last = this.#done.at(-1)
    const wasDone = this.#done.some(({ steps }) => steps.includes(change))
    for (const entry of [...this.#done, ...this.#undone]) entry.steps = entry.steps.filter((step) => step !== change)
    if (last?.steps.length === 0 && this.#undone.length === 0) this.#undone = last.undone
    this.#done = this.#done.filter(({ steps }) => steps.length > 0)
    this.#undone = this.#undone.filter(({ steps }) => steps.length > 0)
    this.endGesture()
    return wasDone
  }

  endGesture(): void {
    this.#gesture = null
  }

  undo(): void {
    this.#move(this.#done, this.#undone, undo)
  }

  redo(): void {
    this.#move(this.#undone, this.#done, redo)
  }

  /** Takes back every edit since the last load, as one more edit. */
  reset(): void {
    const edits = this.#done.slice(this.#done.findLastIndex(({ isOrigin }) => isOrigin) + 1)
    if (edits.length === 0) return
    const kept = (): Entry[] => edits.filter(({ steps }) => steps.length > 0)
    const change = { redo: () => kept().toReversed().forEach(undo), undo: () => kept().forEach(redo) }
    change.redo()
    this.record(change, null, true)
  }

  #move(from: Entry[], to: Entry[], apply: (entry: Entry) => void): void {
    this.endGesture()
    const entry = from.pop()
    if (!entry) return
    to.push(entry)
    apply(entry)
  }
}
