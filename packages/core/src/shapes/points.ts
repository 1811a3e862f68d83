// A geometry's vertices as a cloud, such as a scan.
import { Box3, type BufferGeometry, Color, Matrix3, Matrix4, Vector3 } from 'three/webgpu'
import { CLOUD_POINTS, COLORLESS, FLOATS_PER_POINT, POINT_STRIDE } from './point-cloud.js'
import type { PointsShape } from './source.js'
import type { TimeSlicer } from './time-slicer.js'

const GOLDEN = (Math.sqrt(5) - 1) / 2

/** For each of a cloud's places, which of `count` points from left to right it holds. The first `count` ids get one each. */
function ranksOf(count: number): Uint32Array {
  const ranks = new Uint32Array(CLOUD_POINTS)
  for (let id = 0; id < count; id++) ranks[(id * POINT_STRIDE) % CLOUD_POINTS] = 1
  let next = 0
  return ranks.map((isTaken, place) => (isTaken ? next++ : Math.floor((place * count) / CLOUD_POINTS)))
}

export async function samplePoints({ points: source, size }: PointsShape, slicer: TimeSlicer): Promise<Float32Array> {
  const [geometry, matrix]: [BufferGeometry, Matrix4] =
    'isPoints' in source
      ? [source.geometry, new Matrix4().compose(source.position, source.quaternion, source.scale)]
      : [source, new Matrix4()]
  const { position: positions, normal: normals, color: colors } = geometry.attributes
  const [point, box, color, turn] = [new Vector3(), new Box3(), new Color(), new Matrix3().getNormalMatrix(matrix)]
  const pointAt = (vertex: number): Vector3 => point.fromBufferAttribute(positions!, vertex).applyMatrix4(matrix)

  // A scanner marks what it did not see with NaN.
  const sound: number[] = []
  const { start, count: drawn } = geometry.index ? { start: 0, count: Infinity } : geometry.drawRange
  await slicer.each(Math.min(drawn, (positions?.count ?? 0) - start), (nth) => {
    if (!Number.isFinite(pointAt(start + nth).lengthSq())) return
    sound.push(start + nth)
    box.expandByPoint(point)
  })
  if (sound.length === 0) throw new Error('the geometry has no points.')

  // One from each of equal runs, and not the same one, or the rows of a scan would show.
  const count = Math.min(sound.length, CLOUD_POINTS)
  const run = sound.length / count
  const kept = Array.from(
    { length: count },
    (_, i) => sound[Math.floor(i * run) + Math.floor(((i * GOLDEN) % 1) * Math.floor(run))]!,
  )
  const xs = kept.map((vertex) => pointAt(vertex).x)
  await slicer.yield()
  const order = [...xs.keys()].toSorted((a, b) => xs[a]! - xs[b]!)

  const longest = Math.max(...box.getSize(point).toArray())
  const [center, scale] = size ? [box.getCenter(new Vector3()), size / (longest || size)] : [new Vector3(), 1]
  const [cloud, ranks] = [new Float32Array(CLOUD_POINTS * FLOATS_PER_POINT), ranksOf(count)]
  await slicer.each(CLOUD_POINTS, (place) => {
    const [vertex, at] = [kept[order[ranks[place]!]!]!, place * FLOATS_PER_POINT]
    pointAt(vertex).sub(center).multiplyScalar(scale).toArray(cloud, at)
    cloud[at + 3] = colors ? color.fromBufferAttribute(colors, vertex).getHex() : COLORLESS
    if (normals)
      point
        .fromBufferAttribute(normals, vertex)
        .applyNormalMatrix(turn)
        .toArray(cloud, at + 4)
  })
  return cloud
}
