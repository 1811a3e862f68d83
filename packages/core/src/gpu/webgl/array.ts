import { If, uint, uniform } from 'three/tsl'
import { type Node, Vector2 } from 'three/webgpu'
import { LANES, minUint, typed } from '../../tsl/dynamic.js'
import {
  type ArrayBackend,
  type DeviceArray,
  type ElementType,
  type Formula,
  type Kernel,
  TYPED_ARRAYS,
  type TypedArray,
  WORDS_OF,
} from '../backend.js'
import type { Capacity } from '../capacity.js'
import { FloatTable } from '../float-table.js'
import { fromTexel, isInteger, LANES_OF } from '../texels.js'
import { readTextures } from './readback.js'
import type { TextureStorage } from './storage.js'

export class TextureArray<Type extends ElementType = ElementType> implements DeviceArray<Type> {
  readonly type: Type
  readonly capacity: Capacity
  readonly storage: TextureStorage
  readonly #backend: ArrayBackend
  #upload: { table: FloatTable; kernel: Kernel } | null = null
  /** The first element of a write, and how many. */
  readonly #span = uniform(new Vector2())

  constructor(backend: ArrayBackend, type: Type, capacity: Capacity) {
    this.type = type
    this.capacity = capacity
    this.storage = backend.createStorage({
      count: capacity,
      groups: [[0]],
      lanes: [LANES_OF[type]],
      drawn: false,
    }) as TextureStorage
    this.#backend = backend
    backend.makeGrowable(this.storage)
  }

  get length(): number {
    return this.capacity.value
  }

  get bytes(): number {
    return this.storage.bytes
  }

  load<As extends string>(index: Node<'uint'>): Node<As> {
    return typed(fromTexel(this.type, this.storage.load(0, index)))
  }

  loadForDrawing<As extends string>(index: Node<'uint'>): Node<As> {
    return this.load(index)
  }

  /** A kernel that sets each texel. Those past the end repeat the last, so that `texel` never sees their indices. */
  createFill(name: string, texel: Formula<Node<'vec4'>>): Kernel {
    const last = this.capacity.map((length) => Math.max(0, length - 1))
    return this.#backend.createKernel({
      name,
      target: this.storage,
      writes: [0],
      body: (index, store) => store(0, texel(minUint(index, last.node).toVar())),
    })
  }

  async read(start = 0, count = this.length - start): Promise<TypedArray> {
    const texels = count > 0 ? await readTextures(this.storage, 0, start, count) : new Float32Array(0)
    const values = new TYPED_ARRAYS[this.type](count * WORDS_OF[this.type])
    const isSplit = isInteger(this.type)
    for (let i = 0; i < values.length; i++) {
      const at = this.#laneOf(i)
      values[i] = isSplit ? texels[at]! * 0x10000 + texels[at + 1]! : texels[at]!
    }
    return values
  }

  write(values: TypedArray, start = 0): void {
    const table = this.#upload?.table ?? new FloatTable()
    const texelAt = (index: Node<'uint'>): Node<'vec4'> => {
      const [texel, nth] = [this.storage.load(0, index).toVar(), index.sub(uint(this.#span.x)).toVar()]
      If(nth.lessThan(uint(this.#span.y)), () => void texel.assign(table.load(nth)))
      return texel
    }
    this.#upload ??= { table, kernel: this.createFill('write', texelAt) }
    this.#span.value.set(start, values.length / WORDS_OF[this.type])
    table.reserve(this.#span.value.y)
    const isSplit = isInteger(this.type)
    values.forEach((value, i) => {
      table.data[this.#laneOf(i)] = isSplit ? value >>> 16 : value
      if (isSplit) table.data[this.#laneOf(i) + 1] = value & 0xffff
    })
    table.commit()
    this.#backend.run([this.#upload.kernel])
    table.clear()
  }

  dispose(): void {
    this.#upload?.kernel.dispose()
    this.#upload?.table.dispose()
    this.storage.dispose()
  }

  /** Where a word of the contents starts, among texels of four floats. */
  #laneOf(word: number): number {
    const words = WORDS_OF[this.type]
    return Math.floor(word / words) * LANES + ((word % words) * LANES_OF[this.type]) / words
  }
}
