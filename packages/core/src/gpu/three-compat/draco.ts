import type { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import { intercept } from './internals.js'

/** Calls back if a loader's decoder cannot be fetched, or is none. */
export function watchDracoDecoder(loader: DRACOLoader, onFailure: (cause: unknown) => void): void {
  intercept<[string, string], Promise<unknown>>(loader, '_loadLibrary', async (load, url, type) => {
    try {
      const content = await load()
      if (type === 'arraybuffer' && !WebAssembly.validate(content as ArrayBuffer))
        throw new Error(`${url} is no WebAssembly.`)
      return content
    } catch (cause) {
      onFailure(cause)
      // Nobody in three would catch a rejection.
      return new Promise(() => {})
    }
  })
}
