import type { Node } from 'three/webgpu'
import { inputsOf, type Param, withRowInputs } from './param.js'

/** A number that switches some code on. At 0 a stage gets `null`, and only a change to or from 0 recompiles. */
export function unlessZero(inner: Param<number, number, Node<'float'>>): Param<number, number, Node<'float'> | null> {
  return {
    ...inner,
    packing: undefined,
    perInstance: false,
    bind() {
      const number = inner.bind()
      return withRowInputs<number, Node<'float'> | null>(() => inputsOf(number)!.of(false), {
        uniform: number.uniform,
        variant: false,
        set(value) {
          number.set(value)
          this.variant = value !== 0
        },
        read: (scope, isOn) => (isOn ? number.read(scope, false) : null),
      })
    },
  }
}
