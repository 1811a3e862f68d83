import { mat3, mix, select, uint, uniform } from 'three/tsl'
import { Matrix3, Vector4 } from 'three/webgpu'
import type { Matrix4, Node, Vector3 } from 'three/webgpu'
import type { FloatTable } from '../../gpu/float-table.js'
import type { ModuleValues } from '../../module/instance.js'
import { transformFrom } from '../../module/transform.js'
import type { Transform } from '../../module/transform.js'
import type { Packing } from '../../params/param.js'
import type { TracedModule } from '../trace.js'

/** Births of one step that share their parameters. */
export interface Batch {
  count: number
  /** The birth number of the first, and the random stream that it counts in. */
  number: number
  readonly stream: number
  /** Which of the dispatch's steps. */
  readonly step: number
  /** When in that step the first is born, and the interval to the next, as fractions of it. */
  first: number
  readonly interval: number
  /** The emitter's transform at the start and at the end of the step. */
  readonly from: Matrix4
  readonly to: Matrix4
  readonly velocity: Vector3
  readonly values: ModuleValues
}

// The columns of a batch, in vec4. A transform takes four for its matrix and three for its inverse.
const NUMBERS = 0

const TIMING = 1

const FROM = 2

const TO = 9

const VELOCITY = 16

const PARAMS = 17

const INVERSE = 4

const inverted = /* @__PURE__ */ new Matrix3()

function writeTransform(matrix: Matrix4, columns: readonly Vector4[], first: number): void {
  const { elements } = inverted.setFromMatrix4(matrix).invert()
  for (let i = 0; i < 4; i++) columns[first + i]!.fromArray(matrix.elements, i * 4)
  for (let i = 0; i < 3; i++)
    columns[first + INVERSE + i]!.set(elements[i * 3]!, elements[i * 3 + 1]!, elements[i * 3 + 2]!, 0)
}

/**
 * What the step kernel is told about one emitter. A birth's rank is its place among the births of one dispatch.
 *
 * The first batch travels in uniforms, and is the only one in an ordinary frame. The others travel in a texture,
 * because a step may have any number of bursts.
 */
export class EmitterTable {
  readonly module: TracedModule
  /** `(the place of rank 0 in its ring of ids, births, where its batches start in the texture, batches)` */
  readonly births = uniform(new Vector4())
  readonly #table: FloatTable
  readonly #params: (readonly [string, Packing])[]
  readonly #columns: Vector4[]
  readonly #uniforms: Node<'vec4'>[]
  #packed: ModuleValues | null = null

  constructor(module: TracedModule, table: FloatTable) {
    const specs = Object.entries(module.instance.definition.params)
    this.module = module
    this.#table = table
    this.#params = specs.flatMap(([key, { packing }]) => (packing ? [[key, packing] as const] : []))
    this.#columns = Array.from({ length: PARAMS + this.#params.length }, () => new Vector4())
    this.#uniforms = this.#columns.map((column) => uniform(column))
  }

  /** Takes a dispatch's batches. It fills the texture from `start` on, and returns where it stopped. */
  write(batches: readonly Batch[], head: number, start: number): number {
    const width = this.#columns.length
    const end = start + Math.max(0, batches.length - 1) * width
    let rank = batches.reduce((sum, { count }) => sum + count, 0)
    this.births.value.set(head, rank, start, batches.length)
    this.#table.reserve(end)

    // Backward, so that the first is the one that stays in the uniforms.
    for (let i = batches.length - 1; i >= 0; i--) {
      rank -= batches[i]!.count
      this.#fillColumns(batches[i]!, rank)
      if (i > 0)
        this.#columns.forEach((column, at) => column.toArray(this.#table.data, (start + (i - 1) * width + at) * 4))
    }
    return end
  }

  /** `(rank of the first birth, low and high 16 bits of its birth number, stream)` */
  numbers(batch: Node<'uint'>): Node<'vec4'> {
    return this.#read(batch, NUMBERS)
  }

  /** `(step, first, interval, _)` */
  timing(batch: Node<'uint'>): Node<'vec4'> {
    return this.#read(batch, TIMING)
  }

  velocity(batch: Node<'uint'>): Node<'vec3'> {
    return this.#read(batch, VELOCITY).xyz
  }

  transform(batch: Node<'uint'>, fraction: Node<'float'>): Transform {
    const column = (offset: number): Node<'vec3'> =>
      mix(this.#read(batch, FROM + offset).xyz, this.#read(batch, TO + offset).xyz, fraction)
    const matrix = (first: number): Node<'mat3'> => mat3(column(first), column(first + 1), column(first + 2))
    return transformFrom(column(3), matrix(0), matrix(INVERSE))
  }

  param(batch: Node<'uint'>, key: string): Node<'vec4'> | undefined {
    const column = this.#params.findIndex(([name]) => name === key)
    return column < 0 ? undefined : this.#read(batch, PARAMS + column).toVar()
  }

  #fillColumns({ number, stream, step, first, interval, from, to, velocity, values }: Batch, rank: number): void {
    const columns = this.#columns
    columns[NUMBERS]!.set(rank, number & 0xffff, number >>> 16, stream)
    columns[TIMING]!.set(step, first, interval, 0)
    columns[VELOCITY]!.set(velocity.x, velocity.y, velocity.z, 0)
    writeTransform(from, columns, FROM)
    writeTransform(to, columns, TO)
    if (values !== this.#packed)
      this.#params.forEach(([key, packing], i) => packing.pack(values[key], columns[PARAMS + i]!))
    this.#packed = values
  }

  #read(batch: Node<'uint'>, column: number): Node<'vec4'> {
    const index = uint(this.births.z)
      .add(batch.sub(uint(1)).mul(uint(this.#columns.length)))
      .add(uint(column))
    return select(batch.equal(uint(0)), this.#uniforms[column]!, this.#table.load(index))
  }
}
