// Each URL is fetched once, and kept. React needs the same promise each time that it renders.
import { ImageLoader, type Object3D } from 'three/webgpu'
import { formatValue, invalid } from '../validation/errors.js'
import { getOrCreate } from '../validation/memo.js'

const downloads = /* @__PURE__ */ new Map<string, Promise<unknown>>()

function once<Result>(kind: string, url: string, fetch: () => Promise<Result>): Promise<Result> {
  const fail = (cause: unknown): never => {
    const reason = cause instanceof Error ? cause.message : 'Is it there, and may this page read it?'
    throw new Error(`could not read the ${kind} ${formatValue(url)}. ${reason}`, { cause })
  }
  return getOrCreate(downloads, `${kind} ${url}`, () => fetch().catch(fail)) as Promise<Result>
}

/** Where glTF files that are named by URL get their decoders. */
export interface ModelDecoders {
  /** The folder of three's Draco decoder, as for `DRACOLoader.setDecoderPath`. By default the bundler's copy of it. */
  readonly draco?: string
  /** By default the one among three's addons. */
  readonly meshopt?: MeshoptDecoding
}

export interface MeshoptDecoding {
  readonly supported: boolean
  readonly ready: Promise<unknown>
  decodeGltfBuffer(
    target: Uint8Array,
    count: number,
    size: number,
    source: Uint8Array,
    mode: string,
    filter?: string,
  ): void
}

let decoders: ModelDecoders = {}

export const modelDecoders = (): ModelDecoders => decoders

/** Holds for the models that are downloaded from now on. */
export function setModelDecoders(given: ModelDecoders): void {
  if (given.draco !== undefined && typeof given.draco !== 'string')
    throw invalid('setModelDecoders', 'draco', "a folder's URL", given.draco)
  decoders = { ...given }
}

export function downloadImage(url: string): Promise<HTMLImageElement> {
  return once('image', url, () => new ImageLoader().loadAsync(url))
}

export function downloadModel(url: string): Promise<Object3D> {
  return once('glTF', url, async () => {
    return (await import('./gltf.js')).loadModel(url, decoders)
  })
}

/** Waits for a download. A failed one is forgotten here, and not sooner, so that it is reported before it is tried again. */
export async function take<Result>(download: Promise<Result>): Promise<Result> {
  try {
    return await download
  } catch (error) {
    for (const [key, each] of downloads) if (each === download) downloads.delete(key)
    throw error
  }
}
