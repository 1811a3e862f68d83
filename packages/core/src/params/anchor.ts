// Parameters that follow an object of the scene.
import { uniform } from 'three/tsl'
import { Matrix4, type Node, type Object3D, Quaternion, Vector3 } from 'three/webgpu'
import type { Vec3 } from '../tsl/vectors.js'
import { ValidationError } from '../validation/errors.js'
import { isObject, nullOr } from '../validation/parse.js'
import { type Param, type ParamInfo, withInputs, withRowInputs } from './param.js'
import { parseVector } from './vector.js'

/** An object or a bone, or a ref to one. */
export type Followed = Object3D | { readonly current: Object3D | null }

const isFollowed = (input: unknown): input is Followed =>
  isObject(input) && ('isObject3D' in input || 'current' in input)

const objectOf = (value: unknown): Object3D | null =>
  isFollowed(value) ? ('isObject3D' in value ? value : value.current) : null

/** For a placed module. Its place is then relative to the object's, whose scale does not count. */
export function followParam(info: ParamInfo): Param<Followed | null, Followed | null, null> {
  return {
    ...info,
    kind: 'object',
    perInstance: false,
    default: null,
    parse: nullOr(isFollowed, 'a three.js object, a ref to one, or null'),
    bind() {
      const [matrix, position, turn, scale] = [new Matrix4(), new Vector3(), new Quaternion(), new Vector3()]
      let [value, wasFollowing] = [null as Followed | null, false]
      return withInputs<Followed | null, null>(() => [], {
        uniform: null,
        variant: null,
        set: (next) => void (value = next),
        follow(_viewer, object) {
          const leader = objectOf(value)
          if (leader || wasFollowing) object.matrixAutoUpdate = !leader
          wasFollowing = leader !== null
          if (!leader || !object.parent) return
          for (const each of [leader, object.parent]) each.updateWorldMatrix(true, false)
          leader.matrixWorld.decompose(position, turn, scale)
          matrix.compose(position, turn, scale.setFromMatrixScale(object.parent.matrixWorld))
          object.updateMatrix()
          object.matrix.premultiply(matrix).premultiply(matrix.copy(object.parent.matrixWorld).invert())
        },
        read: () => null,
      })
    },
  }
}

type Anchor = Vec3 | Followed | null

/** A point of a placed module's own space, or an object's position there. A stage gets `null` as it is. */
export function anchorParam(
  initial: Vec3 | null,
  info: ParamInfo,
): Param<Anchor | Vector3, Anchor, Node<'vec3'> | null> {
  return {
    ...info,
    kind: 'anchor',
    default: initial,
    parse(input) {
      if (input === null || isFollowed(input)) return input
      try {
        return parseVector(input, 3) as Vec3
      } catch {
        throw new ValidationError('a vector of 3 finite numbers, a three.js object, a ref to one, or null')
      }
    },
    bind() {
      const [point, found] = [uniform(new Vector3()), new Vector3()]
      let value: Anchor = null
      return withRowInputs<Anchor, Node<'vec3'> | null>(() => [point], {
        uniform: point,
        variant: false,
        set(next) {
          value = next
          this.variant = next !== null
          if (Array.isArray(next)) point.value.fromArray(next)
        },
        follow(_viewer, object) {
          const leader = objectOf(value)
          if (leader && Number.isFinite(object.worldToLocal(leader.getWorldPosition(found)).lengthSq()))
            point.value.copy(found)
        },
        read: (scope, isGiven) => (isGiven ? scope.input(point) : null),
      })
    },
  }
}
