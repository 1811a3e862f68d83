// The points of live shapes, from their skinned vertices.
import { float, If, uint, uniform, uvec4, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Backend, Kernel } from '../../gpu/backend.js'
import { Capacity } from '../../gpu/capacity.js'
import { type ComputedTable, computedTable } from '../../gpu/computed-table.js'
import type { FloatTable } from '../../gpu/float-table.js'
import type { Uint } from '../../tsl/dynamic.js'
import { safeNormalize } from '../../tsl/vectors.js'
import { CLOUD_POINTS, type LiveShapes } from '../point-cloud.js'
import { type Rig, WEIGHT_STEPS } from './rig.js'
import { MAX_TEXELS } from './skinning.js'

/** Undoes `POINT_STRIDE`. Points are stored by this, so that neighboring ids read neighboring texels. */
const INVERSE_STRIDE = 8_053

/** Each shape has its place in the table, live or not, and the live ones' vertices follow each other. */
export function fillCorners(table: FloatTable, rigs: readonly (Rig | undefined)[]): void {
  table.clear()
  table.reserve((rigs.findLastIndex(Boolean) + 1) * CLOUD_POINTS)
  let first = 0
  rigs.forEach((rig, shape) => {
    if (!rig) return
    rig.corners.forEach((value, i) => {
      const place = shape * CLOUD_POINTS + (((i >> 2) * INVERSE_STRIDE) % CLOUD_POINTS)
      table.data[4 * place + (i % 4)] = i % 4 < 3 ? value + first : value
    })
    first += rig.vertices.length / 2
  })
  table.commit()
}

/** A point blends three vertices, which lie anywhere in memory. Where many particles read each point, a pass does that once for them. */
export class PosedPoints {
  readonly #corners: FloatTable
  readonly #vertices: ComputedTable
  /** Two texels for each point: its position, and its velocity with the spacing. */
  readonly #blended: ComputedTable | undefined
  readonly #texels = new Capacity(1, MAX_TEXELS)
  readonly #isBlended = uniform(false)

  constructor(backend: Backend, corners: FloatTable, vertices: ComputedTable, isReadByAll: boolean) {
    this.#corners = corners
    this.#vertices = vertices
    if (!isReadByAll) return
    this.#blended = computedTable(backend, this.#texels, (index) =>
      this.#triangleAt(index.div(uint(2))).blend(index.mod(uint(2)).toVar()),
    )
  }

  /** What must follow the skinning, for so many shapes and particles. */
  kernelsFor(shapes: number, particles: number): Kernel[] {
    const points = shapes * CLOUD_POINTS
    this.#isBlended.value = this.#blended !== undefined && particles > 2 * points
    if (!this.#isBlended.value) return []
    this.#texels.growTo(2 * points)
    return [this.#blended!.kernel]
  }

  pointOf(shape: Uint, nth: Uint): ReturnType<LiveShapes['pointOf']> {
    const place = shape
      .mul(uint(CLOUD_POINTS))
      .add(nth.mul(uint(INVERSE_STRIDE)).mod(uint(CLOUD_POINTS)))
      .toVar()
    const [position, motion] = [vec4(0).toVar(), vec4(0).toVar()]
    const take = (texelOf: (texel: Uint) => Node<'vec4'>): void =>
      [position, motion].forEach((each, i) => each.assign(texelOf(uint(i))))
    const blendHere = (): void => take(this.#triangleAt(place).blend)
    const blended = this.#blended
    if (!blended) blendHere()
    else If(this.#isBlended, () => take((texel) => blended.load(place.mul(uint(2)).add(texel)))).Else(blendHere)

    const [first, ...others] = this.#triangleAt(place).cornersOf(uint(0))
    const [toSecond, toThird] = others.map(({ xyz }) => safeNormalize(xyz.sub(first!.xyz).toVar()))
    const normal = safeNormalize(toSecond!.cross(toThird!).toVar()).mul(first!.w)
    return { position: position.xyz, normal, surfaceVelocity: motion.xyz, spacing: motion.w }
  }

  dispose(): void {
    this.#blended?.dispose()
  }

  /** `texel` is 0 for positions, and 1 for velocities. */
  #triangleAt(place: Uint) {
    const { x, y, z, w } = uvec4(this.#corners.load(place)).toVar()
    const cornersOf = (texel: Uint): Node<'vec4'>[] =>
      [x, y, z].map((vertex) => this.#vertices.load(vertex.mul(uint(2)).add(texel)).toVar())
    const blend = (texel: Uint): Node<'vec4'> => {
      const [u, v] = [w.div(uint(WEIGHT_STEPS)), w.mod(uint(WEIGHT_STEPS))].map((each) =>
        float(each).add(0.5).div(WEIGHT_STEPS),
      )
      const [a, b, c] = cornersOf(texel)
      return vec4(a!.xyz.add(b!.xyz.sub(a!.xyz).mul(u!)).add(c!.xyz.sub(a!.xyz).mul(v!)), a!.w)
    }
    return { cornersOf, blend }
  }
}
