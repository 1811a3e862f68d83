// The chunk that builds a mesh for collisions. Modules that name equal triangles share one build, and one texture.
import { FloatTable } from '../../gpu/float-table.js'
import { getOrCreate } from '../../validation/memo.js'
import type { MeshSource } from '../source.js'
import { TimeSlicer } from '../time-slicer.js'
import { buildTree } from './bvh.js'
import { bakeDistanceField } from './distance-field.js'
import { Lattice } from './lattice.js'
import { findRoles, Role } from './topology.js'
import { readTriangles, type TriangleSoup } from './triangle-soup.js'

const MAX_TEXELS = 4096 ** 2

export interface Solid {
  /** The tree's nodes, its triangles and the distance field, in one texture: a shader can bind only a few. */
  readonly table: FloatTable
  /** The texels at which the triangles and the distance field begin. */
  readonly starts: readonly [number, number]
  readonly lattice: Lattice
  readonly radius: number
  readonly hasInside: boolean
  /** The texture has memory on the GPU for as long as there are any. */
  readonly users: Set<object>
}

interface Requester {
  readonly signal: AbortSignal
  readonly onProgress?: (done: number) => void
}

/** Work that runs once for all who ask while it lasts, and stops when none of them waits any more. */
class SharedWork<Key, Result> {
  readonly #running = new Map<Key, { result: Promise<Result>; controller: AbortController; waiting: Set<Requester> }>()

  request(key: Key, requester: Requester, work: (slicer: TimeSlicer) => Promise<Result>): Promise<Result> {
    requester.signal.throwIfAborted()
    const job = getOrCreate(this.#running, key, () => {
      const [controller, waiting] = [new AbortController(), new Set<Requester>()]
      const slicer = new TimeSlicer(controller.signal, (done) => waiting.forEach((each) => each.onProgress?.(done)))
      return { controller, waiting, result: work(slicer) }
    })
    const leave = (): void => {
      if (!job.waiting.delete(requester) || job.waiting.size > 0) return
      this.#running.delete(key)
      job.controller.abort()
    }
    job.waiting.add(requester)
    requester.signal.addEventListener('abort', leave)
    return job.result.finally(() => {
      leave()
      requester.signal.removeEventListener('abort', leave)
    })
  }
}

async function build(soup: TriangleSoup, resolution: number, slicer: TimeSlicer): Promise<Solid> {
  // A build at another resolution may be reading the same corners.
  const [{ box }, corners] = [soup, soup.corners.slice()]
  const roles = await findRoles({ ...soup, corners }, slicer)
  const { nodes, triangles, parts } = await buildTree(corners, roles, slicer)
  const lattice = new Lattice(box, resolution)
  const starts = [nodes.length / 4, (nodes.length + triangles.length) / 4] as const
  if (starts[1] + lattice.count > MAX_TEXELS)
    throw new Error(
      `the mesh and its distance field take ${starts[1] + lattice.count} texels, and the limit is ${MAX_TEXELS}. Lower resolution.`,
    )
  const table = new FloatTable()
  table.reserve(starts[1] + lattice.count)
  await slicer.yield()
  table.data.set(nodes)
  await slicer.yield()
  table.data.set(triangles, nodes.length)
  await bakeDistanceField(parts, lattice, table.data.subarray(4 * starts[1]), slicer)
  const radius = box.min.clone().negate().max(box.max).length()
  return { table, starts, lattice, radius, hasInside: roles.includes(Role.closed), users: new Set() }
}

const [reads, builds] = [new SharedWork<MeshSource, TriangleSoup>(), new SharedWork<string, Solid>()]
const built = new Map<string, WeakRef<Solid>>()

/** The source is read each time, because it may have changed. */
export async function solidOf(source: MeshSource, resolution: number, requester: Requester): Promise<Solid> {
  const soup = await reads.request(source, requester, (slicer) => readTriangles(source, slicer))
  const key = `${soup.hash} ${resolution}`
  const solid =
    built.get(key)?.deref() ?? (await builds.request(key, requester, (slicer) => build(soup, resolution, slicer)))
  for (const [other, reference] of built) if (!reference.deref()) built.delete(other)
  built.set(key, new WeakRef(solid))
  return solid
}
