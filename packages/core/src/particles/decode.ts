import { type AttributeTypes, sizeOf } from '../state/attributes.js'
import { GPU_INFINITY } from '../tsl/vectors.js'

export function sizeOfName(types: AttributeTypes, name: string): number {
  return sizeOf(types.get(name) ?? 'float')
}

/** From the GPU's units to the app's. three's own sRGB functions round their exponents, and would not give back what was written. */
export function decoderOf(name: string): (value: number) => number {
  if (name === 'color')
    return (value) => (value <= 0.04045 / 12.92 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055)
  return name === 'lifetime' ? (value) => (value < GPU_INFINITY ? value : Infinity) : Number
}
