import { bool, uniform } from 'three/tsl'
import { Matrix3, Matrix4, Quaternion, Vector3 } from 'three/webgpu'
import type { Node } from 'three/webgpu'

/** Where a placed module is. "Local" is the module's own space; the other side is the simulation's. */
export interface Transform {
  readonly position: Node<'vec3'>
  /** True when it is neither turned nor scaled, so that a module may skip the conversions. */
  readonly isUpright: Node<'bool'>
  readonly pointToLocal: (point: Node<'vec3'>) => Node<'vec3'>
  readonly pointFromLocal: (point: Node<'vec3'>) => Node<'vec3'>
  /** For directions and velocities: turned and scaled, but not moved. */
  readonly vectorToLocal: (vector: Node<'vec3'>) => Node<'vec3'>
  readonly vectorFromLocal: (vector: Node<'vec3'>) => Node<'vec3'>
}

export function transformFrom(
  position: Node<'vec3'>,
  linear: Node<'mat3'>,
  inverse: Node<'mat3'>,
  isUpright: Node<'bool'> = bool(false),
): Transform {
  return {
    position,
    isUpright,
    pointToLocal: (point) => inverse.mul(point.sub(position)),
    pointFromLocal: (point) => linear.mul(point).add(position),
    vectorToLocal: (vector) => inverse.mul(vector),
    vectorFromLocal: (vector) => linear.mul(vector),
  }
}

const IDENTITY = /* @__PURE__ */ new Matrix3()
const parts = () => ({ position: new Vector3(), rotation: new Quaternion(), scale: new Vector3() })
const from = /* @__PURE__ */ parts()
const to = /* @__PURE__ */ parts()

/** A module's transform in the simulation's space, over the last frame. */
export class Pose {
  readonly current = new Matrix4()
  readonly #previous = new Matrix4()
  readonly #position = uniform(new Vector3())
  readonly #travel = uniform(new Vector3())
  readonly #linear = uniform(new Matrix3())
  readonly #upright = uniform(1)
  readonly #inverse = uniform(new Matrix3())

  constructor(matrix: Matrix4) {
    this.moveTo(matrix)
    this.moveTo(matrix)
  }

  /** Starts a new frame, which ends at `matrix`. */
  moveTo(matrix: Matrix4): void {
    if (matrix.equals(this.current) && matrix.equals(this.#previous)) return
    this.#previous.copy(this.current)
    this.current.copy(matrix)
    this.#travel.value.setFromMatrixPosition(matrix).sub(this.#position.value)
    this.#position.value.setFromMatrixPosition(matrix)
    this.#inverse.value.copy(this.#linear.value.setFromMatrix4(matrix)).invert()
    this.#upright.value = Number(this.#linear.value.equals(IDENTITY))
  }

  /** The whole transform at a fraction of the frame before its end. */
  before(behind: number): Matrix4 {
    const [previous, current] = [this.#previous, this.current]
    if (behind <= 0 || previous.equals(current) || previous.determinant() * current.determinant() <= 0)
      return current.clone()
    previous.decompose(from.position, from.rotation, from.scale)
    current.decompose(to.position, to.rotation, to.scale)
    return new Matrix4().compose(
      to.position.lerp(from.position, behind),
      to.rotation.slerp(from.rotation, behind),
      to.scale.lerp(from.scale, behind),
    )
  }

  /**
   * For shaders. The steps of one frame each get their own position along the frame's travel, but share its rotation
   * and scale: a matrix for each step would mean indexing uniforms by a variable, which doubles the cost of a step.
   */
  transform(behind?: Node<'float'>): Transform {
    return transformFrom(
      behind ? this.#position.sub(this.#travel.mul(behind)) : this.#position,
      this.#linear,
      this.#inverse,
      this.#upright.greaterThan(0),
    )
  }
}
