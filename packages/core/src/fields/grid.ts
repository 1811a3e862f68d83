import { bool, float, int, mix, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Rows } from '../gpu/backend.js'
import type { Edges } from '../module/field-stages.js'
import type { Pace } from '../module/stage-types.js'
import { typed } from '../tsl/dynamic.js'
import type { Vec3 } from '../tsl/vectors.js'
import type { FieldSettings } from './settings.js'

export type Coord = readonly [Node<'int'>, Node<'int'>, Node<'int'>]

type Load = (index: Node<'uint'>) => Node

/** The cells of a field, and how a shader finds one. */
export class Grid {
  readonly size: Vec3
  readonly dimensions: 2 | 3
  readonly edges: Edges
  readonly count: number

  constructor({ size, edges }: Pick<FieldSettings, 'size' | 'edges'>) {
    const [width, height, depth] = typeof size === 'number' ? [size, size] : size
    this.size = [width, height, depth ?? 1]
    this.dimensions = depth === undefined ? 2 : 3
    this.edges = edges
    this.count = width * height * this.size[2]
  }

  paceOf({ extent, timeStep }: FieldSettings): Pace {
    return { timeStep, spacing: extent / Math.max(...this.size), axes: this.size.filter((side) => side > 1).length }
  }

  coordOf(index: Node<'uint'>, rows?: Rows): Coord {
    const [width, height] = [uint(this.size[0]), uint(this.size[1])]
    const [column, row] = rows?.split(index) ?? [index.mod(width), index.div(width).toVar()]
    const [y, z] = this.size[2] > 1 ? [row.mod(height), row.div(height)] : [row, uint(0)]
    return [int(column).toVar(), int(y).toVar(), int(z).toVar()]
  }

  indexOf([x, y, z]: Coord, rows?: Rows): Node<'uint'> {
    const row = uint(z.mul(int(this.size[1])).add(y))
    return rows?.join(uint(x), row) ?? row.mul(uint(this.size[0])).add(uint(x)).toVar()
  }

  /** The cell that stands for one which may lie beyond an edge. */
  find(
    { coord: from, rows }: { coord: Coord; rows?: Rows },
    offsets: readonly (number | Node<'int'>)[],
  ): { index: Node<'uint'>; isInside: Node<'bool'> } {
    let isInside: Node<'bool'> = bool(true)
    const coord = from.map((own, axis) => {
      const [offset = 0, side] = [offsets[axis], this.size[axis]!]
      if (offset === 0 || axis >= this.dimensions) return own
      if (this.edges === 'wrap') {
        // Only the remainder of a number that is not negative is the same on every host.
        const ahead =
          typeof offset === 'number'
            ? int(((offset % side) + side) % side)
            : offset.add(int(side * Math.floor(2 ** 30 / side)))
        return int(uint(own.add(ahead)).mod(uint(side)))
      }
      const place = own.add(typeof offset === 'number' ? int(offset) : offset).toVar()
      const held = typed<'int'>(
        typed<'float'>(place)
          .max(typed<'float'>(int(0)))
          .min(typed<'float'>(int(side - 1))),
      ).toVar()
      isInside = isInside.and(held.equal(place))
      return held
    })
    return { index: this.indexOf(coord as unknown as Coord, rows), isInside }
  }

  /** The value of a cell that `find` gave. */
  valueAt({ index, isInside }: ReturnType<Grid['find']>, load: Load): Node<'float'> {
    const value = typed<'float'>(load(index))
    return this.edges === 'zero' ? value.mul(float(isInside)) : value
  }

  /** Gives what interpolates a channel at an offset from a cell. */
  samplerAt(from: Parameters<Grid['find']>[0], offset: Node<'vec3'>): (load: Load) => Node<'float'> {
    const held = offset.clamp(-(2 ** 24), 2 ** 24).toVar()
    const [low, part] = [held.floor().toVar(), held.fract().toVar()]
    const along = (load: Load, corner: readonly Node<'int'>[]): Node<'float'> => {
      if (corner.length === this.dimensions) return this.valueAt(this.find(from, corner), load)
      const axis = (['x', 'y', 'z'] as const)[corner.length]!
      const [before, after] = [0, 1].map((step) => along(load, [...corner, int(low[axis]).add(int(step))]))
      return mix(before!, after!, part[axis])
    }
    return (load) => along(load, [])
  }
}
