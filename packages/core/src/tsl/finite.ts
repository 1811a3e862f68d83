import { floatBitsToUint, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { lanesOf, maxUint, typed } from './dynamic.js'
import { EXPONENT } from './vectors.js'

/**
 * Whether no component is NaN or infinite. It only looks at bits: under Metal's fast math the compiler may assume that
 * no comparison, and no arithmetic, meets either.
 */
export function isFiniteNode(value: Node, size = 3): Node<'bool'> {
  const held = typed<'vec4'>(value).toVar()
  const exponents = Array.from({ length: size }, (_, lane): Node<'uint'> =>
    typed<'uint'>(floatBitsToUint(typed<'float'>(size === 1 ? held : lanesOf(held, lane, 1)))).bitAnd(uint(EXPONENT)),
  )
  return exponents.reduce((a, b) => maxUint(a, b)).notEqual(uint(EXPONENT))
}
