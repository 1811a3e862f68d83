import type { Node } from 'three/webgpu'
import { ValidationError } from '../validation/errors.js'
import { isList, isWithin } from '../validation/parse.js'
import { array } from './data.js'
import { inputsOf, type Param, type ParamInfo, withRowInputs } from './param.js'

type Value = number | Float32Array | null
type Shader = ((index: Node<'uint'>) => Node<'float'>) | null

/** One amount for all of the module's `links`, a list with one for each, or `null`, which a stage gets as it is. */
export function perLinkParam(info: ParamInfo): Param<number | ArrayLike<number> | null, Value, Shader> {
  const isAmount = (input: unknown): input is number => isWithin(input, { atLeast: 0 })
  return {
    ...info,
    kind: 'array',
    perInstance: false,
    default: null,
    dependsOn: ['links'],
    parse(input) {
      if (input === null || isAmount(input)) return input
      const index = isList(input) ? Array.prototype.findIndex.call(input, (each) => !isAmount(each)) : null
      if (index === -1) return Float32Array.from(input as ArrayLike<number>)
      throw new ValidationError(
        `a number ≥ 0, null or a list of such numbers${index === null ? '' : `, unlike index ${index}`}`,
      )
    },
    load(value, { links }) {
      const count = ((links as Float32Array | null)?.length ?? 0) / 2
      if (!(value instanceof Float32Array) || value.length === count) return null
      return Promise.reject(new Error(`it lists ${value.length} numbers, and there are ${count} links.`))
    },
    bind() {
      const list = array([]).bind()
      return withRowInputs<Value, Shader>(inputsOf(list)!.of, {
        ...list,
        set(value) {
          this.variant = value !== null
          list.set(value instanceof Float32Array ? value : Float32Array.of(value ?? 0))
        },
        read: (scope, isGiven) => (isGiven ? (index) => list.read(scope, null).element(index) : null),
      })
    },
  }
}
