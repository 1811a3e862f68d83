// What a file holds, going by its first bytes. Names and MIME types are often wrong or missing.
import { decodeText } from '../text.js'

export const MAX_ASSET_BYTES = 2 ** 27

export type FileKind = 'zip' | 'glb' | 'gltf' | 'svg' | 'bitmap' | 'other'

const BITMAP = /^(\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8|....ftyp)/s
const GLTF_KEY =
  /^\s*\{\s*"(asset|accessors|animations|buffer(View)?s|extensions\w*|images|materials|meshes|nodes|scenes?)"/

export async function kindOfFile(file: File): Promise<FileKind> {
  const head = new Uint8Array(await file.slice(0, 1024).arrayBuffer())
  const [magic, text] = [String.fromCharCode(...head.subarray(0, 12)), decodeText(head, false)]
  if (magic.startsWith('PK')) return 'zip'
  if (magic.startsWith('glTF')) return 'glb'
  if (BITMAP.test(magic)) return 'bitmap'
  if (GLTF_KEY.test(text) || /\.gltf$/i.test(file.name)) return 'gltf'
  return /^\s*</.test(text) && !/^\s*<(!doctype )?html/i.test(text) ? 'svg' : 'other'
}

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / 2 ** 20).toLocaleString('en')} MB`

export function checkBytes(subject: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new Error(`${subject} is ${megabytes(bytes)}, and the limit is ${megabytes(limit)}.`)
}
