// Spreads points evenly over a shape. three's MeshSurfaceSampler takes one geometry, and knows no materials.
import { Box3, Color, MathUtils, SRGBColorSpace, Triangle, Vector2, Vector3 } from 'three/webgpu'
import type { BufferAttribute, InterleavedBufferAttribute, Texture } from 'three/webgpu'
import { linearChannels } from '../params/color.js'
import { downloadImage, take } from './downloads.js'
import { pixelsOfImage, pixelsOfText, pixelsOfTexture } from './pixels.js'
import type { Pixels } from './pixels.js'
import { CLOUD_POINTS, COLORLESS, FLOATS_PER_POINT } from './point-cloud.js'
import type { BakedShape } from './source.js'
import { surfacesOf } from './surfaces.js'
import type { Surface } from './surfaces.js'
import { TimeSlicer } from './time-slicer.js'

const FLAT_SIZE = 4
const COLUMNS = 2048
/** Multiples of these two cover a square evenly (Roberts's R2 sequence). */
const [STEP_U, STEP_V] = [0.7548776662466927, 0.5698402909980532]

interface Point {
  readonly position: Vector3
  readonly normal: Vector3
  /** In sRGB, as 0xrrggbb. */
  color: number
}

/** Pieces that a shape is made of, such as pixels or triangles. */
interface Patches {
  readonly count: number
  /** Is called before `place`, for the same piece. */
  area(nth: number): number
  /** `u` and `v` are from 0 to 1. */
  place(nth: number, u: number, v: number, point: Point): void
}

function patchesOfPixels({ data, width, height }: Pixels, isUpsideDown: boolean, color?: number): Patches {
  return {
    count: width * height,
    area: (nth) => data[nth * 4 + 3]! / 255,
    place(nth, u, v, point) {
      const down = Math.floor(nth / width) + v - height / 2
      point.position.set((nth % width) + u - width / 2, isUpsideDown ? down : -down, 0)
      point.normal.set(0, 0, 1)
      point.color = color ?? (data[nth * 4]! << 16) | (data[nth * 4 + 1]! << 8) | data[nth * 4 + 2]!
    },
  }
}

async function patchesOfSurface(surface: Surface, maps: Map<Texture, Pixels | null>): Promise<Patches> {
  const { geometry, material, tint } = surface
  const { color: base, map } = (material ?? {}) as { color?: Color; map?: Texture | null }
  if (map && !maps.has(map)) maps.set(map, await pixelsOfTexture(map))
  if (map?.matrixAutoUpdate) map.updateMatrix()
  const pixels = map && maps.get(map)
  const uvs = pixels && geometry.getAttribute(map.channel ? `uv${map.channel}` : 'uv')
  const colors = (material?.vertexColors ?? true) && geometry.getAttribute('color')
  const [triangle, color, factor, uv] = [new Triangle(), new Color(), new Color(), new Vector2()]
  let corners = [0, 0, 0]

  return {
    count: surface.triangles,
    area(nth) {
      corners = surface.triangle(nth, triangle)
      return triangle.getArea() || 0
    },
    place(_nth, u, v, point) {
      const [b, c] = u + v > 1 ? [1 - u, 1 - v] : [u, v]
      const blend = (attribute: BufferAttribute | InterleavedBufferAttribute, component: number): number =>
        attribute.getComponent(corners[0]!, component) * (1 - b - c) +
        attribute.getComponent(corners[1]!, component) * b +
        attribute.getComponent(corners[2]!, component) * c
      point.position
        .copy(triangle.a)
        .multiplyScalar(1 - b - c)
        .addScaledVector(triangle.b, b)
        .addScaledVector(triangle.c, c)
      triangle.getNormal(point.normal)

      color.set(base ?? 0xffffff)
      if (tint) color.multiply(tint)
      if (colors) color.multiply(factor.setRGB(blend(colors, 0), blend(colors, 1), blend(colors, 2)))
      if (uvs) {
        const { data, width, height } = pixels
        const { x, y } = map.transformUv(uv.set(blend(uvs, 0), blend(uvs, 1)))
        const at =
          4 * (Math.min(height - 1, Math.floor(y * height)) * width + Math.min(width - 1, Math.floor(x * width)))
        const space = map.colorSpace === SRGBColorSpace ? SRGBColorSpace : undefined
        color.multiply(factor.setRGB(data[at]! / 255, data[at + 1]! / 255, data[at + 2]! / 255, space))
      }
      point.color = base || colors ? color.getHex() : COLORLESS
    },
  }
}

