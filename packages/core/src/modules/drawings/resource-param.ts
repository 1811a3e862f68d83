import { Object3D } from 'three/webgpu'
import { type Param, type ParamInfo, ValidationError, withInputs } from '../../authoring.js'

/** `Box3` would take a `geometry` property for a mesh's. It makes a call just before it looks that nothing else does. */
export function hideFromBounds(object: Object3D, key: string): void {
  if (key !== 'geometry') return
  const accessor = Object.getOwnPropertyDescriptor(object, key)!
  object.updateWorldMatrix = (parents, children, force) => {
    if (parents === false && children === false)
      Object.defineProperty(object, key, { get: () => void Object.defineProperty(object, key, accessor) })
    return Object3D.prototype.updateWorldMatrix.call(object, parents, children, force)
  }
}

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
    mount: hideFromBounds,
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
