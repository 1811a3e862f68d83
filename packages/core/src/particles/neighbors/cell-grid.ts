import { float, floatBitsToUint, ivec3, step, uint, uvec3, vec3 } from 'three/tsl'
import { Matrix3, type Matrix4, type Node, Vector3 } from 'three/webgpu'
import { minUint, typed, type Uint } from '../../tsl/dynamic.js'
import { isFiniteNode } from '../../tsl/finite.js'
import { For } from '../../tsl/for-loop.js'
import { inputUniform } from '../../tsl/inputs.js'
import { While } from '../../tsl/while-loop.js'
import { CellHash, MAX_SPAN, mostCellsAcross } from './cell-hash.js'

/** A box with periodic boundaries. */
export interface Wrap {
  readonly size: readonly number[]
  readonly pose: Matrix4
}

/** Beyond this cell coordinate, floats are so sparse that no two lie within a cell of each other. */
const FARTHEST = 2 ** 30
/** Added to coordinates, to keep them from being negative. */
const BIAS = FARTHEST + 2 * MAX_SPAN
/** The period of an axis that does not wrap. No coordinate reaches it. */
const OPEN = 2 ** 32 - 2 ** 8
/** A bound on the rounding error of a cell coordinate, relative to its magnitude. */
const ROUNDING = 2 ** -21
/** With more cells than this across a box, rounding at its walls would outgrow a search. */
const MAX_PERIOD = 2 ** 20
const NEVER_FAR = 1e37
const AXES = [0, 1, 2] as const

const mantissaOf = (value: Node<'float'>): Node<'float'> =>
  float(typed<'uint'>(floatBitsToUint(value)).bitAnd(uint(2 ** 23 - 1)))

/** A spatial hash: an unbounded uniform grid whose cells map to the buckets of a fixed-length table. */
export class CellGrid {
  readonly buckets: number
  readonly #canWrap: boolean
  readonly #isPlanar: boolean
  readonly #hash: CellHash
  readonly #toCells = inputUniform(new Matrix3())
  /** The most that each cell coordinate changes over a unit of distance. */
  readonly #cellsPerUnit = inputUniform(new Vector3())
  readonly #stepY = inputUniform(0, 'uint')
  readonly #stepZ = inputUniform(0, 'uint')
  readonly #periods = AXES.map(() => inputUniform(OPEN, 'uint'))
  /** Between offsets and fractional coordinates, which count whole periods of the box. */
  readonly #toFractional = inputUniform(new Matrix3())
  readonly #fromFractional = inputUniform(new Matrix3())
  /** Below this squared distance, an offset is already its own minimum image. */
  readonly #far = inputUniform(NEVER_FAR)
  /** The same for as long as the cells are. */
  setting = ''

  /** A planar grid has one layer of cells, so that a search covers 9 of them and not 27. */
  constructor(buckets: number, canWrap: boolean, isPlanar = false) {
    this.#isPlanar = isPlanar
    this.buckets = buckets
    this.#canWrap = canWrap
    this.#hash = new CellHash(this.buckets)
  }

