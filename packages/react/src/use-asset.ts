import { use } from 'react'
import type { Asset, ModelAsset } from 'r3f-compute/core'
import type { Texture } from 'three/webgpu'
import { assetAt } from '../../core/src/internal.js'

function demand(asset: Asset, key: 'isTexture' | 'isBufferGeometry', kind: string): Asset {
  if (!(key in asset)) throw new Error(`${asset.name} is no ${kind}.`)
  return asset
}

/** Suspends until a PNG, JPEG, WebP or SVG has loaded, as a texture for a `map` or a shape. */
export function useImageAsset(url: string | URL): Texture {
  return demand(use(assetAt(String(url))), 'isTexture', 'image') as Texture
}

/** Suspends until a .glb or self-contained .gltf has loaded, for a `geometry`, a `mesh` or a shape. */
export function useModelAsset(url: string | URL): ModelAsset {
  return demand(use(assetAt(String(url))), 'isBufferGeometry', 'model') as ModelAsset
}
