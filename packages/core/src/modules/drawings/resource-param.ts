import { ValidationError, withInputs } from '../../authoring.js'
import type { Param, ParamInfo } from '../../authoring.js'

/** One of three's objects that a drawing is built around. It stays its owner's to dispose, and another one recompiles. */
export function resourceParam<Value extends { readonly uuid: string }>(
  expected: string,
  accepts: (input: object) => boolean,
  info: ParamInfo,
): Param<Value | null, Value | null, null> {
  return {
    ...info,
    kind: 'object',
    default: null,
    structural: true,
    parse(input) {
      if (input === null || (typeof input === 'object' && accepts(input))) return input as Value | null
      throw new ValidationError(expected)
    },
    bind: () =>
      withInputs<Value | null, null>(() => [], {
        uniform: null,
        variant: null,
        set(value) {
          this.variant = value?.uuid ?? null
        },
        read: () => null,
      }),
  }
}