  /** In a box that wraps the cells grow, so that a whole number fits each side. */
  update(cellSize: number, wrap: Wrap | null): void {
    const linear = new Matrix3()
    if (wrap) linear.setFromMatrix4(wrap.pose)
    const setting = [cellSize, wrap?.size, linear.elements].join()
    if (setting === this.setting) return
    this.setting = setting

    const wraps = wrap !== null && linear.determinant() !== 0
    const toLocal = wraps ? linear.clone().invert() : linear.identity()
    const stretches = AXES.map((axis) => Math.hypot(...AXES.map((column) => toLocal.elements[column * 3 + axis]!)))
    const sides = AXES.map((axis) => (wraps ? wrap.size[axis]! : 0))
    const widths = AXES.map((axis) => sides[axis]! / stretches[axis]!)
    const periodOf = (width: number, most = MAX_PERIOD): number =>
      width > 0 ? Math.min(Math.max(1, Math.floor(width / cellSize)), most) : 0
    const periods = [
      periodOf(widths[0]!, Math.min(MAX_PERIOD, mostCellsAcross(this.buckets))),
      periodOf(widths[1]!),
      periodOf(widths[2]!),
    ] as const
    // An axis with one cell needs no coordinate.
    const cellsPerUnit = AXES.map((axis) =>
      periods[axis] === 0 ? 1 / cellSize : periods[axis] === 1 ? 0 : periods[axis] / widths[axis]!,
    )
    if (this.#isPlanar) cellsPerUnit[2] = 0

    const diagonal = ([x, y, z]: number[]): Matrix3 => new Matrix3(x!, 0, 0, 0, y!, 0, 0, 0, z!)
    this.#toCells.value.multiplyMatrices(diagonal(cellsPerUnit.map((each, axis) => each / stretches[axis]!)), toLocal)
    this.#toFractional.value.multiplyMatrices(diagonal(sides.map((side) => (side ? 1 / side : 0))), toLocal)
    this.#fromFractional.value.multiplyMatrices(linear, diagonal(sides))
    this.#cellsPerUnit.value.fromArray(cellsPerUnit)
    this.#far.value = Math.min(NEVER_FAR, ...widths.filter((width) => width > 0).map((width) => (width / 2) ** 2))
    for (const axis of AXES) this.#periods[axis]!.value = periods[axis] || OPEN
    ;({ y: this.#stepY.value, z: this.#stepZ.value } = this.#hash.stepsFor(periods))
  }

  /** Whether a point has a cell. A NaN or infinite point has none, and so no neighbors. */
  holds(position: Node<'vec3'>): Node<'bool'> {
    return isFiniteNode(position)
  }

  bucketOf(position: Node<'vec3'>): Uint {
    const [x, y, z] = this.#label(ivec3(this.#coordinates(position).floor()))
    return this.#rowStart(y, z).add(x).mod(uint(this.buckets))
  }

  /** Visits the buckets of all cells within `radius`, each once, in runs from `first` up to before `end`. */
  search(position: Node<'vec3'>, radius: Node<'float'>, visit: (first: Uint, end: Uint) => void): void {
    const point = this.#coordinates(position).toVar()
    const cell = point.floor().toVar()
    const magnitude = position.abs().toVar()
    const slack = magnitude.x.max(magnitude.y).max(magnitude.z).mul(ROUNDING)
    const span = this.#cellsPerUnit
      .mul(radius.add(slack))
      .clamp(0, MAX_SPAN - 0.01)
      .toVar()
    const before = point.sub(cell).sub(span).floor().toVar()
    const counts = uvec3(point.sub(cell).add(span).floor().sub(before).add(1)).toVar()
    const first = this.#label(ivec3(cell).add(ivec3(before)))

    // A search that is wider than a periodic box covers each cell once.
    const [countX, countY, countZ] = [counts.x, counts.y, counts.z].map((count, axis) =>
      (this.#canWrap ? minUint(count, this.#periods[axis]!) : count).toVar(),
    )
    For(0, countZ!, (k) => {
      const z = this.#wrapOnce(first[2].add(k).toVar(), 2)
      For(0, countY!, (j) => {
        const row = this.#rowStart(this.#wrapOnce(first[1].add(j).toVar(), 1), z).toVar()
        const [x, left] = [first[0].toVar(), countX!.toVar()]
        // A row is one run of buckets, unless a periodic wall or the end of the table splits it.
        While(left.greaterThan(uint(0)), () => {
          const bucket = row.add(x).mod(uint(this.buckets)).toVar()
          const beforeWall = this.#canWrap ? minUint(left, this.#periods[0]!.sub(x)) : left
          const run = minUint(beforeWall, uint(this.buckets).sub(bucket)).toVar()
          visit(bucket, bucket.add(run))
          left.subAssign(run)
          x.addAssign(run)
          x.assign(this.#wrapOnce(x, 0))
        })
      })
    })
  }

  /** Whether a periodic image may be nearer than this squared distance. `null` if nothing wraps. */
  mayBeShorter(squared: Node<'float'>): Node<'bool'> | null {
    return this.#canWrap ? squared.greaterThan(this.#far) : null
  }

  /** Minimum image convention: the offset to the nearest periodic copy of the same point. */
  shortest(offset: Node<'vec3'>): Node<'vec3'> {
    return offset.sub(this.#fromFractional.mul(this.#toFractional.mul(offset).add(0.5).floor()))
  }

  #coordinates(position: Node<'vec3'>): Node<'vec3'> {
    const exact = this.#toCells.mul(position).toVar()
    // Points beyond FARTHEST are scattered by their mantissas. Clamping would put an exploding system in one cell.
    const scattered = vec3(mantissaOf(exact.x), mantissaOf(exact.y), mantissaOf(exact.z))
    const isFar = step(FARTHEST, exact.abs()).toVar()
    return exact.clamp(-FARTHEST, FARTHEST).mul(isFar.oneMinus()).add(scattered.mul(isFar))
  }

  /** Unsigned coordinates, which are the same for cells that are whole periods apart. */
  #label(cell: Node<'ivec3'>): readonly [Uint, Uint, Uint] {
    const biased = uvec3(cell)
      .add(uvec3(uint(BIAS)))
      .toVar()
    const wrapped = (value: Uint, axis: number): Uint =>
      (this.#canWrap ? value.mod(this.#periods[axis]!) : value).toVar()
    return [wrapped(biased.x, 0), wrapped(biased.y, 1), wrapped(biased.z, 2)]
  }

  /** `cell mod period`, for a cell below twice the period. Below the period, the difference underflows and loses. */
  #wrapOnce(cell: Uint, axis: number): Uint {
    return this.#canWrap ? minUint(cell, cell.sub(this.#periods[axis]!)).toVar() : cell
  }

  /** The bucket of a row's cell 0. A single float product rounds alike in every shader, so sort and search agree. */
  #rowStart(y: Uint, z: Uint): Uint {
    const fraction = y.mul(this.#stepY).add(z.mul(this.#stepZ)).shiftRight(uint(8))
    return typed(uint(float(fraction).mul(this.buckets / 2 ** 24)))
  }
}
