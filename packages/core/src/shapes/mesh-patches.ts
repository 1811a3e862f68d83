// Meshes, triangle by triangle, with the colors and the holes that their materials give them.
import {
  type BufferAttribute,
  Color,
  type InterleavedBufferAttribute,
  type MeshStandardMaterial,
  SRGBColorSpace,
  type Texture,
  Triangle,
  Vector2,
} from 'three/webgpu'
import { formatValue } from '../validation/errors.js'
import type { Patches } from './patches.js'
import { type Pixels, pixelsOfTexture } from './pixels.js'
import { COLORLESS } from './point-cloud.js'
import type { MeshSource } from './source.js'
import { type Surface, surfacesOf } from './surfaces.js'

type Blend = (attribute: BufferAttribute | InterleavedBufferAttribute, component: number) => number
export type MeshPatches = Patches & { readonly surface: Surface }

/** A point of the unit square, as the weights of a triangle's second and third corner. */
export const barycentric = (u: number, v: number): [number, number] => (u + v > 1 ? [1 - u, 1 - v] : [u, v])

type Maps = Map<Texture, Pixels | null>

/** Gives what reads a map's texel into a color, and returns its alpha; or `null` if there is nothing to read. */
async function readerOf(
  map: Texture | null | undefined,
  { geometry, material }: Surface,
  maps: Maps,
): Promise<((blend: Blend, target: Color) => number) | null> {
  if (!map) return null
  if (!maps.has(map)) {
    maps.set(map, await pixelsOfTexture(map))
    if (!maps.get(map))
      console.warn(
        `r3f-compute: a shape leaves out the map ${formatValue(map.name || material!.name || material!.type)}, because the CPU cannot read a texture that is compressed, as KTX2 is, or is not loaded. Give the model a PNG, JPEG or WebP.`,
      )
  }
  if (map.matrixAutoUpdate) map.updateMatrix()
  const [pixels, uvs, uv] = [
    maps.get(map),
    geometry.getAttribute(map.channel ? `uv${map.channel}` : 'uv'),
    new Vector2(),
  ]
  if (!pixels || !uvs) return null
  const { data, width, height } = pixels
  const space = map.colorSpace === SRGBColorSpace ? SRGBColorSpace : undefined
  return (blend, target) => {
    const { x, y } = map.transformUv(uv.set(blend(uvs, 0), blend(uvs, 1)))
    const at = 4 * (Math.min(height - 1, Math.floor(y * height)) * width + Math.min(width - 1, Math.floor(x * width)))
    target.setRGB(data[at]! / 255, data[at + 1]! / 255, data[at + 2]! / 255, space)
    return data[at + 3]! / 255
  }
}

async function patchesOfSurface(surface: Surface, maps: Maps): Promise<MeshPatches> {
  const { geometry, material, tint } = surface
  const look = (material ?? {}) as Partial<MeshStandardMaterial>
  const { color: base, emissive, emissiveIntensity = 1, alphaTest = 0 } = look
  const [map, alphaMap, emissiveMap] = [
    await readerOf(look.map, surface, maps),
    await readerOf(look.alphaMap, surface, maps),
    await readerOf(look.emissiveMap, surface, maps),
  ]
  const colors = (material?.vertexColors ?? true) && geometry.getAttribute('color')
  const [triangle, color, factor] = [new Triangle(), new Color(), new Color()]
  let corners = [0, 0, 0]
  return {
    surface,
    count: surface.triangles,
    area(nth) {
      corners = surface.triangle(nth, triangle)
      return triangle.getArea() || 0
    },
    place(_nth, u, v, point) {
      const [b, c] = barycentric(u, v)
      const blend: Blend = (attribute, component) =>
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
      let alpha = colors && colors.itemSize === 4 ? blend(colors, 3) : 1
      if (map) {
        alpha *= map(blend, factor)
        color.multiply(factor)
      }
      if (alphaMap) {
        alphaMap(blend, factor)
        alpha *= factor.g
      }
      if (emissive) {
        factor.setScalar(1)
        emissiveMap?.(blend, factor)
        color.add(factor.multiply(emissive).multiplyScalar(emissiveIntensity))
      }
      point.color = base || colors ? color.getHex() : COLORLESS
      return alpha < alphaTest ? 0 : look.transparent || look.alphaHash ? alpha : 1
    },
  }
}

export async function patchesOfMesh(source: MeshSource): Promise<{ patches: MeshPatches[] }> {
  const surfaces = await surfacesOf(source)
  const shown = surfaces.filter(({ material }) => material?.visible !== false)
  if (shown.length === 0)
    console.warn(
      'r3f-compute: every material of a shape is invisible, so all of it is used. Give its geometry to say that this is meant.',
    )
  const { index, attributes } = surfaces[0]!.geometry
  if (!index && (attributes.position?.count ?? 0) % 3 !== 0)
    console.warn(
      "r3f-compute: a shape's vertices do not make whole triangles. Give a point cloud as { points: geometry }.",
    )
  const [patches, maps] = [[] as MeshPatches[], new Map() as Maps]
  for (const surface of shown.length > 0 ? shown : surfaces) patches.push(await patchesOfSurface(surface, maps))
  return { patches }
}
