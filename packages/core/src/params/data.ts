import { select, uniform } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { Rejected } from '../errors.js'
import { convert, typed } from '../shading/dynamic.js'
import { FloatTable } from '../shading/float-table.js'
import { isFinite32 } from './param.js'
import type { Param, ParamInfo } from './param.js'

/** An array parameter, as a stage sees it. */
export interface ArrayNode {
  readonly length: Node<'int'>
  /** The index is clamped to the array. An empty array gives 0. */
  element(index: Node<'int'> | Node<'uint'> | Node<'float'> | number): Node<'float'>
}

export function isList(input: unknown): input is ArrayLike<unknown> {
  return Array.isArray(input) || (ArrayBuffer.isView(input) && 'length' in input)
}

/** What stands for 1 in a list of colors or opacities. Loaders give them as bytes or as 16-bit integers. */
export function fullScaleOf(list: unknown): number {
  const kind = (list as Partial<Uint8Array>)[Symbol.toStringTag] ?? ''
  // Zeros and ones alone are a mask, and not a picture that is all but black.
  if (!/int\d/i.test(kind) || (list as Uint8Array).every((value) => value <= 1)) return 1
  if (/^Uint(8|16)/.test(kind)) return 2 ** (8 * (list as Uint8Array).BYTES_PER_ELEMENT) - 1
  throw new Rejected('floats, or bytes or 16-bit integers without a sign')
}

/** A list of numbers of any length, such as audio bins. Each write copies it, so one typed array can be reused. */
export function array(
  initial: ArrayLike<number>,
  info: ParamInfo = {},
): Param<ArrayLike<number>, Float32Array, ArrayNode> {
  return {
    ...info,
    kind: 'array',
    default: Float32Array.from(initial),
    parse(input) {
      if (isList(input) && Array.prototype.every.call(input, isFinite32))
        return Float32Array.from(input as ArrayLike<number>)
      throw new Rejected('an array of finite numbers')
    },
    bind() {
      const table = new FloatTable()
      const length = uniform(0, 'int')
      const element: ArrayNode['element'] = (index) => {
        const clamped = typed<'float'>(convert('float', index)).min(length.toFloat().sub(1)).max(0)
        return select(length.greaterThan(0), table.load(clamped.toUint()).x, 0)
      }
      return {
        uniform: table.node,
        variant: null,
        set(value) {
          table.reserve(value.length)
          value.forEach((item, i) => (table.data[i * 4] = item))
          table.commit()
          length.value = value.length
        },
        read: () => ({ length, element }),
        dispose: () => table.dispose(),
      }
    },
  }
}
