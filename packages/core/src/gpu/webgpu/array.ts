import { storage } from 'three/tsl'
import type { Node, WebGPURenderer } from 'three/webgpu'
import { typed } from '../../tsl/dynamic.js'
import { shaderInput } from '../../tsl/inputs.js'
import {
  type ArrayOptions,
  type DeviceArray,
  type ElementType,
  QUAD_OF,
  TYPED_ARRAYS,
  type TypedArray,
  WORDS_OF,
} from '../backend.js'
import type { Capacity } from '../capacity.js'
import { gpuContextOf } from '../context.js'
import { recordAccess } from '../memory-traffic.js'
import { fromTexel, toTexel } from '../texels.js'
import { allocate, type Allocation } from '../three-compat/compute.js'
import { deviceOf } from '../three-compat/internals.js'
import type { WebGPUBackend } from './backend.js'
import { buffersInVertexStage, checkBufferSize, mostElements } from './limits.js'
import { VertexTextureCopy } from './vertex-texture-copy.js'

type View = ReturnType<typeof storage<'uint'>>
type ViewKind = 'element' | 'quad' | 'bits' | 'atomic' | 'constant'

export class BufferArray<Type extends ElementType = ElementType> implements DeviceArray<Type> {
  readonly type: Type
  readonly capacity: Capacity
  length: number
  /** Kernels hold this list, and it gets its one entry when a material first needs it. */
  readonly vertexCopies: VertexTextureCopy[] = []
  readonly #renderer: WebGPURenderer
  readonly #backend: WebGPUBackend
  readonly #elementBytes: number
  readonly #views: Record<ViewKind, View>
  #allocation: Allocation
  #spare: { allocation: Allocation; view: View } | null = null

  constructor(backend: WebGPUBackend, type: Type, capacity: Capacity, { drawn, padded: isPadded }: ArrayOptions) {
    const [{ renderer }, length] = [backend, capacity.value]
    const { limits } = deviceOf(renderer)
    this.#elementBytes = 4 * WORDS_OF[type]
    checkBufferSize(limits, 'the length', length, this.#elementBytes)
    this.type = type
    this.length = length
    this.#renderer = renderer
    this.#backend = backend
    this.capacity = capacity
    if (drawn) this.#mirror()
    const room = Math.min(length + Number(isPadded ?? 0), mostElements(limits, this.#elementBytes))
    this.#allocation = allocate(renderer, Math.max(1, Math.ceil((room * this.#elementBytes) / 16)) * 16)

    const { attribute } = this.#allocation
    this.#views = {
      element: storage(attribute, type as 'uint'),
      quad: storage(attribute, QUAD_OF[type] as 'uint'),
      bits: storage(attribute, 'uint'),
      constant: storage(attribute, 'uint').toReadOnly(),
      atomic: storage(attribute, (type === 'int' ? type : 'uint') as 'uint').toAtomic(),
    }
    Object.values(this.#views).forEach(shaderInput)
    capacity.follow({
      check: (count) => checkBufferSize(limits, 'a table of the pool', count, this.#elementBytes),
      resize: (count) => this.resize(count),
    })
  }

  get bytes(): number {
    return this.#allocation.bytes + (this.vertexCopies[0]?.bytes ?? 0)
  }

  /** It can be assigned to. */
  view<As extends string>(kind: ViewKind, index: Node<'uint'>): Node<As> {
    recordAccess(this, 'all', this.length * this.#elementBytes)
    return typed(this.#views[kind].element(index))
  }

  /** An element of the second copy, which `swap` makes the current one. */
  spare(index: Node<'uint'>): Node<'uint'> {
    recordAccess(this, 'spare', this.length * this.#elementBytes)
    if (!this.#spare) {
      const allocation = allocate(this.#renderer, this.#allocation.bytes)
      this.#spare = { allocation, view: storage(allocation.attribute, this.type as 'uint') }
    }
    return this.#spare.view.element(index)
  }

  swap(): void {
    const spare = this.#spare!
    const next = spare.allocation
    spare.allocation = this.#allocation
    spare.view.value = spare.allocation.attribute
    this.#use(next)
  }

  load<As extends string>(index: Node<'uint'>): Node<As> {
    return this.view('element', index)
  }

  loadForDrawing<As extends string>(index: Node<'uint'>): Node<As> {
    if (this.vertexCopies.length === 0 && this.#mirror()) this.#updateMirror()
    const [mirror] = this.vertexCopies
    return mirror ? typed(fromTexel(this.type, mirror.load(index))) : this.load(index)
  }

  async read(start = 0, count = this.length - start): Promise<TypedArray> {
    const [offset, size] = [start, count].map((elements) => elements * this.#elementBytes)
    const data =
      count > 0
        ? await this.#renderer.getArrayBufferAsync(this.#allocation.attribute, null, offset, size)
        : new ArrayBuffer(0)
    return new TYPED_ARRAYS[this.type](data)
  }

  write(values: TypedArray, start = 0): void {
    deviceOf(this.#renderer).queue.writeBuffer(
      this.#allocation.buffer,
      start * this.#elementBytes,
      values as Float32Array<ArrayBuffer>,
    )
    this.#updateMirror()
  }

  /** The contents are lost. */
  resize(length: number): void {
    gpuContextOf(this.#renderer).flush()
    // A pass that is still open may have drawn from it.
    const old = this.#allocation
    queueMicrotask(() => old.dispose())
    this.length = length
    this.#use(allocate(this.#renderer, Math.ceil((length * this.#elementBytes) / 16) * 16))
  }

  dispose(): void {
    for (const each of [...this.vertexCopies, this.#allocation, this.#spare?.allocation]) each?.dispose()
  }

  #use(allocation: Allocation): void {
    this.#allocation = allocation
    for (const view of Object.values(this.#views)) view.value = allocation.attribute
  }

  /** Makes a mirror if the device needs one. */
  #mirror(): boolean {
    const { limits } = deviceOf(this.#renderer)
    if (buffersInVertexStage(limits) > 0) return false
    this.vertexCopies.push(
      new VertexTextureCopy(this.#renderer, this.capacity, this.type === 'float' ? 1 : 4, (index) =>
        toTexel(this.type, this.load(index)),
      ),
    )
    return true
  }

  #updateMirror(): void {
    this.#backend.dispatch(
      this.vertexCopies.map(({ kernel }) => kernel),
      true,
    )
  }
}
