// Bakes a mesh into signed distances on a lattice.
import { Box3, DoubleSide, Ray, Vector3 } from 'three/webgpu'
import type { TimeSlicer } from '../time-slicer.js'
import type { Part } from './bvh.js'
import { AXES, BAND, Lattice } from './lattice.js'

/** What the triangles say about the nodes. */
class Survey {
  readonly distances: Float32Array
  readonly nearest: Float32Array
  /** For each axis: how many more closed surfaces are entered than left between the node before and this one. */
  readonly entries: Int16Array[]

  readonly #lattice: Lattice

  constructor(lattice: Lattice) {
    this.#lattice = lattice
    this.distances = new Float32Array(lattice.count).fill(Infinity)
    this.nearest = new Float32Array(lattice.count * 3)
    this.entries = AXES.map(() => new Int16Array(lattice.count))
  }

  async add({ tree, isClosed }: Part, slicer: TimeSlicer): Promise<void> {
    const lattice = this.#lattice

    const box = tree.getBoundingBox(new Box3())
    const [point, ray] = [new Vector3(), new Ray()]
    await lattice.visit(box, slicer, (node) => {
      const within = Math.min(this.distances[node]!, BAND * lattice.spacing)
      const hit = tree.closestPointToPoint(lattice.place(node, point), undefined, 0, within)
      if (!hit || hit.distance > within) return
      this.distances[node] = hit.distance
      hit.point.toArray(this.nearest, node * 3)
    })
    if (!isClosed.includes(1)) return
    for (const axis of AXES) {
      ray.direction.setScalar(0).setComponent(axis, 1)
      const cross = (first: number): void => {
        lattice.place(first, ray.origin)
        for (const { distance, face } of tree.raycast(ray, DoubleSide)) {
          if (!isClosed[face!.a / 3]) continue
          const after = first + Math.ceil(distance / lattice.spacing) * lattice.strides[axis]
          this.entries[axis]![after]! -= Math.sign(face!.normal.getComponent(axis))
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

/** Writes a texel for each node of the lattice: the outward normal of its nearest surface, and its signed distance. */
export async function bakeDistanceField(
  parts: readonly Part[],
  lattice: Lattice,
  target: Float32Array,
  slicer: TimeSlicer,
): Promise<void> {
  const survey = new Survey(lattice)
  for (const [nth, part] of parts.entries()) {
    await survey.add(part, slicer)
    slicer.reach(0.75 + (0.2 * nth) / parts.length)
  }
  await survey.spread(slicer)
  const insides = await survey.insides(slicer)
  const [normal, nearest] = [new Vector3(), new Vector3()]
  await slicer.each(lattice.count, (node) => {
    const side = insides[node] ? -1 : 1
    lattice
      .place(node, normal)
      .sub(nearest.fromArray(survey.nearest, 3 * node))
      .setLength(side)
      .toArray(target, 4 * node)
    target[4 * node + 3] = side * survey.distances[node]!
  })
}
