// Values as source text. Whatever a user has typed only ever appears in it as a string.
import { isRecord } from './format.js'

const IDENTIFIER = /^[a-z]\w*$/i

/** Source that goes into the output as it is. */
export class Code {
  readonly text: string
  constructor(text: string) {
    this.text = text
  }
}

/** It is safe in a script element too. */
export const quote = (text: string): string =>
  JSON.stringify(text).replace(
    /[<\u2028\u2029\u202a-\u202e\u2066-\u2069]/g,
    (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
const keyOf = (key: string): string =>
  IDENTIFIER.test(key) ? key : key === '__proto__' ? `[${quote(key)}]` : quote(key)
export const memberOf = (object: string, key: string): string =>
  object + (IDENTIFIER.test(key) ? `.${key}` : `[${quote(key)}]`)

export function literal(value: unknown): string {
  if (value instanceof Code) return value.text
  if (typeof value === 'string') return quote(value)
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  if (!isRecord(value)) return String(value)
  return `{ ${Object.entries(value)
    .map(([key, part]) => `${keyOf(key)}: ${literal(part)}`)
    .join(', ')} }`
}

export function attribute(key: string, value: unknown): string {
  if (!IDENTIFIER.test(key)) return `{...${literal({ [key]: value })}}`
  if (value === true) return key
  return typeof value === 'string' && /^[\w #.,()%-]*$/.test(value) ? `${key}="${value}"` : `${key}={${literal(value)}}`
}
