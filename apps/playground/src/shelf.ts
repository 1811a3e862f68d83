// Work that is kept in the browser. Each piece is a preset's text under a key of its own.
import type { PresetData } from 'r3f-compute'

const PREFIX = 'r3f-compute:work:'
const LAST_OPEN = 'r3f-compute:open'

export interface Work {
  /** The time of its first edit, and a random part. */
  readonly id: string
  readonly preset: string
}

export const newId = (): string => `${Date.now()}-${Math.random().toString(36).slice(2)}`

/** The newest first. A browser that allows no storage has none. */
export function allWork(): Work[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))
    return keys
      .toSorted()
      .toReversed()
      .map((key) => ({ id: key.slice(PREFIX.length), preset: localStorage.getItem(key)! }))
  } catch {
    return []
  }
}

/** What this tab had open, or else any tab. */
export function lastOpen(): Work | undefined {
  return allWork().find(({ id }) => id === (sessionStorage.getItem(LAST_OPEN) ?? localStorage.getItem(LAST_OPEN)))
}

/** Stores a piece, and makes it the one that a reload opens. */
export function keep({ id, preset }: Work): void {
  try {
    localStorage.setItem(PREFIX + id, preset)
    for (const storage of [localStorage, sessionStorage]) storage.setItem(LAST_OPEN, id)
  } catch (cause) {
    throw new Error('This browser will not store your work. Use Save to keep it as a file.', { cause })
  }
}

export function discard({ id }: Work): void {
  localStorage.removeItem(PREFIX + id)
}

export function titleOf(preset: string): string {
  try {
    const { name } = (JSON.parse(preset) as PresetData).props ?? {}
    return typeof name === 'string' && name !== '' ? name : 'Untitled'
  } catch {
    return 'Damaged'
  }
}
