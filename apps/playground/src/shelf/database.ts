// Pieces in IndexedDB. Files have a key of their own, so that an edit does not write them again.
import { createStore, delMany, get, getMany, keys, promisifyRequest } from 'idb-keyval'
import type { Piece } from 'r3f-compute/core'
import { type Entry, newId } from './entry.js'
import { firstReleaseEntries, removeFirstReleaseEntry } from './local-storage.js'

const store = createStore('r3f-compute', 'pieces')
const [ENTRY, FILES] = ['entry:', 'files:']

/** Safari's private windows store buffers, and no blobs. */
type StoredFiles = [name: string, bytes: ArrayBuffer][]

/** An entry here hides the first release's of the same id. If the browser forbids IndexedDB, those are all there is. */
export async function listEntries(): Promise<{ entries: Entry[]; error?: unknown }> {
  const old = firstReleaseEntries()
  try {
    const names = (await keys<string>(store)).filter((key) => key.startsWith(ENTRY))
    const own = (await getMany<Entry | undefined>(names, store)).filter((entry) => entry !== undefined)
    return { entries: [...own, ...old.filter(({ id }) => !names.includes(ENTRY + id))] }
  } catch (error) {
    return { entries: old, error }
  }
}

export async function readFiles({ id, preset }: Entry): Promise<Piece['files']> {
  if (firstReleaseEntries().some((old) => old.id === id && old.preset === preset)) return {}
  const stored = (await get<StoredFiles>(FILES + id, store)) ?? []
  return Object.fromEntries(stored.map(([name, bytes]) => [name, new File([bytes], name)]))
}

/** What a tab last read or wrote of a piece. */
export interface Known {
  readonly preset: string
  readonly files: Piece['files']
}

const areSame = (a: Piece['files'], b: Piece['files']): boolean =>
  Object.keys({ ...a, ...b }).every((name) => a[name] === b[name])

/** Resolves to `null`, and writes nothing, if it needs `files` and has not been given them. */
function put(entry: Entry, files: StoredFiles | null, known: Known | null): Promise<string | null> {
  return store('readwrite', async (pieces) => {
    const stored = await promisifyRequest<Entry | undefined>(pieces.get(ENTRY + entry.id))
    const id = stored && stored.preset !== known?.preset ? newId() : entry.id
    if (!files && (!stored || id !== entry.id)) return null
    try {
      if (files) pieces.put(files, FILES + id)
      pieces.put({ ...entry, id }, ENTRY + id)
    } catch (error) {
      pieces.transaction.abort()
      throw error
    }
    await promisifyRequest(pieces.transaction)
    return id
  })
}

/**
 * Stores a piece in one transaction, so that a failure leaves what was there. If another tab has changed it since it was
 * `known`, this one becomes a new piece. Resolves to its id.
 */
export async function writeEntry(entry: Entry, files: Piece['files'], known: Known | null): Promise<string> {
  const id = known && areSame(files, known.files) ? await put(entry, null, known) : null
  if (id !== null) return id
  const bytes = Object.entries(files).map(async ([name, file]): Promise<StoredFiles[number]> => [
    name,
    await file.arrayBuffer(),
  ])
  return (await put(entry, await Promise.all(bytes), known))!
}

/** Adds a picture to a piece, unless that has gone or changed. */
export function writeThumbnail({ id, preset, thumbnail }: Entry): Promise<void> {
  return store('readwrite', async (pieces) => {
    const stored =
      (await promisifyRequest<Entry | undefined>(pieces.get(ENTRY + id))) ??
      firstReleaseEntries().find((old) => old.id === id)
    if (stored?.preset === preset) pieces.put({ ...stored, thumbnail }, ENTRY + id)
    await promisifyRequest(pieces.transaction)
  })
}

export async function removeEntry(id: string): Promise<void> {
  await delMany([ENTRY + id, FILES + id], store)
  removeFirstReleaseEntry(id)
}
