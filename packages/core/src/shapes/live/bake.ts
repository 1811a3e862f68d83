// The chunk behind a live shape. Its points are spread as any mesh's are, and each remembers its place on its triangle.
import { Triangle } from 'three/webgpu'
import { getOrCreate } from '../../validation/memo.js'
import { barycentric, type MeshPatches, patchesOfMesh } from '../mesh-patches.js'
import type { Patches } from '../patches.js'
import { type BakedCloud, CLOUD_POINTS, FLOATS_PER_POINT } from '../point-cloud.js'
import { samplePatches } from '../sample.js'
import type { MeshSource } from '../source.js'
import type { TimeSlicer } from '../time-slicer.js'
import { PosedShapes } from './posed-shapes.js'
import { Piece, type Rig, WEIGHT_STEPS } from './rig.js'
import { checkRigs } from './skinning.js'

const stepOf = (weight: number): number => Math.floor(weight * (WEIGHT_STEPS - 1))

/** In place of its normal, a point gets which patches it is on, which triangle of them, and its weights. */
const remembering = (patches: MeshPatches, ordinal: number): Patches => ({
  count: patches.count,
  area: (nth) => patches.area(nth),
  place(nth, u, v, point) {
    const [opacity, weights] = [patches.place(nth, u, v, point), barycentric(u, v)]
    const [b, c] = patches.surface.isMirrored ? weights.toReversed() : weights
    point.normal.set(ordinal, nth, stepOf(b!) * WEIGHT_STEPS + stepOf(c!))
    return opacity
  },
})

/** `before` are the shapes that it will share its tables with. */
export async function bakeLiveShape(
  source: MeshSource,
  before: readonly (BakedCloud | null)[],
  slicer: TimeSlicer,
): Promise<BakedCloud> {
  const { patches } = await patchesOfMesh(source)
  const points = await samplePatches({ patches: patches.map(remembering) }, undefined, slicer)

  // The groups of one mesh share their vertices.
  const known = new Map<string, { ordinal: number; piece: Piece; numbers: Map<number, number> }>()
  const owners = patches.map(({ surface }) =>
    getOrCreate(known, `${surface.mesh.id} ${surface.instance}`, () => ({
      ordinal: known.size,
      piece: new Piece(surface),
      numbers: new Map(),
    })),
  )
  const [vertices, corners, triangle] = [[] as number[], new Float32Array(4 * CLOUD_POINTS), new Triangle()]
  const cornersOf = new Map<number, number[]>()
  await slicer.each(CLOUD_POINTS, (place) => {
    const at = place * FLOATS_PER_POINT + 4
    const [ordinal, nth] = [points[at]!, points[at + 1]!]
    const own = getOrCreate(cornersOf, nth * patches.length + ordinal, () => {
      const [{ surface }, owner] = [patches[ordinal]!, owners[ordinal]!]
      const [a, b, c] = surface.triangle(nth, triangle)
      return (surface.isMirrored ? [a, c, b] : [a, b, c]).map((vertex) =>
        getOrCreate(owner.numbers, vertex, () => vertices.push(owner.ordinal, vertex) / 2 - 1),
      )
    })
    corners.set(own, 4 * place)
    corners[4 * place + 3] = points[at + 2]!
    points.fill(0, at, at + 3)
  })
  const pieces = [...known.values()].map(({ piece }) => piece)
  const rig: Rig = { pieces, corners, vertices: Uint32Array.from(vertices), spacing: points[7]! }
  checkRigs([rig, ...before.flatMap((cloud) => (cloud?.live?.rig as Rig | undefined) ?? [])])
  return { points, live: { rig, create: (isReadByAll) => new PosedShapes(isReadByAll) } }
}
