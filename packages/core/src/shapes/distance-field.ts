// Bakes a mesh into signed distances on a lattice. It is only loaded for a mesh collider.
import { MeshBVH } from 'three-mesh-bvh'
import { Box3, BufferAttribute, BufferGeometry, DoubleSide, Ray, Triangle, Vector3 } from 'three/webgpu'
import { AXES, BAND, Lattice } from './lattice.js'
import type { MeshSource } from './source.js'
import { surfacesOf } from './surfaces.js'
import { TimeSlicer } from './time-slicer.js'

export interface DistanceField {
  /** The outward normal and the distance at each node. X varies fastest. */
  readonly data: Float32Array
  readonly size: Vector3
  /** Where the first node is, and how far apart they are. */
  readonly origin: Vector3
  readonly spacing: number
}

/** Building a tree cannot be paused, so each holds no more triangles than take a few milliseconds. */
const TRIANGLES_PER_TREE = 8192

/** What the triangles say about the nodes. */
class Survey {
  readonly distances: Float32Array
  readonly nearest: Float32Array
  /** For each axis: how many more surfaces are entered than left between the node before and this one. */
  readonly entries: Int16Array[]
  /** Whether a triangle lies between the node and one beside it. */
  readonly isCut: Uint8Array
  readonly #lattice: Lattice

  constructor(lattice: Lattice) {
    this.#lattice = lattice
    this.distances = new Float32Array(lattice.count).fill(Infinity)
    this.nearest = new Float32Array(lattice.count * 3)
    this.entries = AXES.map(() => new Int16Array(lattice.count))
    this.isCut = new Uint8Array(lattice.count)
  }

  async add(corners: Float32Array, slicer: TimeSlicer): Promise<void> {
    const lattice = this.#lattice
    const tree = new MeshBVH(new BufferGeometry().setAttribute('position', new BufferAttribute(corners, 3)))
    const box = tree.getBoundingBox(new Box3())
    const [point, ray] = [new Vector3(), new Ray()]
    await lattice.visit(box, slicer, (node) => {
      const within = Math.min(this.distances[node]!, BAND * lattice.spacing)
      const hit = tree.closestPointToPoint(lattice.place(node, point), undefined, 0, within)
      if (!hit || hit.distance > within) return
      this.distances[node] = hit.distance
      hit.point.toArray(this.nearest, node * 3)
    })
    for (const axis of AXES) {
      ray.direction.setScalar(0).setComponent(axis, 1)
      const cross = (first: number): void => {
        lattice.place(first, ray.origin)
        for (const { distance, face } of tree.raycast(ray, DoubleSide)) {
          const after = first + Math.ceil(distance / lattice.spacing) * lattice.strides[axis]
          this.entries[axis]![after]! -= Math.sign(face!.normal.getComponent(axis))
          this.isCut[after] = this.isCut[after - lattice.strides[axis]] = 1
        }
      }
      await lattice.visit(box, slicer, cross, axis)
    }
  }

  /** Hands the nearest points on from node to node, there and back along each axis. */
  async spread(slicer: TimeSlicer): Promise<void> {
    const [lattice, point, candidate] = [this.#lattice, new Vector3(), new Vector3()]
    for (const step of [-1, 1, -1, 1] as const) {
      await slicer.each(lattice.count, (i) => {
        const node = step < 0 ? i : lattice.count - 1 - i
        lattice.place(node, point)
        for (const axis of AXES) {
          const from = lattice.beside(node, axis, step)
          if (this.distances[from] === Infinity) continue
          const distance = candidate.fromArray(this.nearest, from * 3).distanceTo(point)
          if (distance >= this.distances[node]!) continue
          this.distances[node] = distance
          candidate.toArray(this.nearest, node * 3)
        }
      })
    }
  }

  /** 1 for the nodes that two of the three axes find inside. A line that enters more often than it leaves has no vote. */
  async insides(slicer: TimeSlicer): Promise<Uint8Array> {
    const lattice = this.#lattice
    const votes = new Uint8Array(lattice.count)
    for (const axis of AXES) {
      const [entries, stride, length] = [this.entries[axis]!, lattice.strides[axis], lattice.size.getComponent(axis)]
      await slicer.each(lattice.count, (first) => {
        if (lattice.coordinate(first, axis) > 0) return
        for (let i = 1; i < length; i++) entries[first + i * stride]! += entries[first + (i - 1) * stride]!
        if (entries[first + (length - 1) * stride] !== 0) return
        for (let i = 0; i < length; i++) votes[first + i * stride]! += Number(entries[first + i * stride] !== 0)
      })
    }
    return votes.map((count) => Number(count >= 2))
  }
}

async function cornersOf(source: MeshSource, slicer: TimeSlicer): Promise<{ corners: Float32Array; box: Box3 }> {
  const surfaces = await surfacesOf(source)
  const corners = new Float32Array(9 * surfaces.reduce((sum, { triangles }) => sum + triangles, 0))
  const [triangle, box] = [new Triangle(), new Box3()]
  let filled = 0
  for (const surface of surfaces) {
    await slicer.each(surface.triangles, (nth) => {
      surface.triangle(nth, triangle)
      for (const corner of [triangle.a, triangle.b, triangle.c]) {
        corner.toArray(corners, 3 * filled++)
        box.expandByPoint(corner)
      }
    })
  }
  const diagonal = box.min.distanceTo(box.max)
  if (!(diagonal > 0 && diagonal < Infinity)) throw new Error('the mesh must have a size, and finite vertices.')
  return { corners, box }
}

/** `resolution` is the number of cells along the mesh's longest side. */
export async function bakeDistanceField(
  source: MeshSource,
  resolution: number,
  signal: AbortSignal,
): Promise<DistanceField> {
  const slicer = new TimeSlicer(signal)
  const { corners, box } = await cornersOf(source, slicer)
  const lattice = new Lattice(box, resolution)
  const survey = new Survey(lattice)
  for (let first = 0; first < corners.length; first += 9 * TRIANGLES_PER_TREE) {
    await slicer.yield()
    await survey.add(corners.slice(first, first + 9 * TRIANGLES_PER_TREE), slicer)
  }
  await survey.spread(slicer)
  const insides = await survey.insides(slicer)

  const { count, size, origin, spacing } = lattice
  const data = new Float32Array(count * 4)
  const isNearSolid = (node: number, axis = 0): boolean =>
    axis === 3
      ? insides[node] === 1
      : [node, lattice.beside(node, AXES[axis]!, 1), lattice.beside(node, AXES[axis]!, -1)].some((each) =>
          isNearSolid(each, axis + 1),
        )
  await slicer.each(count, (node) => {
    // A sheet, or a wall between two nodes, has no inside that the lattice could hold. It is given one.
    const isThin = survey.isCut[node] === 1 && !isNearSolid(node)
    data[node * 4 + 3] = insides[node] ? -survey.distances[node]! : survey.distances[node]! - (isThin ? spacing : 0)
  })
  const slope = (node: number, axis: 0 | 1 | 2): number =>
    data[lattice.beside(node, axis, 1) * 4 + 3]! - data[lattice.beside(node, axis, -1) * 4 + 3]!
  const normal = new Vector3()
  await slicer.each(count, (node) =>
    normal
      .set(slope(node, 0), slope(node, 1), slope(node, 2))
      .normalize()
      .toArray(data, node * 4),
  )
  return { data, size, origin, spacing }
}
