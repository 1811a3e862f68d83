// A preset in the fragment of a URL, which no server sees: its JSON, deflated, in URL-safe base 64.
import { LIMITS, problemAt } from './format.js'
import type { PresetData } from './format.js'

const KEY = 'preset'
/** A character takes at most three. */
const MAX_BYTES = 3 * LIMITS.characters

/** `base` is the page that is to open it. */
export async function presetToLink(preset: PresetData, base: string): Promise<string> {
  const deflated = new Blob([JSON.stringify(preset)]).stream().pipeThrough(new CompressionStream('deflate'))
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer())
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
  const url = new URL(base)
  url.hash = `${KEY}=${code.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`
  return url.href
}

/** The text of the preset in a link, not yet checked, or `null` if it has none. */
export async function presetFromLink(link: string): Promise<string | null> {
  const code = new URLSearchParams(new URL(link).hash.slice(1)).get(KEY)
  if (code === null) return null
  const chunks: Uint8Array<ArrayBuffer>[] = []
  let size = code.length > MAX_BYTES ? Infinity : 0
  try {
    const text = size > 0 ? '' : atob(code.replaceAll('-', '+').replaceAll('_', '/'))
    const deflated = new Blob([Uint8Array.from(text, (each) => each.charCodeAt(0))])
    const reader = deflated.stream().pipeThrough(new DecompressionStream('deflate')).getReader()
    while (size <= MAX_BYTES) {
      const { value } = await reader.read()
      if (!value) return await new Blob(chunks).text()
      chunks.push(value)
      size += value.length
    }
    await reader.cancel()
  } catch {
    if (size <= MAX_BYTES) throw problemAt([], 'in this link is damaged. Was all of the link copied?')
  }
  throw problemAt([], `is longer than ${LIMITS.characters} characters.`)
}
