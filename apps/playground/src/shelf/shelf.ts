import type { Piece } from 'r3f-compute/core'
import { createStore } from 'zustand/vanilla'
import { type Known, listEntries, readFiles, removeEntry, writeEntry, writeThumbnail } from './database.js'
import type { Entry } from './entry.js'

/** A piece that this tab has in hand. */
export interface Work {
  entry: Entry
  files: Piece['files']
  /** `null` until it has been stored. */
  known: Known | null
}

export interface ShelfState {
  /** The newest first. */
  readonly entries: readonly Entry[]
  /** The ids of those that the browser would not store. */
  readonly unstored: readonly string[]
  /** Why it would not. */
  readonly problem: string | null
}

function explain(error: unknown): string {
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? "This browser's storage is full, so your latest changes are not stored. Delete a piece, or use Save to keep this one as a file."
    : 'This browser will not store your work. Use Save to keep it as a file.'
}

/** The pieces in this browser. Writes run in order. What fails to be written stays in memory, and is tried again. */
export class Shelf {
  readonly store = createStore<ShelfState>(() => ({ entries: [], unstored: [], problem: null }))
  readonly #tabs = new BroadcastChannel('r3f-compute:shelf')
  readonly #dirty = new Set<Work>()
  readonly #failures = new Map<Work, string>()
  #stored: readonly Entry[] = []
  #queue: Promise<unknown> = Promise.resolve()

  constructor() {
    this.#tabs.onmessage = () => void this.refresh()
  }

  get hasUnstored(): boolean {
    return this.#failures.size > 0
  }

  refresh(): Promise<void> {
    return this.#inTurn(() => this.#list())
  }

  /** Resolves to `null` if there is no such piece. */
  take(id: string): Promise<Work | null> {
    return this.#inTurn(async () => {
      const unstored = [...this.#dirty].find(({ entry }) => entry.id === id)
      if (unstored) return unstored
      await this.#list()
      const entry = this.#stored.find((each) => each.id === id)
      if (!entry) return null
      const files = await readFiles(entry)
      return { entry, files, known: { preset: entry.preset, files } }
    })
  }

  /** Stores a piece as it is when its turn comes. Its id changes if another tab has taken that. */
  keep(work: Work): Promise<void> {
    this.#dirty.add(work)
    return this.#inTurn(async () => (this.#dirty.has(work) ? this.#flush() : undefined))
  }

  /** A picture is not worth an error, so one that cannot be stored is only shown. */
  picture(work: Work, thumbnail: ArrayBuffer): Promise<void> {
    work.entry = { ...work.entry, thumbnail }
    return this.#inTurn(async () => {
      await writeThumbnail(work.entry).catch(() => {})
      await this.#announce()
    })
  }

  remove(work: Work): Promise<void> {
    return this.#inTurn(async () => {
      if (work.known) await removeEntry(work.entry.id)
      work.known = null
      this.#dirty.delete(work)
      this.#failures.delete(work)
      await this.#flush()
    })
  }

  async #flush(): Promise<void> {
    for (const work of Array.from(this.#dirty)) {
      const { entry, files } = work
      try {
        const id = await writeEntry(entry, files, work.known)
        if (work.entry === entry) this.#dirty.delete(work)
        Object.assign(work, { entry: { ...work.entry, id }, known: { preset: entry.preset, files } })
        this.#failures.delete(work)
      } catch (error) {
        this.#failures.set(work, explain(error))
      }
    }
    await this.#announce()
  }

  async #announce(): Promise<void> {
    this.#tabs.postMessage(null)
    await this.#list()
  }

  async #list(): Promise<void> {
    const { entries, error } = await listEntries()
    this.#stored = entries
    const failed = [...this.#failures.keys()].map(({ entry }) => entry)
    const all = [...failed, ...entries.filter(({ id }) => !failed.some((each) => each.id === id))]
    this.store.setState({
      entries: all.toSorted((a, b) => (a.id < b.id ? 1 : -1)),
      unstored: failed.map(({ id }) => id),
      problem: [...this.#failures.values()][0] ?? (error ? explain(error) : null),
    })
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => {})
    return done
  }
}
