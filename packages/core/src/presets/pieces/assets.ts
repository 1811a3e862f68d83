// Between a piece's files and the assets of a library.
import { type Asset, loadAsset, sourceOf } from '../assets/asset.js'
import { checkBytes } from '../assets/files.js'
import type { PresetData } from '../format.js'
import type { Library } from '../library.js'
import { assetNamesOf, type Piece, PIECE_LIMITS } from './piece.js'

function bytesOf(asset: Asset): number {
  if ('isTexture' in asset) return 4 * asset.width * asset.height
  return Object.values(asset.attributes).reduce((sum, { array }) => sum + array.byteLength, 0)
}

/** A piece's files as the `assets` that its preset names. A small file can hold a large image, so they are counted as they come. */
export async function loadPieceAssets({ files }: Pick<Piece, 'files'>): Promise<Record<string, Asset>> {
  const assets: [string, Asset][] = []
  let bytes = 0
  for (const [name, file] of Object.entries(files)) {
    const asset = await loadAsset(file)
    checkBytes(`Decoded as far as ${name}, the piece`, (bytes += bytesOf(asset)), PIECE_LIMITS.decodedBytes)
    assets.push([name, asset])
  }
  return Object.fromEntries(assets)
}

/** The files behind those of a preset's assets that came from `loadAsset`. */
export function filesOf(preset: PresetData, { assets = {} }: Library): Piece['files'] {
  const entries = assetNamesOf(preset).flatMap((name) => {
    const source = sourceOf(assets[name])
    return source ? [[name, source.file] as const] : []
  })
  return Object.fromEntries(entries)
}
