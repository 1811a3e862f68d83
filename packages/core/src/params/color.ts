import { Color, SRGBColorSpace } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import type { Vec3 } from '../tsl/vectors.js'
import { ValidationError } from '../validation/errors.js'
import { isWithin } from '../validation/parse.js'
import { packed } from './param.js'
import type { Param, ParamInfo } from './param.js'

/** A CSS color, a hex number, sRGB components, or a three `Color`. */
export type ColorValue = string | number | Vec3 | Color

/**
 * Each channel of a particle that nothing has colored: the float just below 1. It multiplies like white, yet drawing
 * can tell it from a chosen white and use its own palette, at no cost in memory.
 */
export const UNPAINTED = 1 - 2 ** -24

// three only warns about a string it cannot read, and goes on with the last color.
const AMOUNT = String.raw`\s*\d*\.?\d+`
const CHANNELS = String.raw`\s*\d+\s*(,\s*\d+\s*){2}|\s*\d+%\s*(,\s*\d+%\s*){2}`
const OPAQUE = String.raw`(,\s*1(\.0+)?\s*)?`
const CSS_COLOR = new RegExp(
  String.raw`^(#([\da-fA-F]{3}){1,2}|(rgba?\((${CHANNELS})|hsla?\(${AMOUNT}\s*(,${AMOUNT}%\s*){2})${OPAQUE}\))$`,
)

/** Components may exceed 1, for bloom. Far larger ones are bytes or hex colors, given by mistake. */
const BRIGHTEST = 64

export function isColor(input: unknown): input is ColorValue {
  if (typeof input === 'string') return CSS_COLOR.test(input) || Object.hasOwn(Color.NAMES, input.toLowerCase())
  if (typeof input === 'number') return isWithin(input, { integer: true, atLeast: 0, atMost: 0xffffff })
  const channels: unknown = input instanceof Color ? input.toArray() : input
  return (
    Array.isArray(channels) &&
    channels.length === 3 &&
    channels.every((part) => isWithin(part, { atLeast: 0, atMost: BRIGHTEST }))
  )
}

export function copyColor(value: ColorValue): ColorValue {
  if (typeof value !== 'object') return value
  return value instanceof Color ? value.clone() : Object.freeze([...value] as const)
}

export function linearChannels(value: ColorValue): Vec3 {
  const isTriple = typeof value === 'object' && !(value instanceof Color)
  const { r, g, b } = isTriple ? new Color().setRGB(...value, SRGBColorSpace) : new Color(value)
  return [r, g, b]
}

/** A color, given in sRGB and linear in the shader. A default of `null` stands for "none chosen". */
export function color(initial: ColorValue, info?: ParamInfo): Param<ColorValue, ColorValue, Node<'vec3'>>
export function color(initial: null, info?: ParamInfo): Param<ColorValue | null, ColorValue | null, Node<'vec3'>>
export function color(
  initial: ColorValue | null,
  info: ParamInfo = {},
): Param<unknown, ColorValue | null, Node<'vec3'>> {
  return {
    ...info,
    kind: 'color',
    default: initial,
    parse(input) {
      if (input === null && initial === null) return null
      if (isColor(input)) return copyColor(input)
      throw new ValidationError('an opaque color, such as "#ff8800", "orange", 0xff8800 or [1, 0.5, 0]')
    },
    ...packed<ColorValue | null, Node<'vec3'>>({
      pack(value, target) {
        if (value === null) target.setScalar(UNPAINTED)
        else target.set(...linearChannels(value), 1)
      },
      unpack: (node) => node.xyz,
    }),
  }
}
