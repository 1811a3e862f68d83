// A geometry as one sheet: vertices that lie in one place, as along a seam of its UVs, become one particle.
import { Box3, type BufferAttribute, type BufferGeometry, Vector3 } from 'three/webgpu'
import { TripleIndex } from '../solid/triple-index.js'
import type { TimeSlicer } from '../time-slicer.js'

/** Vertices nearer than about this part of the whole are one. Exporters and sines round the two sides of a seam apart. */
const TOLERANCE = 2e-6

export interface Sheet {
  /** Of each vertex. */
  readonly particleOf: Uint32Array
  /** Three numbers for each particle. */
  readonly positions: Float32Array
  /** Three particles each. None has two equal corners. */
  readonly triangles: Uint32Array
  readonly box: Box3
}

export async function weld(geometry: BufferGeometry, slicer: TimeSlicer): Promise<Sheet> {
  const vertices = geometry.getAttribute('position') as BufferAttribute
  const box = new Box3().setFromBufferAttribute(vertices)
  const diagonal = box.min.distanceTo(box.max)
  if (!(diagonal > 0 && diagonal < Infinity)) throw new Error('the geometry must have a size, and finite vertices.')

  // Cells are far wider than the tolerance, so that only a vertex near a wall must look into the next.
  const [cell, cells] = [64 * TOLERANCE * diagonal, new TripleIndex(vertices.count)]
  const margin = TOLERANCE * diagonal
  const [particleOf, positions] = [new Uint32Array(vertices.count), new Float32Array(3 * vertices.count)]
  // The particles of each cell, as a linked list of their numbers plus one.
  const [heads, nexts] = [new Uint32Array(vertices.count), new Uint32Array(vertices.count)]
  const [point, other, low, high] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()]
  const cellOf = (target: Vector3, shift: number): Vector3 =>
    target.subVectors(point, box.min).addScalar(shift).divideScalar(cell).round()
  const findTwin = (): number => {
    cellOf(low, -margin)
    cellOf(high, margin)
    for (let x = low.x; x <= high.x; x++)
      for (let y = low.y; y <= high.y; y++)
        for (let z = low.z; z <= high.z; z++)
          for (let link = heads[cells.find(x, y, z)] ?? 0; link > 0; link = nexts[link - 1]!)
            if (other.fromArray(positions, 3 * link - 3).distanceTo(point) <= margin) return link - 1
    return -1
  }
  let count = 0
  await slicer.each(vertices.count, (vertex) => {
    point.fromBufferAttribute(vertices, vertex)
    const twin = findTwin()
    particleOf[vertex] = twin < 0 ? count : twin
    if (twin >= 0) return
    const own = cells.numberOf(...cellOf(low, 0).toArray())
    point.toArray(positions, 3 * count)
    nexts[count] = heads[own]!
    heads[own] = ++count
  })

  const { index, drawRange } = geometry
  const corners = Math.min((index ?? vertices).count - drawRange.start, drawRange.count)
  const total = Math.max(0, Math.floor(corners / 3))
  const [triangles, seen] = [new Uint32Array(3 * total), new TripleIndex(total)]
  const cornerAt = (nth: number): number => particleOf[index?.getX(drawRange.start + nth) ?? drawRange.start + nth]!
  await slicer.each(total, (nth) => {
    const [a, b, c] = [cornerAt(3 * nth), cornerAt(3 * nth + 1), cornerAt(3 * nth + 2)]
    const [least, most, filled] = [Math.min(a, b, c), Math.max(a, b, c), seen.size]
    // A back face that repeats its front is left out.
    if (a !== b && b !== c && c !== a && seen.numberOf(least, a + b + c - least - most, most) === filled)
      triangles.set([a, b, c], 3 * filled)
  })
  if (seen.size === 0) throw new Error('the geometry has no triangles.')
  return {
    particleOf,
    positions: positions.subarray(0, 3 * count),
    triangles: triangles.subarray(0, 3 * seen.size),
    box,
  }
}
