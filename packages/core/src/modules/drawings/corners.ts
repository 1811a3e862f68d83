import { float, uint, vec2 } from 'three/tsl'
import type { Node } from 'three/webgpu'

/** In pixels. Anything thinner could fall between pixels and flicker, so it is drawn this size and dimmed to match. */
export const MIN_RADIUS = 0.75

/** Corner 0, 1 or 2 of the equilateral triangle around the unit circle. */
export function discCorner(corner: Node<'uint'>): Node<'vec2'> {
  const side = float(corner).sub(1).toVar()
  return vec2(side.mul(Math.sqrt(3)), side.abs().mul(-3).add(2))
}

/** Corner 0 to 5 of the two triangles of a square, as 0 or 1 along each axis. */
export function quadCorner(corner: Node<'uint'>): Node<'vec2'> {
  const bit = (pattern: number): Node<'float'> => float(uint(pattern).shiftRight(corner).bitAnd(uint(1)))
  return vec2(bit(0b110010), bit(0b101100))
}
