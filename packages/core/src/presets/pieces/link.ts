// A piece in a link: its preset as `presetToLink` writes it, and its view beside that.
import { parseFormat } from '../format.js'
import { presetFromLink, presetToLink } from '../link.js'
import { parseManifest, type Piece, PIECE_VERSION } from './piece.js'

const KEY = 'piece'

/** `base` is the page that is to open it. A link holds no files, so a piece that has some is refused. */
export async function pieceToLink({ preset, files, view }: Piece, base: string): Promise<string> {
  const names = Object.keys(files)
  if (names.length > 0) throw new Error(`A link cannot hold ${names.join(', ')}. A saved file can.`)
  const link = await presetToLink(preset, base)
  if (Object.keys(view).length === 0) return link
  return `${link}&${KEY}=${btoa(JSON.stringify({ piece: PIECE_VERSION, view })).replaceAll('=', '')}`
}

/** `null` if the link has no preset. */
export async function pieceFromLink(link: string): Promise<Piece | null> {
  const text = await presetFromLink(link)
  if (text === null) return null
  const code = new URLSearchParams(new URL(link).hash.slice(1)).get(KEY)
  return { preset: parseFormat(text), files: {}, view: code === null ? {} : parseManifest(decode(code)).view }
}

function decode(code: string): string {
  try {
    return JSON.stringify(JSON.parse(atob(code.replaceAll(' ', '+'))))
  } catch (cause) {
    throw new Error('The view in this link is damaged. Was all of the link copied?', { cause })
  }
}
