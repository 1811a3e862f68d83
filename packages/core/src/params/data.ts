import { select, uniform } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { FloatTable } from '../gpu/float-table.js'
import { convert, typed } from '../tsl/dynamic.js'
import { ValidationError } from '../validation/errors.js'
import { isFinite32, isList } from '../validation/parse.js'
import { withRowInputs } from './param.js'
import type { Param, ParamInfo, ParamScope } from './param.js'

/** An array parameter, as a stage sees it. */
export interface ArrayNode {
  readonly length: Node<'int'>
  /** The index is clamped to the array. An empty array gives 0. */
  element(index: Node<'int'> | Node<'uint'> | Node<'float'> | number): Node<'float'>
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
      throw new ValidationError('an array of finite numbers')
    },
    bind() {
      const table = new FloatTable()
      const length = uniform(0, 'int')
      const read = (scope: ParamScope): ArrayNode => {
        const count = scope.input(length)
        const element: ArrayNode['element'] = (index) => {
          const clamped = typed<'float'>(convert('float', index)).min(count.toFloat().sub(1)).max(0)
          return select(count.greaterThan(0), scope.table(table).load(clamped.toUint()).x, 0)
        }
        return { length: count, element }
      }
      return withRowInputs<Float32Array, ArrayNode>(() => [table, length], {
        uniform: table.node,
        variant: null,
        set(value) {
          table.fill(value, 1)
          length.value = value.length
        },
        read,
        dispose: () => table.dispose(),
      })
    },
  }
}
