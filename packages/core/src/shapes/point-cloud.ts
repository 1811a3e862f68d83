// Shapes as points on the GPU. Each point is two vec4: its position and color, and its normal and spacing.
import { float, select, sRGBTransferEOTF, uint, uniform, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { FloatTable } from '../gpu/float-table.js'
import { UNPAINTED } from '../params/color.js'
import { typed } from '../tsl/dynamic.js'

export const POINTS = 2 ** 18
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

/** Some shapes, as a stage sees them. Each has `POINTS` points, from left to right. */
export interface Cloud {
  /** How many there are. */
  readonly shapes: Node<'float'>
  pointOf(shape: Node<'uint'>, nth: Node<'uint'>): ShapePoint
}

export class CloudTable implements Cloud {
  readonly shapes = uniform(0)
  readonly table = new FloatTable()

  set(clouds: readonly Float32Array[]): void {
    this.table.clear()
    this.table.reserve(clouds.length * POINTS * 2)
    clouds.forEach((cloud, i) => this.table.data.set(cloud, i * cloud.length))
    this.table.commit()
    this.shapes.value = clouds.length
  }

  pointOf(shape: Node<'uint'>, nth: Node<'uint'>): ShapePoint {
    const at = shape.mul(uint(POINTS)).add(nth).mul(uint(2)).toVar()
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
