// The threads of a sheet: its edges, which of them only cross a quad, and the rows of three particles that bend.
import { Vector3 } from 'three/webgpu'
import { TripleIndex } from '../solid/triple-index.js'
import type { TimeSlicer } from '../time-slicer.js'
import { Lists } from './lists.js'
import type { Sheet } from './weld.js'

/** An edge crosses a quad if the corners that face it are about square, or wider. */
const SQUARE = 0.25
/** Two threads continue each other if the cosine between them is under this. */
const STRAIGHT = -0.1

/** The hub of a fan has too many threads to compare them all, and no row through it matters. */
const MAX_VALENCE = 16

/** Tuples of particles, and each particle's places in them. */
export interface Tuples {
  readonly ids: Uint32Array
  readonly lists: Lists
}

export interface Weave {
  /** Pairs. */
  readonly threads: Tuples
  readonly diagonals: Tuples
  /** Triples, with the middle in the middle. */
  readonly bends: Tuples
  /** Three numbers for each particle. */
  readonly normals: Float32Array
}

export async function weave({ positions, triangles }: Sheet, slicer: TimeSlicer): Promise<Weave> {
  const count = positions.length / 3
  const [u, v, origin] = [new Vector3(), new Vector3(), new Vector3()]
  const arm = (target: Vector3, from: number, to: number): Vector3 =>
    target.fromArray(positions, 3 * to).sub(origin.fromArray(positions, 3 * from))
  const tuplesOf = (ids: Uint32Array): Tuples => ({ ids, lists: new Lists(count, ids) })

  // For each edge: its ends, and the first two corners that face it squarely.
  const [index, edges] = [new TripleIndex(triangles.length), new Uint32Array(4 * triangles.length)]
  const [faces, squares, normals] = [
    new Uint8Array(triangles.length),
    new Uint8Array(triangles.length),
    new Float32Array(3 * count),
  ]
  await slicer.each(triangles.length, (corner) => {
    const first = corner - (corner % 3)
    const [facing, a, b] = [
      triangles[corner]!,
      triangles[first + ((corner + 1) % 3)]!,
      triangles[first + ((corner + 2) % 3)]!,
    ]
    const edge = index.numberOf(Math.min(a, b), Math.max(a, b), 0)
    const [dot, lengths] = [arm(u, facing, a).dot(arm(v, facing, b)), u.length() * v.length()]
    const isLongest = u.distanceToSquared(v) > Math.max(u.lengthSq(), v.lengthSq())
    edges[4 * edge] = a
    edges[4 * edge + 1] = b
    faces[edge] = Math.min(3, faces[edge]! + 1)
    if (dot < SQUARE * lengths && isLongest && squares[edge]! < 2) edges[4 * edge + 2 + squares[edge]!++] = facing
    u.cross(v)
      .add(origin.fromArray(normals, 3 * facing))
      .toArray(normals, 3 * facing)
  })

  const [along, across] = [new Uint32Array(2 * index.size), new Uint32Array(4 * index.size)]
  let [alongs, acrosses] = [0, 0]
  await slicer.each(index.size, (edge) => {
    const isDiagonal = faces[edge] === 2 && squares[edge] === 2
    for (let i = 4 * edge; i < 4 * edge + (isDiagonal ? 4 : 2); i++) {
      if (isDiagonal) across[acrosses++] = edges[i]!
      else along[alongs++] = edges[i]!
    }
  })
  const threads = tuplesOf(along.subarray(0, alongs))

  const rows = new Uint32Array(3 * alongs)
  const [arms, opposites] = [Array.from({ length: MAX_VALENCE }, () => new Vector3()), new Uint8Array(MAX_VALENCE)]
  let filled = 0
  await slicer.each(count, (middle) => {
    u.fromArray(normals, 3 * middle)
      .normalize()
      .toArray(normals, 3 * middle)
    const [{ starts, items }, valence] = [threads.lists, threads.lists.lengthOf(middle)]
    if (valence > MAX_VALENCE) return
    const otherAt = (i: number): number => threads.ids[items[starts[middle]! + i]! ^ 1]!
    for (let i = 0; i < valence; i++) arm(arms[i]!, middle, otherAt(i)).normalize()
    for (let own = 0; own < valence; own++) {
      let opposite = own
      for (let i = 0, least = STRAIGHT; i < valence; i++) {
        const cosine = arms[own]!.dot(arms[i]!)
        if (cosine >= least) continue
        opposite = i
        least = cosine
      }
      opposites[own] = opposite
      if (opposite >= own || opposites[opposite] !== own) continue
      rows[filled++] = otherAt(opposite)
      rows[filled++] = middle
      rows[filled++] = otherAt(own)
    }
  })
  return {
    threads,
    diagonals: tuplesOf(across.subarray(0, acrosses)),
    bends: tuplesOf(rows.subarray(0, filled)),
    normals,
  }
}
