// Values as people type them. What cannot be read goes on as text, to be refused with the parameter's own message.
import { element } from '../dom.js'
import type { Spec } from './field.js'

const SUM = /^-?[\d.\s()]+([-+*/][\d.\s()]+)+$/

/** tweakpane works these out. */
export const isSum = (text: string): boolean => SUM.test(text)

export function typedNumber(text: string, { unit, integer }: Spec): number | string {
  const trimmed = text.normalize('NFKC').trim()
  const bare = unit && trimmed.endsWith(unit) ? trimmed.slice(0, -unit.length) : trimmed
  const digits = bare.replaceAll(/[\s'’_]/g, '').replace(/^[−–]/, '-')
  if (integer && /^-?[1-9]\d{0,2}([,.]\d{3})+$/.test(digits)) return Number(digits.replaceAll(/[,.]/g, ''))
  // A comma before three digits could be either mark.
  const plain = digits.replace(/(?<=^-?0?),|,(?!\d{3}$)/, '.')
  return plain === '' || Number.isNaN(Number(plain)) ? text : Number(plain)
}

/** Any opaque CSS color, or hex digits with or without their sign, as `#rrggbb`. */
export function typedColor(text: string): string {
  const css = text
    .trim()
    .replaceAll(/^["']|["']?;?$/g, '')
    .replace(/^(0x)?(?=([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$)/i, '#')
    .replace(/^\d+[\s,]+\d+[\s,]+\d+$/, (channels) => `rgb(${channels.split(/[\s,]+/).join()})`)
  const context = element('canvas', { width: 1, height: 1 }).getContext('2d', { willReadFrequently: true })!
  // A canvas keeps its last style in place of one that it cannot read.
  context.fillStyle = 'transparent'
  context.fillStyle = /^[a-z ]+$/i.test(css) ? css.replaceAll(' ', '') : css
  context.fillRect(0, 0, 1, 1)
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data
  return alpha === 255 ? `#${((red! << 16) | (green! << 8) | blue!).toString(16).padStart(6, '0')}` : text
}
