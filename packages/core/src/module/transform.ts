import { bool, select, vec3 } from 'three/tsl'
import { Matrix3, Matrix4, type Node, Quaternion, Vector3 } from 'three/webgpu'
import { OWN_INPUTS, type ParamScope } from '../params/param.js'
import { Revision, type ShaderInput, uniformListedIn } from '../tsl/inputs.js'
import { safeNormalize } from '../tsl/vectors.js'
import { makeInvertible } from './invertible.js'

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
  /** A unit vector that stays square to its surface under any scale. */
  readonly normalFromLocal: (normal: Node<'vec3'>) => Node<'vec3'>
  /** How far the module has carried a point that is fixed to it, during this step. */
  readonly motionAt: (point: Node<'vec3'>) => Node<'vec3'>
  /** Where a point is now that was fixed to the module when this step began. A frame's first step takes all of its turn. */
  readonly carry: (point: Node<'vec3'>) => Node<'vec3'>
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
    normalFromLocal: (normal) => safeNormalize(inverse.transpose().mul(normal).toVar()),
    motionAt: () => vec3(0),
    carry: (point) => point,
  }
}

const IDENTITY = /* @__PURE__ */ new Matrix3()
const parts = () => ({ position: new Vector3(), rotation: new Quaternion(), scale: new Vector3() })
const sample = /* @__PURE__ */ new Matrix4()
const from = /* @__PURE__ */ parts()
const to = /* @__PURE__ */ parts()

/** A module's transform in the simulation's space, over the last frame. */
export class Pose {
  readonly current = new Matrix4()
  readonly #previous = new Matrix4()
  readonly inputs: ShaderInput[] = []
  readonly #uniform = uniformListedIn(this.inputs)
  readonly #position = this.#uniform(new Vector3())
  readonly #travel = this.#uniform(new Vector3())
  readonly #linear = this.#uniform(new Matrix3())
  readonly #upright = this.#uniform(1)
  readonly #inverse = this.#uniform(new Matrix3())
  /** Over the steps that are running: how far it goes, and what takes an offset from it back to their start. */
  readonly #shift = this.#uniform(new Vector3())
  readonly #rewind = this.#uniform(new Matrix3())
  /** Where it was before those steps, and what takes an offset from there to their end. */
  readonly #origin = this.#uniform(new Vector3())
  readonly #turn = this.#uniform(new Matrix3())
  readonly #revision = new Revision(this.inputs)
  /** Where it was at the end of the last step, and the inverse that shaders had then. */
  readonly #stepped = new Matrix4()
  readonly #steppedInverse = new Matrix3()
  #isStill = true
  /** A copy of `current` that is never changed. */
  #settled: Matrix4 | undefined

  constructor(matrix: Matrix4) {
    this.moveTo(matrix)
    this.moveTo(matrix)
    this.settle()
  }

  /** Takes it to have been where it is since the last step. */
  settle(): void {
    this.#stepped.copy(this.current)
    this.#steppedInverse.copy(this.#inverse.value)
    this.#isStill = false
  }

  /** Starts a new frame, which ends at `matrix`. */
  moveTo(matrix: Matrix4): void {
    if (matrix.equals(this.current) && matrix.equals(this.#previous)) return
    this.#previous.copy(this.current)
    this.current.copy(matrix)
    this.#settled = undefined
    this.#revision.number++
    this.#travel.value.setFromMatrixPosition(matrix).sub(this.#position.value)
    this.#position.value.setFromMatrixPosition(matrix)
    this.#inverse.value.copy(this.#linear.value.setFromMatrix4(makeInvertible(sample.copy(matrix)))).invert()
    this.#upright.value = Number(this.#linear.value.equals(IDENTITY))
  }

  /** Readies the steps from the last one on, which end `tail` before the frame does. */
  sweep(tail: number): void {
    const start = this.#stepped
    const wasStill = this.#isStill
    this.#isStill = start.equals(this.current) && start.equals(this.#previous)
    if (wasStill && this.#isStill) return
    this.#revision.number++
    const end = this.before(tail)
    this.#shift.value.setFromMatrixPosition(end).sub(this.#origin.value.setFromMatrixPosition(start))
    const growth = this.#turn.value.multiplyMatrices(this.#linear.value, this.#steppedInverse).determinant()
    // To or from a scale of zero is a jump, and no motion.
    if (!(growth > 1e-3 && growth < 1e3) || this.#steppedInverse.equals(this.#inverse.value))
      this.#turn.value.identity()
    this.#steppedInverse.copy(this.#inverse.value)
    const isSolid = start.determinant() * end.determinant() > 0
    if (!isSolid || start.equals(end)) this.#rewind.value.identity()
    else this.#rewind.value.setFromMatrix4(end).invert().premultiply(new Matrix3().setFromMatrix4(start))
    start.copy(end)
  }

  /** The whole transform at a fraction of the frame before its end. The result must not be changed. */
  before(behind: number): Matrix4 {
    const [previous, current] = [this.#previous, this.current]
    if (behind <= 0 || previous.equals(current) || previous.determinant() * current.determinant() <= 0)
      return (this.#settled ??= current.clone())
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
  transform(step?: Pick<StepNodes, 'behind' | 'share' | 'stride' | 'isFirst'>, input = OWN_INPUTS.input): Transform {
    if (!step) return this.#transformAt(input(this.#position), input)
    const position = input(this.#position).sub(input(this.#travel).mul(step.behind))
    return {
      ...this.#transformAt(position, input),
      carry: (point) =>
        select(
          step.isFirst,
          input(this.#turn)
            .mul(point.sub(input(this.#origin)))
            .add(position),
          input(this.#travel).mul(step.stride).add(point),
        ),
      motionAt: (point) => {
        const offset = point.sub(position).toVar()
        return offset.sub(input(this.#rewind).mul(offset)).add(input(this.#shift)).mul(step.share)
      },
    }
  }

  #transformAt(position: Node<'vec3'>, input: ParamScope['input']): Transform {
    return transformFrom(position, input(this.#linear), input(this.#inverse), input(this.#upright).greaterThan(0))
  }
}

/** One step as a shader sees it. */
export interface StepNodes {
  /** Simulated seconds at its start. */
  readonly time: Node<'float'>
  /** The same, less some multiple of `BEAT`. */
  readonly beat: Node<'float'>
  /** How many steps came before it. */
  readonly number: Node<'uint'>
  /** How far its end is from the end of the frame, as a fraction of the frame. */
  readonly behind: Node<'float'>
  /** Its part of the way that modules have moved since the last run. Of manual steps, the first takes it all. */
  readonly share: Node<'float'>
  /** Its length as a fraction of the frame, and whether it begins a run. */
  readonly stride: Node<'float'>
  readonly isFirst: Node<'bool'>
}
