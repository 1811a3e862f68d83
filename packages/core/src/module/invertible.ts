import { type Matrix4, Vector3 } from 'three/webgpu'

/** What a scale of zero stands for. */
const FLAT = 1e-6

/** Gives a matrix that flattens space a trace of thickness, in place. */
export function makeInvertible(matrix: Matrix4): Matrix4 {
  if (Math.abs(matrix.determinant()) > FLAT * matrix.getMaxScaleOnAxis() ** 2) return matrix
  const { elements } = matrix
  const axes = [0, 4, 8].map((first) => new Vector3().fromArray(elements, first))
  // Where only one direction is lost, these all point along it.
  const normals = axes.map((_, i) => axes[(i + 1) % 3]!.clone().cross(axes[(i + 2) % 3]!))
  const area = Math.hypot(...normals.flatMap((each) => each.toArray()))
  axes.forEach((axis, i) => {
    if (area > FLAT ** 2) axis.addScaledVector(normals[i]!, FLAT / area)
    else axis.setComponent(i, axis.getComponent(i) + FLAT)
    axis.toArray(elements, 4 * i)
  })
  return matrix
}
