import { float, uint, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { LANES } from '../../engine/planner.js'
import { convert, lesser, typed } from '../../shading/dynamic.js'
import { FloatTable } from '../../shading/float-table.js'
import { TYPED_ARRAYS } from '../backend.js'
import type { Backend, DeviceArray, ElementType, Formula, Kernel, Storage, TypedArray } from '../backend.js'

/** An integer takes two floats, for its high and low 16 bits: drivers may alter the bits of NaNs and denormals. */
const LANES_OF = { float: 1, int: 2, uint: 2, vec4: 4 }

export function splitBits(bits: Node<'uint'>): [high: Node<'float'>, low: Node<'float'>] {
  return [float(bits.shiftRight(uint(16))), float(bits.bitAnd(uint(0xffff)))]
}

export function joinBits(texel: Node<'vec4'>): Node<'uint'> {
  return uint(texel.x).shiftLeft(uint(16)).bitOr(uint(texel.y))
}

export class TextureArray<Type extends ElementType = ElementType> implements DeviceArray<Type> {
  readonly type: Type
  readonly length: number
  readonly bytes: number
  readonly storage: Storage
  readonly #backend: Backend
  readonly #isInteger: boolean
  #upload: { table: FloatTable; kernel: Kernel } | null = null

  constructor(backend: Backend, type: Type, length: number) {
    this.type = type
    this.length = length
    this.storage = backend.createStorage({ count: length, groups: [[0]], lanes: [LANES_OF[type]], drawn: false })
    this.bytes = this.storage.bytes
    this.#backend = backend
    this.#isInteger = type === 'int' || type === 'uint'
  }

  load<As extends string>(index: Node<'uint'>): Node<As> {
    const texel = this.storage.load(0, index)
    return typed(this.#isInteger ? convert(this.type, joinBits(texel)) : this.type === 'float' ? texel.x : texel)
  }

  loadForDrawing(index: Node<'uint'>): Node<'uint'> {
    return this.load(index)
  }

  encode(value: Node): Node<'vec4'> {
    if (!this.#isInteger) return typed(convert('vec4', value))
    return vec4(...splitBits(typed(convert('uint', value).toVar())), 0, 0)
  }

  /** A kernel that sets each texel. Those past the end repeat the last, so that `texel` never sees their indices. */
  createFill(name: string, texel: Formula<Node<'vec4'>>): Kernel {
    const last = uint(Math.max(0, this.length - 1))
    return this.#backend.createKernel({
      name,
      target: this.storage,
      writes: [0],
      body: (index, store) => store(0, texel(lesser(index, last).toVar())),
    })
  }

  async read(): Promise<TypedArray> {
    const texels = this.length > 0 ? await this.storage.read(0, 0, this.length) : new Float32Array(0)
    if (this.type === 'vec4') return texels
    const values = new TYPED_ARRAYS[this.type](this.length)
    for (let i = 0; i < values.length; i++)
      values[i] = this.#isInteger ? texels[i * LANES]! * 0x10000 + texels[i * LANES + 1]! : texels[i * LANES]!
    return values
  }

  write(values: TypedArray): void {
    const table = this.#upload?.table ?? new FloatTable()
    this.#upload ??= { table, kernel: this.createFill('write', (index) => table.load(index)) }
    table.reserve(this.length)
    if (this.type === 'vec4') table.data.set(values)
    else {
      values.forEach((value, i) => {
        table.data[i * LANES] = this.#isInteger ? value >>> 16 : value
        table.data[i * LANES + 1] = value & 0xffff
      })
    }
    table.commit()
    this.#backend.run([this.#upload.kernel])
    table.clear()
  }

  dispose(): void {
    this.#upload?.kernel.dispose()
    this.#upload?.table.dispose()
    this.storage.dispose()
  }
}
