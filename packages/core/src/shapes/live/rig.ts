// What moves the vertices of a live shape. Each vertex blends up to four joints: bones, or its mesh as a whole.
import { type InstancedMesh, Matrix4, type Mesh, type Object3D, type SkinnedMesh, Vector3 } from 'three/webgpu'
import type { Surface } from '../surfaces.js'

/** One mesh, or one instance of it. */
export class Piece {
  readonly mesh: Mesh
  readonly joints: number
  readonly morphs: number
  readonly #instance: number | null
  readonly #skinned: SkinnedMesh | null

  constructor({ mesh, instance }: Surface) {
    this.mesh = mesh
    this.#instance = instance
    this.#skinned = 'isSkinnedMesh' in mesh && mesh.geometry.hasAttribute('skinIndex') ? (mesh as SkinnedMesh) : null
    this.joints = this.#skinned?.skeleton.bones.length ?? 1
    this.morphs = mesh.morphTargetInfluences ? (mesh.geometry.morphAttributes.position?.length ?? 0) : 0
  }

  /** The joints of a vertex, and their weights, which add up to 1. */
  skinOf(vertex: number): [joints: number[], weights: number[]] {
    const [{ skinIndex, skinWeight }, lanes] = [this.mesh.geometry.attributes, [0, 1, 2, 3]]
    const weights = lanes.map((i) => (this.#skinned ? skinWeight!.getComponent(vertex, i) : 0))
    const sum = weights.reduce((a, b) => a + b)
    if (!(sum > 0))
      return [
        [0, 0, 0, 0],
        [1, 0, 0, 0],
      ]
    return [
      lanes.map((i) => Math.min(skinIndex!.getComponent(vertex, i), this.joints - 1)),
      weights.map((each) => each / sum),
    ]
  }

  /** How far a morph target at full influence moves a vertex. */
  morphOf(vertex: number, nth: number, target: Vector3): Vector3 {
    const { morphAttributes, morphTargetsRelative, attributes } = this.mesh.geometry
    target.fromBufferAttribute(morphAttributes.position![nth]!, vertex)
    return morphTargetsRelative ? target : target.sub(point.fromBufferAttribute(attributes.position!, vertex))
  }

  /** Writes its joints' matrices, in the space that `locate` gives, and then its morphs' influences. Returns where they end. */
  writePose(locate: (object: Object3D, target: Matrix4) => Matrix4, pose: Float64Array, first: number): number {
    const [{ mesh }, skinned] = [this, this.#skinned]
    locate(mesh, placed)
    if (this.#instance !== null) placed.multiply((mesh as InstancedMesh).getMatrixAt(this.#instance, matrix))
    if (skinned) {
      // The renderer brings these up to date only after the step.
      skinned.updateWorldMatrix(true, false)
      skinned.updateMatrixWorld(true)
      placed.multiply(skinned.bindMatrixInverse)
    }
    for (let i = 0; i < this.joints; i++) {
      matrix.copy(placed)
      if (skinned) {
        const { bones, boneInverses } = skinned.skeleton
        // A skeleton lists parents first, nearly always, and then each matrix is worked out once.
        bones[i]!.updateWorldMatrix(bones.lastIndexOf(bones[i]!.parent as never, i) < 0, false)
        matrix.multiply(bones[i]!.matrixWorld).multiply(boneInverses[i]!).multiply(skinned.bindMatrix)
      }
      pose.set(matrix.elements, first + 16 * i)
    }
    for (let i = 0; i < this.morphs; i++) pose[first + 16 * this.joints + i] = mesh.morphTargetInfluences![i] ?? 0
    return first + 16 * this.joints + this.morphs
  }
}

const [point, placed, matrix] = [new Vector3(), new Matrix4(), new Matrix4()]

/** The parts of a model that hold the points of its cloud. */
export interface Rig {
  readonly pieces: readonly Piece[]
  /** For each vertex that a point needs: its piece, and its index there. */
  readonly vertices: Uint32Array
  /** For each point: three of those vertices, and the weights of the second and third as 12 bits each. */
  readonly corners: Float32Array
  readonly spacing: number
}

export const WEIGHT_STEPS = 4096
