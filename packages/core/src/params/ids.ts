import { uint, uniform } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { FloatTable } from '../gpu/float-table.js'
import { minUint } from '../tsl/dynamic.js'
import { fitting, highestOf, parseIds } from './id-list.js'
import { type Param, type ParamInfo, withInputs } from './param.js'

/** A float holds so many flags. */
const FLAGS = 16

/** Some particles, as a stage sees them. */
export interface IdsNode {
  has(this: void, id: Node<'uint'>): Node<'bool'>
  /** In [0, 1). For one particle it is always the same, and another module's differs. */
  readonly key: Node<'float'>
}

/** A list of particles. An id that the simulation does not have is refused. */
export function idsParam(info: ParamInfo): Param<ArrayLike<number>, Float32Array, IdsNode> {
  return {
    ...info,
    kind: 'array',
    perInstance: false,
    default: new Float32Array(0),
    parse: (input) => parseIds(input, 2 ** 22),
    bind() {
      // The last texel is empty, and stands for all later ones.
      const [table, last] = [new FloatTable(), uniform(0, 'uint')]
      return withInputs<Float32Array, IdsNode>(() => [...table.inputs, last], {
        uniform: table.node,
        ...fitting((ids: Float32Array) => {
          last.value = Math.floor(highestOf(ids) / FLAGS) + 1
          table.reserve(last.value + 1)
          table.data.fill(0)
          for (const id of ids) table.data[4 * Math.floor(id / FLAGS)]! |= 1 << (id % FLAGS)
          table.commit()
        }),
        read: (scope) => ({
          has: (id) =>
            uint(table.load(minUint(id.div(uint(FLAGS)), last)).x)
              .shiftRight(id.mod(uint(FLAGS)))
              .bitAnd(uint(1))
              .equal(uint(1)),
          key: scope.fixedRandom(),
        }),
        dispose: () => table.dispose(),
      })
    },
  }
}
