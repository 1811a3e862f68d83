// Each URL is fetched once, and kept. React needs the same promise each time that it renders.
import { ImageLoader, type Object3D } from 'three/webgpu'
import { formatValue } from '../validation/errors.js'
import { getOrCreate } from '../validation/memo.js'

const downloads = /* @__PURE__ */ new Map<string, Promise<unknown>>()

function once<Result>(kind: string, url: string, fetch: () => Promise<Result>): Promise<Result> {
  const fail = (cause: unknown): never => {
    const reason = cause instanceof Error ? cause.message : 'Is it there, and may this page read it?'
    throw new Error(`could not read the ${kind} ${formatValue(url)}. ${reason}`, { cause })
  }
  return getOrCreate(downloads, `${kind} ${url}`, () => fetch().catch(fail)) as Promise<Result>
}

export function downloadImage(url: string): Promise<HTMLImageElement> {
  return once('image', url, () => new ImageLoader().loadAsync(url))
}

export function downloadModel(url: string): Promise<Object3D> {
  return once('glTF', url, async () => {
    const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js')
    return (await new GLTFLoader().loadAsync(url)).scene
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
