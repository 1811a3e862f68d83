// A piece as a file: a zip of `piece.json`, `preset.json` and `assets/`.
import { unzipSync, zipSync } from 'fflate/browser'
import { formatValue } from '../../validation/errors.js'
import { checkBytes, kindOfFile } from '../assets/files.js'
import { LIMITS, parseFormat, problemAt } from '../format.js'
import { decodeText } from '../text.js'
import { assetNamesOf, assetPathsOf, parseManifest, type Piece, PIECE_LIMITS, PIECE_VERSION } from './piece.js'

const [MANIFEST, PRESET] = ['piece.json', 'preset.json']
/** A character takes at most four. */
const MAX_TEXT_BYTES = 4 * LIMITS.characters

const print = (json: unknown): Uint8Array<ArrayBuffer> => new TextEncoder().encode(`${JSON.stringify(json, null, 2)}\n`)
/** macOS stores an accent apart from its letter. */
const baseNameOf = (path: string): string => path.split(/[/\\]/).at(-1)!.normalize()

/** A `.zip`; or a bare preset in a `.json`, if the piece has neither files nor a view. */
export async function writePiece({ preset, files, view }: Piece): Promise<File> {
  const name = (typeof preset.props?.name === 'string' && preset.props.name) || 'effect'
  // The limit of a preset counts its white space too.
  const pretty = print(preset)
  const text = pretty.length > LIMITS.characters ? new TextEncoder().encode(JSON.stringify(preset)) : pretty
  const paths = assetPathsOf(Object.keys(files))
  if (paths.size === 0 && Object.keys(view).length === 0)
    return new File([text], `${name}.json`, { type: 'application/json' })
  if (paths.size + 2 > PIECE_LIMITS.entries)
    throw new Error(`The piece has ${paths.size + 2} files, and the limit is ${PIECE_LIMITS.entries}.`)
  const entries: Record<string, Uint8Array> = {
    [MANIFEST]: print({ piece: PIECE_VERSION, assets: Object.fromEntries(paths), view }),
    [PRESET]: text,
  }
  for (const [asset, path] of paths) entries[path] = new Uint8Array(await files[asset]!.arrayBuffer())
  // Images are compressed already, and deflating a large model would hold the page up.
  const file = new File([zipSync(entries, { level: 0 }) as Uint8Array<ArrayBuffer>], `${name}.zip`, {
    type: 'application/zip',
  })
  checkBytes('The piece', file.size, PIECE_LIMITS.bytes)
  return file
}

/** The zip's directory is read first, so that nothing past a limit is unpacked. */
async function unpack(zip: File): Promise<File[]> {
  const data = new Uint8Array(await zip.arrayBuffer())
  const unzip = (filter: (entry: { name: string; originalSize: number }) => boolean) => {
    try {
      return unzipSync(data, { filter })
    } catch (cause) {
      throw new Error(`${zip.name} is a damaged zip. Was all of it downloaded?`, { cause })
    }
  }
  let [entries, bytes] = [0, 0]
  unzip(({ originalSize }) => {
    entries++
    bytes += originalSize
    return false
  })
  checkBytes(`Unpacked, ${zip.name}`, bytes, PIECE_LIMITS.bytes)
  if (entries > PIECE_LIMITS.entries)
    throw new Error(`${zip.name} has ${entries} files, and the limit is ${PIECE_LIMITS.entries}.`)
  const unpacked = unzip(({ name }) => !/(^|\/)(__MACOSX\/|\._)|\/$/.test(name))
  return Object.entries(unpacked).map(([path, each]) => new File([each as Uint8Array<ArrayBuffer>], baseNameOf(path)))
}

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_TEXT_BYTES) throw problemAt([], `is longer than ${LIMITS.characters} characters.`)
  const bytes = new Uint8Array(await file.arrayBuffer())
  try {
    return decodeText(bytes)
  } catch (cause) {
    throw new Error(`${file.name} is not a preset, because it is not UTF-8 text.`, { cause })
  }
}

async function assemble(parts: readonly File[], source: string): Promise<Piece> {
  const find = (path: string): File | undefined => parts.find(({ name }) => baseNameOf(name) === baseNameOf(path))
  const manifest = find(MANIFEST)
  const others = parts.filter((part) => part !== manifest)
  const presets = others.filter(({ name }) => /\.json$/i.test(name))
  const main = parts.length === 1 ? parts[0] : (find(PRESET) ?? (presets.length === 1 ? presets[0] : undefined))
  if (!main) throw new Error(`${source} must have one preset, and has ${presets.length}.`)
  const text = await textOf(main)
  if (main === manifest && /^\s*\{\s*"piece"/.test(text))
    throw new Error(`${MANIFEST} is only a part of a piece. Open its zip, or all of its files together.`)
  const preset = parseFormat(text)
  const { assets, view } =
    manifest && manifest !== main ? parseManifest(await textOf(manifest)) : { assets: {}, view: {} }
  const paths = new Map<string, string>(Object.entries(assets))
  const files = assetNamesOf(preset).flatMap((name) => {
    const file = find(paths.get(name) ?? name)
    if (!file && paths.has(name)) throw new Error(`${source} lacks ${formatValue(paths.get(name))}.`)
    return file ? [[name, new File([file], name)] as const] : []
  })
  return { preset, files: Object.fromEntries(files), view }
}

/**
 * Reads a piece's zip, a bare preset, or the files of an unpacked piece. It checks the form of the preset;
 * `resolvePreset` checks its props.
 */
export async function readPiece(source: File | readonly File[]): Promise<Piece> {
  const files = [source].flat()
  const only = files.length === 1 ? files[0] : undefined
  const name = only?.name ?? 'The piece'
  checkBytes(
    name,
    files.reduce((sum, { size }) => sum + size, 0),
    PIECE_LIMITS.bytes,
  )
  return assemble(only && (await kindOfFile(only)) === 'zip' ? await unpack(only) : files, name)
}
