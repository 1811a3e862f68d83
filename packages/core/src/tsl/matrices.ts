import { mat3, sign, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { For } from './for-loop.js'

export type Mat3 = Node<'mat3'>
export type Columns = readonly [Node<'vec3'>, Node<'vec3'>, Node<'vec3'>]

export const columnsOf = (matrix: Mat3): Columns => {
  const held = matrix.toConst() as unknown as { element(index: number): Node<'vec3'> }
  return [held.element(0), held.element(1), held.element(2)]
}

export const diagonal = ({ x, y, z }: Node<'vec3'>): Mat3 => mat3(vec3(x, 0, 0), vec3(0, y, 0), vec3(0, 0, z))

/** A sum of matrices, each times a number. */
export function matrixSum(...terms: readonly (readonly [Mat3, Node<'float'> | number])[]): Mat3 {
  const scaled = terms.map(([matrix, factor]) => columnsOf(matrix).map((column) => column.mul(factor)))
  const [x, y, z] = [0, 1, 2].map((i) => scaled.map((columns): Node<'vec3'> => columns[i]!).reduce((a, b) => a.add(b)))
  return mat3(x!, y!, z!).toConst()
}

export interface Eigensystem {
  readonly values: Node<'vec3'>
  /** The matrix with the same eigenvectors, and other values. */
  withValues(this: void, values: Node<'vec3'>): Mat3
}

/** Three sweeps leave less than a float's rounding off the diagonal. */
const ROTATIONS = 9

/** Of a symmetric matrix, by Jacobi rotations. */
export function eigensystemOf(symmetric: Mat3): Eigensystem {
  const [x, y, z] = columnsOf(symmetric)
  // Each component of `across` couples the two other axes.
  const [values, across] = [vec3(x.x, y.y, z.z).toVar(), vec3(y.z, z.x, x.y).toVar()]
  const [u, v, w] = [vec3(1, 0, 0).toVar(), vec3(0, 1, 0).toVar(), vec3(0, 0, 1).toVar()]
  // A round turns about the third axis, and then renames the axes, so that one body serves all three.
  For(0, ROTATIONS, () => {
    const half = values.y.sub(values.x).mul(0.5).toConst()
    const reach = half.abs().add(half.pow2().add(across.z.pow2()).sqrt()).max(1e-18)
    const tangent = across.z
      .div(reach)
      .clamp(-1, 1)
      .mul(sign(sign(half).add(0.5)))
      .toConst()
    const cosine = tangent.pow2().add(1).inverseSqrt().toConst()
    const [sine, shift] = [tangent.mul(cosine).toConst(), tangent.mul(across.z).toConst()]
    values.assign(vec3(values.y.add(shift), values.z, values.x.sub(shift)))
    across.assign(vec3(across.y.mul(cosine).sub(across.x.mul(sine)), 0, across.y.mul(sine).add(across.x.mul(cosine))))
    const [first, second] = [u.mul(cosine).sub(v.mul(sine)).toConst(), u.mul(sine).add(v.mul(cosine)).toConst()]
    u.assign(second)
    v.assign(w)
    w.assign(first)
  })
  return {
    values,
    withValues(given) {
      const other = given.toConst()
      const [first, second, third] = (['x', 'y', 'z'] as const).map((axis) =>
        u
          .mul(u[axis].mul(other.x))
          .add(v.mul(v[axis].mul(other.y)))
          .add(w.mul(w[axis].mul(other.z))),
      )
      return mat3(first!, second!, third!).toConst()
    },
  }
}
