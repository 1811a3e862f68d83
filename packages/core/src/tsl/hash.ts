import { float, Fn, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Random } from './sampling.js'

/** Random bits are cut to this many, because a float holds no more exactly. */
const EXACT_BITS = 24

/**
 * The PCG permutation of 32-bit integers (Jarzynski and Olano, "Hash Functions for GPU Rendering"). three's `hash`
 * only returns a float, and we chain the integers: they are the same on every GPU.
 */
export const pcgHash: (value: Node<'uint'>) => Node<'uint'> = /* @__PURE__ */ Fn(
  ([value]: [Node<'uint'>]) => {
    const state = value.mul(uint(747796405)).add(uint(2891336453)).toVar()
    const word = state
      .shiftRight(state.shiftRight(uint(28)).add(uint(4)))
      .bitXor(state)
      .mul(uint(277803737))
      .toVar()
    return word.shiftRight(uint(22)).bitXor(word)
  },
  { value: 'uint', return: 'uint' },
)

/** The top bits of a hash, as a whole number that survives in a float texture. */
export function exactBits(bits: Node<'uint'>): Node<'float'> {
  return float(bits.shiftRight(uint(32 - EXACT_BITS)))
}

/** A hash as a number in [0, 1). */
export function unitFloat(bits: Node<'uint'>): Node<'float'> {
  return exactBits(bits).mul(2 ** -EXACT_BITS)
}

/** A whole number below 2²⁴ that stands for these parts, to keep streams of randomness apart. FNV-1a, folded. */
export function salt(...parts: (string | number)[]): number {
  const text = parts.join('\n')
  let bits = 0x811c9dc5
  for (let i = 0; i < text.length; i++) bits = Math.imul(bits ^ text.charCodeAt(i), 0x01000193)
  return ((bits >>> EXACT_BITS) ^ bits) & (2 ** EXACT_BITS - 1)
}

export function randomStream(bits: Node<'uint'>, streamSalt: number | Node<'uint'>): Random {
  const state = pcgHash(bits.add(typeof streamSalt === 'number' ? uint(streamSalt) : streamSalt)).toVar()
  return () => {
    state.addAssign(uint(0x9e3779b9))
    return unitFloat(pcgHash(state)).toVar()
  }
}