/** With the frame that `size` refers to, where that is not the box around the points. */
async function patchesOf(shape: BakedShape): Promise<{ patches: Patches[]; frame?: Pixels }> {
  if ('mesh' in shape) {
    const [patches, maps] = [[] as Patches[], new Map<Texture, Pixels | null>()]
    for (const surface of await surfacesOf(shape.mesh)) patches.push(await patchesOfSurface(surface, maps))
    return { patches }
  }
  if ('text' in shape) {
    const frame = await pixelsOfText(shape)
    const color = shape.color === undefined ? COLORLESS : new Color(...linearChannels(shape.color)).getHex()
    return { frame, patches: [patchesOfPixels(frame, false, color)] }
  }
  const image = typeof shape.image === 'string' ? await take(downloadImage(shape.image)) : shape.image
  const frame = await ('isTexture' in image ? pixelsOfTexture(image) : pixelsOfImage(image))
  if (!frame) throw new Error('the texture must be loaded, and hold an image or RGBA bytes.')
  return { frame, patches: [patchesOfPixels(frame, 'isDataTexture' in image && !Reflect.get(image, 'flipY'))] }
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

export async function sampleShape(shape: BakedShape, signal: AbortSignal): Promise<Float32Array> {
  const slicer = new TimeSlicer(signal)
  const { patches, frame } = await patchesOf(shape)
  let total = 0
  for (const each of patches) await slicer.each(each.count, (nth) => (total += each.area(nth)))
  if (!(total > 0 && total < Infinity))
    throw new Error(frame ? 'the shape has no visible pixel.' : 'the mesh has no area.')

  const cloud = new Float32Array(CLOUD_POINTS * FLOATS_PER_POINT)
  const point = { position: new Vector3(), normal: new Vector3(), color: 0 }
  const box = new Box3()
  let [passed, placed] = [0, 0]
  for (const each of patches) {
    for (let nth = 0; nth < each.count; nth++) {
      passed += each.area(nth)
      for (const due = Math.min(CLOUD_POINTS, Math.round((passed / total) * CLOUD_POINTS)); placed < due; placed++) {
        each.place(nth, (placed * STEP_U) % 1, (placed * STEP_V) % 1, point)
        box.expandByPoint(point.position)
        point.position.toArray(cloud, placed * FLOATS_PER_POINT)
        point.normal.toArray(cloud, placed * FLOATS_PER_POINT + 4)
        cloud[placed * FLOATS_PER_POINT + 3] = point.color
        if (placed % 4096 === 0) await slicer.yield()
      }
      if (nth % 4096 === 0) await slicer.yield()
    }
  }

  const sorted = leftToRight(cloud, box)
  const size = shape.size ?? (frame && FLAT_SIZE)
  const longest = Math.max(...(frame ? [frame.width, frame.height] : box.getSize(new Vector3()).toArray()))
  const scale = size ? size / longest : 1
  const center = size && !frame ? box.getCenter(new Vector3()) : new Vector3()
  await slicer.each(CLOUD_POINTS, (nth) => {
    point.position
      .fromArray(sorted, nth * FLOATS_PER_POINT)
      .sub(center)
      .multiplyScalar(scale)
      .toArray(sorted, nth * FLOATS_PER_POINT)
    sorted[nth * FLOATS_PER_POINT + 7] = scale * Math.sqrt(total / CLOUD_POINTS)
  })
  return sorted
}
