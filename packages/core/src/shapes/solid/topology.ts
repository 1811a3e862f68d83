// Which triangles enclose a volume, whatever their indices and winding say.
import { Triangle, Vector3 } from 'three/webgpu'
import type { TimeSlicer } from '../time-slicer.js'
import type { TriangleSoup } from './triangle-soup.js'
import { TripleIndex } from './triple-index.js'

/** Corners are one vertex if they round to the same multiple of this part of the mesh's size. */
const WELD = 2 ** -20

/** What a triangle is. One that repeats another, or has two corners at one vertex, is left out. */
export const Role = { leftOut: 0, open: 1, closed: 2 } as const

/** Triangles that are joined by their edges. Each knows whether it is wound against the root of its set. */
class Shells {
  readonly parents: Int32Array
  readonly isReversed: Uint8Array

  constructor(count: number) {
    this.parents = new Int32Array(count).fill(-1)
    this.isReversed = new Uint8Array(count)
  }

  /** A root holds minus the size of its set, which keeps the trees flat. */
  rootOf(triangle: number): number {
    const parent = this.parents[triangle]!
    if (parent < 0) return triangle
    const root = this.rootOf(parent)
    this.isReversed[triangle]! ^= this.isReversed[parent]!
    return (this.parents[triangle] = root)
  }

  join(one: number, other: number, disagree: boolean): void {
    const { parents, isReversed } = this
    const [first, second] = [this.rootOf(one), this.rootOf(other)]
    if (first === second) return
    const isFirstLarger = parents[first]! < parents[second]!
    const [root, child] = [isFirstLarger ? first : second, isFirstLarger ? second : first]
    isReversed[child] = isReversed[one]! ^ isReversed[other]! ^ Number(disagree)
    parents[root]! += parents[child]!
    parents[child] = root
  }
}

/** Three vertex numbers for each triangle. */
async function weld({ corners, box }: TriangleSoup, slicer: TimeSlicer): Promise<Int32Array> {
  const scale = 1 / (WELD * box.min.distanceTo(box.max))
  const [vertices, index] = [new Int32Array(corners.length / 3), new TripleIndex(corners.length / 3)]
  const { x, y, z } = box.min
  // The odd offset keeps round coordinates away from the borders.
  const cell = (at: number, least: number): number => Math.floor((corners[at]! - least) * scale + 0.37)
  await slicer.each(vertices.length, (i) => {
    vertices[i] = index.numberOf(cell(3 * i, x), cell(3 * i + 1, y), cell(3 * i + 2, z))
  })
  return vertices
}

/**
 * Gives each triangle's role. A shell is closed if as many triangles run along each of its edges one way as the other.
 * In a shell that only fails by its winding, the triangles that disagree are turned over in `corners`.
 */
export async function findRoles(soup: TriangleSoup, slicer: TimeSlicer): Promise<Uint8Array> {
  const vertices = await weld(soup, slicer)
  slicer.reach(0.1)
  const count = vertices.length / 3
  const [roles, shells] = [new Uint8Array(count), new Shells(count)]
  const [faces, edges] = [new TripleIndex(count), new TripleIndex(3 * count)]
  // For each edge: the first corner that it was met at, and how many triangles run up it and down it.
  const [firsts, ups, downs] = [new Int32Array(3 * count), new Uint16Array(3 * count), new Uint16Array(3 * count)]
  const after = (corner: number): number => corner + (corner % 3 === 2 ? -2 : 1)
  const runsUp = (corner: number): boolean => vertices[corner]! < vertices[after(corner)]!
  await slicer.each(count, (triangle) => {
    let lowest = 3 * triangle
    for (let corner = lowest + 1; corner < 3 * triangle + 3; corner++)
      if (vertices[corner]! < vertices[lowest]!) lowest = corner
    const [a, b, c] = [vertices[lowest]!, vertices[after(lowest)]!, vertices[after(after(lowest))]!]
    if (a === b || b === c || c === a || faces.size > faces.numberOf(a, b, c)) return
    roles[triangle] = Role.open
    for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
      const [from, to, known] = [vertices[corner]!, vertices[after(corner)]!, edges.size]
      const edge = edges.numberOf(Math.min(from, to), Math.max(from, to), 0)
      if (edge === known) firsts[edge] = corner
      else shells.join(triangle, Math.floor(firsts[edge]! / 3), runsUp(corner) === runsUp(firsts[edge]!))
      ;(from < to ? ups : downs)[edge]!++
    }
  })
  slicer.reach(0.22)

  const [isUnbalanced, isBranched] = [new Uint8Array(count), new Uint8Array(count)]
  await slicer.each(edges.size, (edge) => {
    const root = shells.rootOf(Math.floor(firsts[edge]! / 3))
    if (ups[edge] !== downs[edge]) isUnbalanced[root] = 1
    if (ups[edge]! + downs[edge]! !== 2) isBranched[root] = 1
  })

  const { corners } = soup
  const [volumes, areas] = [new Float64Array(count), new Float64Array(count)]
  const [shape, normal] = [new Triangle(), new Vector3()]
  const isTurned = (triangle: number, root: number): boolean =>
    (isUnbalanced[root]! & shells.isReversed[triangle]!) === 1
  await slicer.each(count, (triangle) => {
    const root = shells.rootOf(triangle)
    if (roles[triangle] === Role.leftOut || isUnbalanced[root]! & isBranched[root]!) return
    shape.a.fromArray(corners, 9 * triangle)
    normal.crossVectors(
      shape.b.fromArray(corners, 9 * triangle + 3).sub(shape.a),
      shape.c.fromArray(corners, 9 * triangle + 6).sub(shape.a),
    )
    volumes[root]! += normal.dot(shape.a) * (isTurned(triangle, root) ? -1 : 1)
    areas[root]! += normal.length()
  })
  // A sheet with two sides is balanced too, but holds nothing.
  const thinnest = WELD * soup.box.min.distanceTo(soup.box.max)
  await slicer.each(count, (triangle) => {
    const root = shells.rootOf(triangle)
    if (roles[triangle] === Role.leftOut || !(Math.abs(volumes[root]!) > thinnest * areas[root]!)) return
    roles[triangle] = Role.closed
    // A shell that is sound keeps its winding, so that one inside another can be a cavity.
    if (!isUnbalanced[root] || isTurned(triangle, root) === volumes[root]! < 0) return
    const second = corners.slice(9 * triangle + 3, 9 * triangle + 6)
    corners.copyWithin(9 * triangle + 3, 9 * triangle + 6, 9 * triangle + 9).set(second, 9 * triangle + 6)
  })
  return roles
}
