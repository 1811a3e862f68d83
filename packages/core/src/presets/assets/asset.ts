// An image or a model, in one object that fits every parameter which takes its kind.
import type { BufferGeometry, Object3D, Texture } from 'three/webgpu'
import { asError } from '../../validation/errors.js'
import { getOrCreate } from '../../validation/memo.js'
import { checkBytes, kindOfFile, MAX_ASSET_BYTES } from './files.js'

/**
 * All of a model's meshes as one geometry, centered, and 1 along its longest side. Shapes and colliders read `scene`,
 * which has the file's own sizes and materials.
 */
export type ModelAsset = BufferGeometry & { readonly scene: Object3D }
export type Asset = Texture | ModelAsset

export interface AssetSource {
  readonly file: File
  /** Whether it came from the app's own address, and so is there for whoever opens a link. */
  readonly isServed: boolean
}

const sources = /* @__PURE__ */ new WeakMap<object, AssetSource>()
const byURL = /* @__PURE__ */ new Map<string, Promise<Asset>>()
const byFile = /* @__PURE__ */ new WeakMap<File, Promise<Asset>>()

/** The file behind what `loadAsset` gave. */
export const sourceOf = (asset: unknown): AssetSource | undefined => sources.get(asset as object)

async function decode(file: File): Promise<Asset> {
  if (file.size === 0) throw new Error('The file is empty.')
  const kind = await kindOfFile(file)
  if (kind === 'glb' || kind === 'gltf') return (await import('./model.js')).decodeModel(file, kind)
  return (await import('./image.js')).decodeImage(file, kind === 'svg')
}

async function read(name: string, contents: () => Promise<Blob>, isServed: boolean): Promise<Asset> {
  try {
    const blob = await contents()
    checkBytes('It', blob.size, MAX_ASSET_BYTES)
    // A copy outlives changes to the file on disk, and belongs to this window, as three's `instanceof` needs.
    const file = new File([await blob.arrayBuffer()], name, { type: blob.type })
    const asset = Object.assign(await decode(file), { name })
    sources.set(asset, { file, isServed })
    byFile.set(file, Promise.resolve(asset))
    return asset
  } catch (cause) {
    throw new Error(`Could not read ${name}. ${asError(cause).message}`, { cause })
  }
}

async function download(url: string): Promise<Blob> {
  const response = await fetch(url)
  if (!response.ok) throw new Error(`The server answered ${response.status}.`)
  return response.blob()
}

/** The same promise for the same URL, even if it has failed: React reads a failure from it on its next render. */
export function assetAt(url: string): Promise<Asset> {
  const name = (!url.startsWith('data:') && url.split(/[?#]/)[0]!.split('/').at(-1)) || 'asset'
  return getOrCreate(byURL, url, () => read(name, () => download(url), true))
}

/**
 * Reads a PNG, JPEG, WebP or SVG as a texture, or a .glb or self-contained .gltf as a geometry. Nothing that the file
 * names is fetched. The same URL or `File` gives the same object.
 */
export async function loadAsset(source: string | File): Promise<Asset> {
  if (typeof source !== 'string') return getOrCreate(byFile, source, () => read(source.name, async () => source, false))
  return assetAt(source).catch((error: unknown) => {
    byURL.delete(source)
    throw error
  })
}
