// The chunk that turns a geometry into a fabric.
import { BufferAttribute, BufferGeometry, Vector3 } from 'three/webgpu'
import { TimeSlicer } from '../time-slicer.js'
import { HEADER, LINKS_PER_BEND } from './layout.js'
import { findPins, type Pins } from './pins.js'
import { findTethers } from './tethers.js'
import { type Tuples, weave, type Weave } from './weave.js'
import { type Sheet, weld } from './weld.js'

/** The smallest device's largest texture. A grid takes 16 texels for each particle. */
const MAX_TEXELS = 2 ** 24
const MAX_VERTICES = 4_000_000

export interface Fabric {
  readonly count: number
  /** As `layout.ts` says. */
  readonly texels: Float32Array
  /** The geometry, with each vertex's particle and the sign of its normal in the attribute `particle`. */
  readonly surface: BufferGeometry
}

function surfaceOf(geometry: BufferGeometry, { particleOf }: Sheet, { normals }: Weave): BufferGeometry {
  const [surface, given] = [new BufferGeometry().setIndex(geometry.index), geometry.getAttribute('normal')]
  // Without tangents, three works them out for each pixel.
  for (const [name, attribute] of Object.entries(geometry.attributes))
    if (!['tangent', 'skinIndex', 'skinWeight'].includes(name)) surface.setAttribute(name, attribute)
  const [pairs, own, shared] = [new Float32Array(2 * particleOf.length), new Vector3(), new Vector3()]
  particleOf.forEach((particle, vertex) => {
    const isBack = given && own.fromBufferAttribute(given, vertex).dot(shared.fromArray(normals, 3 * particle)) < -0.5
    pairs[2 * vertex] = particle
    pairs[2 * vertex + 1] = isBack ? -1 : 1
  })
  surface.drawRange = { ...geometry.drawRange }
  return surface.setAttribute('particle', new BufferAttribute(pairs, 2))
}

export async function buildFabric(
  geometry: BufferGeometry,
  pins: Pins,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Fabric> {
  const slicer = new TimeSlicer(signal, onProgress)
  await slicer.yield()
  const vertices = geometry.getAttribute('position').count
  if (vertices > MAX_VERTICES) throw new Error(`it has ${vertices} vertices, and the limit is ${MAX_VERTICES}.`)
  const sheet = await weld(geometry, slicer)
  slicer.reach(0.2)
  const woven = await weave(sheet, slicer)
  slicer.reach(0.5)
  const [{ positions }, { threads, diagonals, bends, normals }] = [sheet, woven]
  const count = positions.length / 3
  const length = HEADER * count + threads.ids.length + diagonals.ids.length + bends.ids.length
  if (length > MAX_TEXELS) throw new Error(`its ${count} particles have too many links. Give it a simpler geometry.`)
  const tethers = await findTethers(sheet, woven, findPins(sheet, pins), slicer)
  slicer.reach(0.7)

  const texels = new Float32Array(4 * length)
  const put = (texel: number, x: number, y: number, z: number, w: number): void => {
    texels[4 * texel] = x
    texels[4 * texel + 1] = y
    texels[4 * texel + 2] = z
    texels[4 * texel + 3] = w
  }
  const [own, normal, right, up, u, v] = Array.from({ length: 6 }, () => new Vector3()) as [
    Vector3,
    Vector3,
    Vector3,
    Vector3,
    Vector3,
    Vector3,
  ]
  const arm = (target: Vector3, from: number, to: number): Vector3 =>
    target.fromArray(positions, 3 * to).sub(own.fromArray(positions, 3 * from))
  let next = HEADER * count
  const putLinks = (particle: number, { ids, lists }: Tuples, sign: number): void => {
    for (const place of lists.of(particle)) {
      const other = ids[place ^ 1]!
      const [rest, share] = [arm(u, particle, other).length(), 1 / (lists.lengthOf(particle) + lists.lengthOf(other))]
      put(next++, other, rest, sign * share, Math.atan2(u.dot(up), u.dot(right)))
    }
  }
  await slicer.each(count, (particle) => {
    normal.fromArray(normals, 3 * particle)
    if (normal.lengthSq() === 0) normal.set(0, 0, 1)
    right
      .set(Math.abs(normal.x) < 0.5 ? 1 : 0, Math.abs(normal.x) < 0.5 ? 0 : 1, 0)
      .cross(normal)
      .normalize()
    up.crossVectors(normal, right)
    const start = next
    putLinks(particle, threads, 1)
    putLinks(particle, diagonals, -1)
    const middle = next
    if (middle - start >= LINKS_PER_BEND)
      throw new Error(`a vertex has ${middle - start} edges. Give it a more even geometry.`)
    for (const place of bends.lists.of(particle)) {
      const role = place % 3
      const row = bends.ids.subarray(place - role, place - role + 3)
      // An end sees the row from its side.
      const [first, center, last] = role === 2 ? [row[2]!, row[1]!, row[0]!] : [row[0]!, row[1]!, row[2]!]
      const [before, after] = [arm(u, center, first).length(), arm(v, center, last).length()]
      const part = before / (before + after)
      put(next++, role === 1 ? first : center, last, role === 1 ? -part : part, u.lerp(v, part).length())
    }
    own.fromArray(positions, 3 * particle)
    put(
      HEADER * particle,
      start,
      middle - start + (next - middle) * LINKS_PER_BEND,
      tethers.pins[particle]!,
      tethers.lengths[particle]!,
    )
    put(HEADER * particle + 1, own.x, own.y, own.z, 0)
  })
  return { count, texels, surface: surfaceOf(geometry, sheet, woven) }
}
