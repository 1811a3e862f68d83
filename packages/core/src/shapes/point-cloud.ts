// Shapes as points on the GPU. Each point is two vec4: its position and color, and its normal and spacing.
import { bool, float, If, select, sRGBTransferEOTF, uint, uniform, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { FloatTable } from '../gpu/float-table.js'
import { UNPAINTED } from '../params/color.js'
import type { Binding, ParamScope } from '../params/param.js'
import { typed } from '../tsl/dynamic.js'
import { randomStream, salt } from '../tsl/hash.js'
import type { ShapeSampler } from './sampler.js'

export const CLOUD_POINTS = 2 ** 18
/** Odd, and near the golden section of the points, so that the ids of any pool cover a shape evenly. */
export const POINT_STRIDE = 162_013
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
  /** Only there if one of the shapes is live. */
  readonly surfaceVelocity?: Node<'vec3'>
}

/** Some shapes, as a stage sees them. Each has `CLOUD_POINTS` points, from left to right. `sample` takes the first shape. */
export interface Cloud extends ShapeSampler {
  /** How many there are. */
  readonly shapes: Node<'float'>
  /** A shape in TSL has no list of points, and is sampled with `seed`, which is `nth` by default. */
  pointOf(shape: Node<'uint'>, nth: Node<'uint'>, seed?: Node<'uint'>): ShapePoint
  /**
   * Only there if one of the shapes is live. Their points are where the steps that are running will leave them, and this says
   * by how many seconds a time comes before they get there.
   */
  readonly lagAt?: (time: Node<'float'>) => Node<'float'>
}

/** The live shapes of one parameter, on the GPU. */
export interface LiveShapes extends Required<Pick<Binding, 'follow' | 'attach' | 'sweep' | 'followed' | 'dispose'>> {
  set(clouds: readonly (BakedCloud | null)[]): void
  pointOf(shape: Node<'uint'>, nth: Node<'uint'>): Required<Omit<ShapePoint, 'color'>>
  lagAt(time: Node<'float'>): Node<'float'>
}

export interface BakedCloud {
  readonly points: Float32Array
  /** For a live shape: how its points follow the mesh, and the code that does that. */
  readonly live?: { readonly rig: unknown; create(isReadByAll: boolean): LiveShapes }
}

/** What stands in a place of the table. `null` is its own points. */
export type Source = ShapeSampler | LiveShapes | null

export class CloudTable {
  readonly shapes = uniform(0)
  readonly table = new FloatTable()

  /** `null` leaves the place of a shape in TSL free. */
  set(clouds: readonly (BakedCloud | null)[]): void {
    this.table.clear()
    this.table.reserve((clouds.findLastIndex(Boolean) + 1) * CLOUD_POINTS * 2)
    clouds.forEach((cloud, i) => cloud && this.table.data.set(cloud.points, i * cloud.points.length))
    this.table.commit()
    this.shapes.value = clouds.length
  }

  /** The table's shapes, with other sources in the places where they are given. */
  withSources(sources: readonly Source[], { instance }: Pick<ParamScope, 'instance'>): Cloud {
    const live = sources.find((source) => source !== null && 'lagAt' in source)
    const pointOf: Cloud['pointOf'] = (shape, nth, seed = nth) => {
      if (!sources.some(Boolean)) return this.#load(shape, nth)
      const [position, normal, surfaceVelocity] = [vec3(0).toVar(), vec3(0).toVar(), vec3(0).toVar()]
      const point = { position, normal, surfaceVelocity, color: vec3(UNPAINTED).toVar(), spacing: float(0).toVar() }
      const take = (given: Partial<ShapePoint>): void => {
        for (const [key, node] of Object.entries(point)) {
          const value = given[key as keyof ShapePoint]
          if (value) typed<'vec3'>(node).assign(typed<'vec3'>(value))
        }
      }
      const isAmong = (wanted: Source): Node<'bool'> =>
        sources.reduce<Node<'bool'>>(
          (any, each, i) => (each === wanted ? any.or(shape.equal(uint(i))) : any),
          bool(false),
        )
      for (const source of new Set(sources)) {
        If(isAmong(source), () => {
          if (!source) take(this.#load(shape, nth))
          else if ('sample' in source) take(source.sample(randomStream(seed, salt('shape'))))
          else take({ ...source.pointOf(shape, nth), color: this.#load(shape, nth).color })
        })
      }
      return live ? point : { ...point, surfaceVelocity: undefined }
    }
    const [first] = sources
    return {
      shapes: this.shapes,
      pointOf,
      sample:
        first && 'sample' in first
          ? first.sample
          : (random) => pointOf(uint(0), uint(random().mul(CLOUD_POINTS)).toVar()),
      lagAt: live && ((time) => live.lagAt(instance ? time.add(instance.startTime) : time)),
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
