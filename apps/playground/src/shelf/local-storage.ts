// The first release kept each preset's text in localStorage. Those are read where they lie, and only a delete removes one.
import type { Entry } from './entry.js'

const PREFIX = 'r3f-compute:work:'
const LAST_OPEN = 'r3f-compute:open'

/** A browser may forbid storage. Saving a piece is what reports that. */
function unlessForbidden<Result>(access: () => Result): Result | undefined {
  try {
    return access()
  } catch {
    return undefined
  }
}

export function firstReleaseEntries(): Entry[] {
  const all = unlessForbidden(() => Object.entries<string>(localStorage)) ?? []
  return all.flatMap(([key, preset]) =>
    key.startsWith(PREFIX) ? [{ id: key.slice(PREFIX.length), preset, view: {} }] : [],
  )
}

export function removeFirstReleaseEntry(id: string): void {
  unlessForbidden(() => localStorage.removeItem(PREFIX + id))
}

/** What this tab had open, or else any tab. */
export const lastOpenId = (): string | null | undefined =>
  unlessForbidden(() => sessionStorage.getItem(LAST_OPEN) ?? localStorage.getItem(LAST_OPEN))

export function setLastOpenId(id: string): void {
  unlessForbidden(() => [sessionStorage, localStorage].forEach((storage) => storage.setItem(LAST_OPEN, id)))
}
