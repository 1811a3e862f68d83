import { storage } from 'three/tsl'
import type { Node, WebGPURenderer } from 'three/webgpu'
import { convert, typed } from '../../shading/dynamic.js'
import { QUAD_OF, TYPED_ARRAYS } from '../backend.js'
import type { DeviceArray, ElementType, TypedArray } from '../backend.js'
import { noteAccess } from '../ledger.js'
import { allocate, checkBufferSize, deviceOf } from './internals.js'
import type { Allocation } from './internals.js'
import { buffersInVertexStage, Mirror } from './mirror.js'

type View = ReturnType<typeof storage<'uint'>>

export class BufferArray<Type extends ElementType = ElementType> implements DeviceArray<Type> {
  readonly type: Type
  length: number
  readonly bytes: number
  readonly mirrors: readonly Mirror[]
  readonly #renderer: WebGPURenderer
  #allocation: Allocation
  readonly #views: Record<'element' | 'quad' | 'bits' | 'atomic', View>

  constructor(renderer: WebGPURenderer, type: Type, length: number, drawn: boolean) {
    const { limits } = deviceOf(renderer)
    const elementBytes = type === 'vec4' ? 16 : 4
    checkBufferSize(limits, 'the length', length, elementBytes)
    this.type = type
    this.length = length
    this.mirrors =
      drawn && buffersInVertexStage(limits) === 0
        ? [new Mirror(limits, length, 1, (index) => typed(convert('vec4', convert('float', this.load(index)))))]
        : []
    this.#renderer = renderer
    this.#allocation = allocate(renderer, Math.max(1, Math.ceil((length * elementBytes) / 16)) * 16)
    this.bytes = this.#allocation.bytes + (this.mirrors[0]?.bytes ?? 0)

    const { attribute } = this.#allocation
    this.#views = {
      element: storage(attribute, type as 'uint'),
      quad: storage(attribute, QUAD_OF[type] as 'uint'),
      bits: storage(attribute, 'uint'),
      atomic: storage(attribute, 'uint').toAtomic(),
    }
  }

  /** It can be assigned to. */
  view<As extends string>(kind: 'element' | 'quad' | 'bits' | 'atomic', index: Node<'uint'>): Node<As> {
    noteAccess(this, 'all', this.#allocation.bytes)
    return typed(this.#views[kind].element(index))
  }

  load<As extends string>(index: Node<'uint'>): Node<As> {
    return this.view('element', index)
  }

  loadForDrawing(index: Node<'uint'>): Node<'uint'> {
    const [mirror] = this.mirrors
    return mirror ? typed(convert(this.type, mirror.load(index).x)) : this.load(index)
  }

  async read(): Promise<TypedArray> {
    const data = await this.#renderer.getArrayBufferAsync(this.#allocation.attribute, null, 0, this.#allocation.bytes)
    return new TYPED_ARRAYS[this.type](data, 0, this.length * (this.type === 'vec4' ? 4 : 1))
  }

  write(values: TypedArray): void {
    deviceOf(this.#renderer).queue.writeBuffer(this.#allocation.buffer, 0, values as Float32Array<ArrayBuffer>)
  }

  /** Only for an array of scalars that is not drawn. */
  resize(length: number): void {
    this.#allocation.dispose()
    this.#allocation = allocate(this.#renderer, Math.ceil(length / 4) * 16)
    this.length = length
    for (const view of Object.values(this.#views)) view.value = this.#allocation.attribute
  }

  dispose(): void {
    this.mirrors[0]?.dispose()
    this.#allocation.dispose()
  }
}
