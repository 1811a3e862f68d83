import { withContext } from '../validation/errors.js'

/** Code that is downloaded when it is first needed, and can then be used without a wait. */
export interface LazyChunk<Exports> {
  loaded?: Exports
  load(): Promise<Exports>
  /** Throws why it has not arrived. */
  get(): Exports
}

export function lazyChunk<Exports>(download: () => Promise<Exports>): LazyChunk<Exports> {
  let failure: unknown
  const chunk: LazyChunk<Exports> = {
    load: async () =>
      (chunk.loaded ??= await download().catch((error: unknown) => {
        throw (failure = error)
      })),
    get() {
      if (chunk.loaded) return chunk.loaded
      throw withContext('r3f-compute', failure, 'a part of the library failed to download: ')
    },
  }
  return chunk
}
