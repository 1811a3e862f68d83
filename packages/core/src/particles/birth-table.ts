import { mat3, mix, uint, uniform } from 'three/tsl'
import { Matrix4, Vector2, Vector4 } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { transformFrom } from '../engine/transform.js'
import type { Transform } from '../engine/transform.js'
import type { ModuleValues } from '../module/instance.js'
import type { Packing } from '../params/param.js'
import { FloatTable } from '../shading/float-table.js'
import type { Traced } from './trace.js'

/** Births of one step that share their parameters. */
export interface Batch {
  readonly count: number
  /** The birth number of the first, and the random stream that it counts in. */
  readonly number: number
  readonly stream: number
  /** Which of the dispatch's steps. */
  readonly step: number
  /** When in that step the first is born, and the interval to the next, as fractions of it. */
  readonly first: number
  readonly interval: number
  /** The emitter's transform at the start and at the end of the step. */
  readonly from: Matrix4
  readonly to: Matrix4
  readonly values: ModuleValues
}

// The columns of a batch, in vec4. A transform takes four for its matrix and three for its inverse.
/** `(rank of the first, low and high 16 bits of its birth number, stream)` */
const NUMBERS = 0
/** `(step, first, interval, _)` */
const TIMING = 1
const FROM = 2
const TO = 9
const PARAMS = 16
const INVERSE = 4

const packed = /* @__PURE__ */ new Vector4()
const inverted = /* @__PURE__ */ new Matrix4()

function writeTransform(matrix: Matrix4, data: Float32Array, offset: number): void {
  data.set(matrix.elements, offset)
  const { elements } = inverted.copy(matrix).invert()
  for (let i = 0; i < 12; i++) data[offset + INVERSE * 4 + i] = elements[i]!
}

/** What the step kernel is told about one emitter. A birth's rank is its place among the births of one dispatch. */
export class EmitterTable {
  readonly module: Traced
  /** The first id that it owns, and how many. */
  readonly range = uniform(new Vector2())
  /** `(the place of rank 0 in its ring of ids, births, start of the first batch, batches)` */
  readonly births = uniform(new Vector4())
  readonly #table: FloatTable
  readonly #params: (readonly [string, Packing])[]

  constructor(module: Traced, table: FloatTable) {
    const specs = Object.entries(module.instance.definition.params)
    this.module = module
    this.#table = table
    this.#params = specs.flatMap(([key, { packing }]) => (packing ? [[key, packing] as const] : []))
  }

  /** Writes a dispatch's batches from `start` on, and returns where they end. */
  write(batches: readonly Batch[], head: number, start: number): number {
    const width = PARAMS + this.#params.length
    this.#table.reserve(start + batches.length * width)
    const { data } = this.#table
    let rank = 0
    batches.forEach((batch, i) => {
      const at = (column: number): number => (start + i * width + column) * 4
      data.set([rank, batch.number & 0xffff, batch.number >>> 16, batch.stream], at(NUMBERS))
      data.set([batch.step, batch.first, batch.interval], at(TIMING))
      writeTransform(batch.from, data, at(FROM))
      writeTransform(batch.to, data, at(TO))
      this.#params.forEach(([key, packing], column) => {
        packing.pack(batch.values[key], packed)
        packed.toArray(data, at(PARAMS + column))
      })
      rank += batch.count
    })
    this.births.value.set(head, rank, start, batches.length)
    return start + batches.length * width
  }

  /** Where the batch with this index starts. */
  startOf(batch: Node<'uint'>): Node<'uint'> {
    return uint(this.births.z).add(batch.mul(uint(PARAMS + this.#params.length)))
  }

  transform(batch: Node<'uint'>, fraction: Node<'float'>): Transform {
    const column = (offset: number): Node<'vec3'> =>
      mix(
        this.#table.load(batch.add(uint(FROM + offset))).xyz,
        this.#table.load(batch.add(uint(TO + offset))).xyz,
        fraction,
      )
    const matrix = (first: number): Node<'mat3'> => mat3(column(first), column(first + 1), column(first + 2)).toVar()
    return transformFrom(column(3).toVar(), matrix(0), matrix(INVERSE))
  }

  param(batch: Node<'uint'>, key: string): Node<'vec4'> | undefined {
    const column = this.#params.findIndex(([name]) => name === key)
    return column < 0 ? undefined : this.#table.load(batch.add(uint(PARAMS + column))).toVar()
  }
}

/** The births of one dispatch. They travel in a texture, because a step may have any number of bursts. */
export class BirthTable {
  readonly batches = new FloatTable()
  readonly emitters: readonly EmitterTable[]

  constructor(emitters: readonly Traced[]) {
    this.emitters = emitters.map((module) => new EmitterTable(module, this.batches))
  }

  numbers(batch: Node<'uint'>): Node<'vec4'> {
    return this.batches.load(batch.add(uint(NUMBERS)))
  }

  timing(batch: Node<'uint'>): Node<'vec4'> {
    return this.batches.load(batch.add(uint(TIMING)))
  }
}
