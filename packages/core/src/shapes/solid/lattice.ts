import { type Box3, Vector3 } from 'three/webgpu'
import type { TimeSlicer } from '../time-slicer.js'

/** Nodes around the mesh. */
const PADDING = 3
/** Distances up to this many cells come from the triangles, and greater ones from neighboring nodes. */
export const BAND = 1.5
export const AXES = [0, 1, 2] as const

/** Evenly spaced nodes in and around a box, numbered with x varying fastest. */
export class Lattice {
  readonly size: Vector3
  readonly origin: Vector3
  readonly spacing: number
  readonly count: number
  readonly strides: readonly [number, number, number]

  constructor(box: Box3, resolution: number) {
    const extent = box.getSize(new Vector3())
    this.spacing = Math.max(...extent.toArray()) / resolution
    this.size = extent
      .divideScalar(this.spacing)
      .ceil()
      .addScalar(2 * PADDING + 1)
    // Models have faces and edges at round numbers, where a line of nodes should not run.
    this.origin = new Vector3(-0.37, -0.43, -0.29)
      .subScalar(PADDING - 0.5)
      .multiplyScalar(this.spacing)
      .add(box.min)
    this.count = this.size.x * this.size.y * this.size.z
    this.strides = [1, this.size.x, this.size.x * this.size.y]
  }

  coordinate(node: number, axis: 0 | 1 | 2): number {
    return Math.floor(node / this.strides[axis]) % this.size.getComponent(axis)
  }

  place(node: number, target: Vector3): Vector3 {
    return target
      .set(this.coordinate(node, 0), this.coordinate(node, 1), this.coordinate(node, 2))
      .multiplyScalar(this.spacing)
      .add(this.origin)
  }

  /** The next node along an axis, or the same one at the edge. */
  beside(node: number, axis: 0 | 1 | 2, step: 1 | -1): number {
    const to = this.coordinate(node, axis) + step
    return to < 0 || to >= this.size.getComponent(axis) ? node : node + step * this.strides[axis]
  }

  /** Visits the nodes in and around a box, or with `face` only those at the start of that axis. */
  async visit(box: Box3, slicer: TimeSlicer, work: (node: number) => void, face?: 0 | 1 | 2): Promise<void> {
    const cells = (point: Vector3) => point.clone().sub(this.origin).divideScalar(this.spacing)
    const low = cells(box.min).subScalar(BAND).ceil().max(new Vector3())
    const counts = cells(box.max)
      .addScalar(BAND + 1)
      .floor()
      .min(this.size)
      .sub(low)
    if (face !== undefined) {
      low.setComponent(face, 0)
      counts.setComponent(face, 1)
    }
    const [, row, layer] = this.strides
    await slicer.each(counts.x * counts.y * counts.z, (i) =>
      work(
        low.x +
          (i % counts.x) +
          (low.y + (Math.floor(i / counts.x) % counts.y)) * row +
          (low.z + Math.floor(i / (counts.x * counts.y))) * layer,
      ),
    )
  }
}
