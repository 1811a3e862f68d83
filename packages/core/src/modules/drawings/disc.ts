// What a disc's vertices tell its fragments.
import { packHalf2x16, smoothstep, uint, unpackHalf2x16, uvec2, varyingProperty, vec2, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { typed } from '../../authoring.js'

const LARGEST_HALF = 65_504

export interface Disc {
  /** `offset` is in outer radii, and `sharpness` is the outer radius in widths of the edge. */
  send(color: Node<'vec4'>, offset: Node<'vec2'>, sharpness: Node<'float'>): void
  shade(): Node<'vec4'>
}

function shaded(color: Node<'vec4'>, offset: Node<'vec2'>, sharpness: Node<'float'>): Node<'vec4'> {
  return vec4(color.rgb, color.a.mul(smoothstep(0, 1, offset.length().oneMinus().mul(sharpness))))
}

export function plainDisc(): Disc {
  const [paint, shape] = [varyingProperty('vec4', 'vDiscColor'), varyingProperty('vec3', 'vDiscShape')]
  return {
    send(color, offset, sharpness) {
      paint.assign(color)
      shape.assign(vec3(offset, sharpness))
    },
    shade: () => shaded(paint, shape.xy, shape.z),
  }
}

/** Lifts faint opacities out of the half floats that have lost their digits. */
const ALPHA_GAIN = 4096
/** Three mantissas of nine bits share an exponent of five, which is offset by this much. */
const BIAS = 24
const SHIFTS = [0, 9, 18] as const

/**
 * In four varyings, so that a vertex takes 32 bytes. A small triangle costs by the size of its vertices. It is not for
 * WebGL, where drivers emulate the flat varyings that integers need.
 */
export function packedDisc(): Disc {
  const [bits, place] = [varyingProperty('uvec2', 'vDiscBits'), varyingProperty('vec2', 'vDiscOffset')]
  return {
    send(color, offset, sharpness) {
      const rgb = color.rgb.clamp(0, LARGEST_HALF).toVar()
      const brightest = rgb.r.max(rgb.g).max(rgb.b).max(1e-30)
      const exponent = brightest
        .div(511.49)
        .log2()
        .ceil()
        .clamp(-BIAS, 31 - BIAS)
        .toVar()
      const { x, y, z } = rgb.mul(exponent.negate().exp2()).round().min(511).toVar()
      const mantissas = [x, y, z].map((part, i) => uint(part).shiftLeft(uint(SHIFTS[i]!)))
      const rest = packHalf2x16(vec2(color.a.mul(ALPHA_GAIN), sharpness).min(LARGEST_HALF))
      const sharedExponent = uint(exponent.add(BIAS)).shiftLeft(uint(27))
      bits.assign(
        uvec2(
          mantissas.reduce((word, part) => word.add(part), sharedExponent),
          typed<'uint'>(rest),
        ),
      )
      place.assign(offset)
    },
    shade() {
      const mantissa = (i: 0 | 1 | 2) => bits.x.shiftRight(uint(SHIFTS[i])).bitAnd(uint(511)).toFloat()
      const mantissas = vec3(mantissa(0), mantissa(1), mantissa(2))
      const rgb = mantissas.mul(bits.x.shiftRight(uint(27)).toFloat().sub(BIAS).exp2())
      const rest = typed<'vec2'>(unpackHalf2x16(bits.y)).toVar()
      return shaded(vec4(rgb, rest.x.div(ALPHA_GAIN)).toVar(), place, rest.y)
    },
  }
}
