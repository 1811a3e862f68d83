import { uniform, vec3, vec4 } from 'three/tsl'
import { Matrix4, Quaternion, Vector3, Vector4 } from 'three/webgpu'
import type { Node } from 'three/webgpu'

/** Where a placed module is. "Local" is the module's own space; the other side is the simulation's. */
export interface Transform {
  readonly position: Node<'vec3'>
  pointToLocal(point: Node<'vec3'>): Node<'vec3'>
  pointFromLocal(point: Node<'vec3'>): Node<'vec3'>
  /** For directions and velocities: turned and scaled, but not moved. */
  vectorToLocal(vector: Node<'vec3'>): Node<'vec3'>
  vectorFromLocal(vector: Node<'vec3'>): Node<'vec3'>
}

/** How many vec4 each part of a transform takes. A kernel is only sent the parts that it uses. */
export const PART_ROWS = { position: 1, matrix: 3, inverse: 3 } as const
export type TransformPart = keyof typeof PART_ROWS
export type TransformRows = (part: TransformPart, row: number) => Node<'vec4'>

export function transformFrom(rows: TransformRows): Transform {
  const apply = (part: TransformPart, w: number) => (input: Node<'vec3'>) => {
    const full = vec4(input, w).toVar()
    return vec3(rows(part, 0).dot(full), rows(part, 1).dot(full), rows(part, 2).dot(full))
  }
  return {
    get position() {
      return rows('position', 0).xyz
    },
    pointToLocal: apply('inverse', 1),
    pointFromLocal: apply('matrix', 1),
    vectorToLocal: apply('inverse', 0),
    vectorFromLocal: apply('matrix', 0),
  }
}

const inverted = /* @__PURE__ */ new Matrix4()

/** Writes one part of a transform at the given vec4 of `data`. */
export function writePart(matrix: Matrix4, part: TransformPart, data: Float32Array, index: number): void {
  const { elements } = part === 'inverse' ? inverted.copy(matrix).invert() : matrix
  if (part === 'position') {
    for (let axis = 0; axis < 3; axis++) data[index * 4 + axis] = elements[12 + axis]!
    return
  }
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 4; column++) data[(index + row) * 4 + column] = elements[column * 4 + row]!
  }
}

const parts = () => ({ position: new Vector3(), rotation: new Quaternion(), scale: new Vector3() })
const from = /* @__PURE__ */ parts()
const to = /* @__PURE__ */ parts()
const scratch = /* @__PURE__ */ new Float32Array(12)

/** A module's transform in the simulation's space, over the last frame. */
export class Pose {
  readonly previous = new Matrix4()
  readonly current = new Matrix4()
  readonly #between = new Matrix4()
  readonly #uniforms = new Map<string, Node<'vec4'>>()

  constructor(matrix: Matrix4) {
    this.previous.copy(matrix)
    this.current.copy(matrix)
  }

  /** The transform at a fraction of the frame. The result is reused by the next call. */
  at(fraction: number): Matrix4 {
    const { previous, current } = this
    if (fraction >= 1 || previous.equals(current) || previous.determinant() * current.determinant() <= 0) return current
    previous.decompose(from.position, from.rotation, from.scale)
    current.decompose(to.position, to.rotation, to.scale)
    return this.#between.compose(
      from.position.lerp(to.position, fraction),
      from.rotation.slerp(to.rotation, fraction),
      from.scale.lerp(to.scale, fraction),
    )
  }

  /** The current transform as uniforms, for shaders that run outside a step. */
  readonly rows: TransformRows = (part, row) => {
    const key = `${part} ${row}`
    const node =
      this.#uniforms.get(key) ??
      uniform(new Vector4()).onObjectUpdate((_frame, self) => {
        writePart(this.current, part, scratch, 0)
        return self.value.fromArray(scratch, row * 4)
      })
    this.#uniforms.set(key, node)
    return node
  }
}
