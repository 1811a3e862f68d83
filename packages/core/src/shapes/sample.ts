// Spreads points evenly over a shape. three's MeshSurfaceSampler takes one geometry, and knows no materials.
import { Box3, MathUtils, Vector3 } from 'three/webgpu'
import { patchesOfImage, patchesOfText } from './flat-patches.js'
import { patchesOfMesh } from './mesh-patches.js'
import type { Patches } from './patches.js'
import type { Pixels } from './pixels.js'
import { CLOUD_POINTS, FLOATS_PER_POINT } from './point-cloud.js'
import type { SurfaceShape } from './source.js'
import type { TimeSlicer } from './time-slicer.js'

const FLAT_SIZE = 4
const COLUMNS = 2048
/** Multiples of these two cover a square evenly (Roberts's R2 sequence). */
const [STEP_U, STEP_V] = [0.7548776662466927, 0.5698402909980532]

/** A surface with holes gets up to this many tries for each point. */
const MAX_TRIES = 16

/** With the frame that `size` refers to, where that is not the box around the points. */
function patchesOf(shape: SurfaceShape, slicer: TimeSlicer): Promise<{ patches: Patches[]; frame?: Pixels }> {
  return 'mesh' in shape
    ? patchesOfMesh(shape.mesh)
    : 'text' in shape
      ? patchesOfText(shape)
      : patchesOfImage(shape, slicer)
}

/** Tries evenly spread points, and keeps as many of them as the shape is opaque. */
async function scatter(
  patches: readonly Patches[],
  total: number,
  tries: number,
  slicer: TimeSlicer,
): Promise<{ points: Float32Array; box: Box3 }> {
  const points = new Float32Array(Math.min(tries, 2 * CLOUD_POINTS) * FLOATS_PER_POINT)
  const [point, box] = [{ position: new Vector3(), normal: new Vector3(), color: 0 }, new Box3()]
  let [passed, tried, opacity, filled] = [0, 0, 0, 0]
  for (const each of patches) {
    for (let nth = 0; nth < each.count; nth++) {
      passed += each.area(nth)
      for (const due = Math.min(tries, Math.round((passed / total) * tries)); tried < due; tried++) {
        if (tried % 4096 === 0) await slicer.yield()
        if (filled === points.length) break
        const own = each.place(nth, (tried * STEP_U) % 1, (tried * STEP_V) % 1, point)
        if (own === 0 || (opacity += own) < 1) continue
        opacity--
        box.expandByPoint(point.position)
        point.position.toArray(points, filled)
        point.normal.toArray(points, filled + 4)
        points[filled + 3] = point.color
        filled += FLOATS_PER_POINT
      }
      if (nth % 4096 === 0) await slicer.yield()
    }
  }
  return { points: points.subarray(0, filled), box }
}

/** Leaves out or repeats some points, evenly, to make a whole cloud. */
function resample(points: Float32Array): Float32Array {
  const ratio = points.length / FLOATS_PER_POINT / CLOUD_POINTS
  const cloud = new Float32Array(CLOUD_POINTS * FLOATS_PER_POINT)
  for (let i = 0; i < cloud.length; i++)
    cloud[i] = points[Math.floor(Math.floor(i / FLOATS_PER_POINT) * ratio) * FLOATS_PER_POINT + (i % FLOATS_PER_POINT)]!
  return cloud
}

/** With every shape in this order, a morph moves particles the short way. */
function leftToRight(cloud: Float32Array, { min, max }: Box3): Float32Array {
  const columnOf = (nth: number): number =>
    MathUtils.clamp(
      Math.floor(MathUtils.inverseLerp(min.x, max.x, cloud[nth * FLOATS_PER_POINT]!) * COLUMNS),
      0,
      COLUMNS - 1,
    )
  const starts = new Uint32Array(COLUMNS + 1)
  for (let nth = 0; nth < CLOUD_POINTS; nth++) starts[columnOf(nth) + 1]!++
  for (let column = 0; column < COLUMNS; column++) starts[column + 1]! += starts[column]!
  const sorted = new Float32Array(cloud.length)
  for (let nth = 0; nth < CLOUD_POINTS; nth++) {
    const to = starts[columnOf(nth)]!++ * FLOATS_PER_POINT
    for (let i = 0; i < FLOATS_PER_POINT; i++) sorted[to + i] = cloud[nth * FLOATS_PER_POINT + i]!
  }
  return sorted
}

export async function sampleShape(shape: SurfaceShape, slicer: TimeSlicer): Promise<Float32Array> {
  return samplePatches(await patchesOf(shape, slicer), shape.size, slicer)
}

export async function samplePatches(
  { patches, frame }: { patches: readonly Patches[]; frame?: Pixels },
  givenSize: number | undefined,
  slicer: TimeSlicer,
): Promise<Float32Array> {
  let total = 0
  for (const each of patches) await slicer.each(each.count, (nth) => (total += each.area(nth)))
  if (!(total > 0 && total < Infinity))
    throw new Error(frame ? 'the shape has no visible pixel.' : 'the mesh has no area.')

  let { points, box } = await scatter(patches, total, CLOUD_POINTS, slicer)
  const coverage = points.length / FLOATS_PER_POINT / CLOUD_POINTS
  if (coverage === 0) throw new Error("the mesh's maps leave none of it opaque.")
  if (coverage < 1) {
    const tries = Math.round(CLOUD_POINTS * Math.min(MAX_TRIES, 1 / coverage))
    ;({ points, box } = await scatter(patches, total, tries, slicer))
    points = resample(points)
  }
  await slicer.yield()
  const [sorted, position] = [leftToRight(points, box), new Vector3()]
  const size = givenSize ?? (frame && FLAT_SIZE)
  const longest = Math.max(...(frame ? [frame.width, frame.height] : box.getSize(new Vector3()).toArray()))
  const scale = size ? size / longest : 1
  const center = size && !frame ? box.getCenter(new Vector3()) : new Vector3()
  await slicer.each(CLOUD_POINTS, (nth) => {
    position
      .fromArray(sorted, nth * FLOATS_PER_POINT)
      .sub(center)
      .multiplyScalar(scale)
      .toArray(sorted, nth * FLOATS_PER_POINT)
    sorted[nth * FLOATS_PER_POINT + 7] = scale * Math.sqrt((total * coverage) / CLOUD_POINTS)
  })
  return sorted
}
