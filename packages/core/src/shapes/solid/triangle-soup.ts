import { Box3, Triangle } from 'three/webgpu'
import type { MeshSource } from '../source.js'
import { surfacesOf } from '../surfaces.js'
import type { TimeSlicer } from '../time-slicer.js'
import { mixBits } from './triple-index.js'

/** So that the tree and the triangles fit the largest texture of the smallest device. */
const MAX_TRIANGLES = 3_000_000

/** A mesh's triangles as they are at one moment. */
export interface TriangleSoup {
  /** Nine numbers for each. */
  readonly corners: Float32Array
  readonly box: Box3
  /** Equal for equal corners. */
  readonly hash: string
}

export async function readTriangles(source: MeshSource, slicer: TimeSlicer): Promise<TriangleSoup> {
  const surfaces = await surfacesOf(source)
  const count = surfaces.reduce((sum, { triangles }) => sum + triangles, 0)
  if (count > MAX_TRIANGLES)
    throw new Error(`the mesh has ${count} triangles, and the limit is ${MAX_TRIANGLES}. Give it a simpler one.`)
  const corners = new Float32Array(9 * count)
  const bits = new Int32Array(corners.buffer)
  const [triangle, box] = [new Triangle(), new Box3()]
  let [filled, low, high] = [0, 0, 0]
  for (const surface of surfaces) {
    await slicer.each(surface.triangles, (nth) => {
      surface.triangle(nth, triangle)
      for (const corner of [triangle.a, triangle.b, triangle.c]) {
        corner.toArray(corners, filled)
        box.expandByPoint(corner)
        for (const end = filled + 3; filled < end; filled++) {
          low = mixBits(low, bits[filled]!)
          high = mixBits(high, low ^ filled)
        }
      }
    })
  }
  const diagonal = box.min.distanceTo(box.max)
  if (!(diagonal > 0 && diagonal < Infinity)) throw new Error('the mesh must have a size, and finite vertices.')
  return { corners, box, hash: [count, low, high].join() }
}
