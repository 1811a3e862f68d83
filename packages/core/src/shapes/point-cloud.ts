// Shapes as points on the GPU. Each point is two vec4: its position and color, and its normal and spacing.
import { float, If, select, sRGBTransferEOTF, uint, uniform, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { FloatTable } from '../gpu/float-table.js'
import { UNPAINTED } from '../params/color.js'
import { typed } from '../tsl/dynamic.js'
import { randomStream, salt } from '../tsl/hash.js'
import type { ShapeSampler } from './sampler.js'

export const CLOUD_POINTS = 2 ** 18
export const FLOATS_PER_POINT = 8
/** In place of a color, which is otherwise three sRGB bytes in one number. */
export const COLORLESS = -1

export interface ShapePoint {
  readonly position: Node<'vec3'>
  readonly normal: Node<'vec3'>
  /** Linear, or that of a particle which nothing has colored. */
  readonly color: Node<'vec3'>
  /** About how far the nearest other points are. */
  readonly spacing: Node<'float'>
}

/** Some shapes, as a stage sees them. Each has `CLOUD_POINTS` points, from left to right. `sample` takes the first shape. */
export interface Cloud extends ShapeSampler {
  /** How many there are. */
  readonly shapes: Node<'float'>
  /** A shape in TSL has no list of points, and is sampled with `seed`, which is `nth` by default. */
  pointOf(shape: Node<'uint'>, nth: Node<'uint'>, seed?: Node<'uint'>): ShapePoint
}

export class CloudTable {
  readonly shapes = uniform(0)
  readonly table = new FloatTable()

  /** `null` leaves the place of a shape in TSL free. */
  set(clouds: readonly (Float32Array | null)[]): void {
    this.table.clear()
    this.table.reserve((clouds.findLastIndex(Boolean) + 1) * CLOUD_POINTS * 2)
    clouds.forEach((cloud, i) => cloud && this.table.data.set(cloud, i * cloud.length))
    this.table.commit()
    this.shapes.value = clouds.length
  }

  /** The table's shapes, with `samplers` in the places where they are given. */
  withSamplers(samplers: readonly (ShapeSampler | null)[]): Cloud {
    return {
      shapes: this.shapes,
      sample: samplers[0]?.sample ?? ((random) => this.#load(uint(0), uint(random().mul(CLOUD_POINTS)))),
      pointOf: (shape, nth, seed = nth) => {
        const baked = this.#load(shape, nth)
        if (!samplers.some(Boolean)) return baked
        const point = {
          position: baked.position.toVar(),
          normal: baked.normal.toVar(),
          color: baked.color.toVar(),
          spacing: baked.spacing.toVar(),
        }
        samplers.forEach((sampler, i) => {
          if (!sampler) return
          If(shape.equal(uint(i)), () => {
            const {
              position,
              normal = vec3(0),
              color = vec3(UNPAINTED),
            } = sampler.sample(randomStream(seed, salt('shape')))
            point.position.assign(position)
            point.normal.assign(normal)
            point.color.assign(color)
            point.spacing.assign(0)
          })
        })
        return point
      },
    }
  }

  #load(shape: Node<'uint'>, nth: Node<'uint'>): ShapePoint {
    const at = shape.mul(uint(CLOUD_POINTS)).add(nth).mul(uint(2)).toVar()
    const [first, second] = [this.table.load(at).toVar(), this.table.load(at.add(uint(1)))]
    const byte = (shift: number): Node<'float'> => float(uint(first.w.max(0)).shiftRight(uint(shift)).bitAnd(uint(255)))
    const color = typed<'vec3'>(sRGBTransferEOTF(vec3(byte(16), byte(8), byte(0)).div(255)))
    return {
      position: first.xyz,
      normal: second.xyz,
      color: select(first.w.lessThan(0), vec3(UNPAINTED), color),
      spacing: second.w,
    }
  }
}
