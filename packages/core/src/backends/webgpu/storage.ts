import { Fn, instanceIndex, storage, textureStore, uint, uvec2 } from 'three/tsl'
import { FloatType, NearestFilter, StorageTexture } from 'three/webgpu'
import type { ComputeNode, Node, WebGPURenderer } from 'three/webgpu'
import { TexelNode } from '../../shading/float-table.js'
import type { Storage, StorageSpec } from '../backend.js'
import { textureGrid } from '../texture-grid.js'
import { allocate, deviceOf } from './internals.js'

/** Slots in storage buffers. Where the vertex stage cannot read those, drawing gets a copy in textures. */
export class BufferStorage implements Storage {
  readonly count: number
  readonly bytes: number
  /** Kernels that bring the copy for drawing up to date. */
  readonly mirrorKernels: ComputeNode[] = []
  readonly #renderer: WebGPURenderer
  readonly #buffers: (ReturnType<typeof allocate> & { node: ReturnType<typeof storage<'vec4'>> })[] = []
  readonly #mirrors: TexelNode[] = []
  readonly #slotsPerBuffer: number
  readonly #mirrorWidth: number = 0

  constructor(renderer: WebGPURenderer, { count, groups, drawn }: StorageSpec) {
    const { limits } = deviceOf(renderer)
    const slots = groups.flat().length
    const length = Math.max(1, count)
    this.#renderer = renderer
    this.count = count

    // A kernel may bind two storages, as when particles move to a new layout. Past that limit, slots share buffers.
    this.#slotsPerBuffer = Math.ceil(slots / Math.floor(limits.maxStorageBuffersPerShaderStage / 2))
    const bufferBytes = this.#slotsPerBuffer * length * 16
    for (const limit of ['maxStorageBufferBindingSize', 'maxBufferSize'] as const) {
      if (bufferBytes <= limits[limit]) continue
      const most = Math.floor(limits[limit] / 16 / this.#slotsPerBuffer)
      throw new Error(`count is ${count}, but this device's ${limit} of ${limits[limit]} bytes allows at most ${most}.`)
    }

    const inVertexStage: unknown =
      Reflect.get(limits, 'maxStorageBuffersInVertexStage') ?? limits.maxStorageBuffersPerShaderStage
    const isMirrored = drawn && Math.ceil(slots / this.#slotsPerBuffer) > Number(inVertexStage)
    const grid = isMirrored ? textureGrid(count, limits.maxTextureDimension2D, 'maxTextureDimension2D') : null

    for (let first = 0; first < slots; first += this.#slotsPerBuffer) {
      const buffer = allocate(renderer, Math.min(this.#slotsPerBuffer, slots - first) * length)
      this.#buffers.push({ ...buffer, node: storage(buffer.attribute, 'vec4') })
    }
    this.bytes = slots * 16 * (length + (grid ? grid.width * grid.height : 0))

    if (!grid) return
    this.#mirrorWidth = grid.width
    for (let slot = 0; slot < slots; slot++) this.#addMirror(slot, grid.width, grid.height)
  }

  load(slot: number, index: Node<'uint'>): Node<'vec4'> {
    const { buffer, offset } = this.#find(slot)
    return buffer.node.element(offset === 0 ? index : index.add(uint(offset)))
  }

  loadForDrawing(slot: number, index: Node<'uint'>): Node<'vec4'> {
    return this.#mirrors[slot]?.at(index, uint(this.#mirrorWidth)) ?? this.load(slot, index)
  }

  async read(slot: number, start: number, count: number): Promise<Float32Array> {
    const { buffer, offset } = this.#find(slot)
    return new Float32Array(
      await this.#renderer.getArrayBufferAsync(buffer.attribute, null, (offset + start) * 16, count * 16),
    )
  }

  dispose(): void {
    for (const kernel of this.mirrorKernels) kernel.dispose()
    for (const mirror of this.#mirrors) mirror.value.dispose()
    for (const buffer of this.#buffers) buffer.dispose()
  }

  #find(slot: number) {
    const buffer = this.#buffers[Math.floor(slot / this.#slotsPerBuffer)]!
    return { buffer, offset: (slot % this.#slotsPerBuffer) * Math.max(1, this.count) }
  }

  #addMirror(slot: number, width: number, height: number): void {
    const texture = new StorageTexture(width, height)
    Object.assign(texture, {
      type: FloatType,
      minFilter: NearestFilter,
      magFilter: NearestFilter,
      generateMipmaps: false,
    })
    this.#mirrors.push(new TexelNode(texture))
    const copy = Fn(() => {
      const texel = uvec2(instanceIndex.mod(uint(width)), instanceIndex.div(uint(width)))
      textureStore(texture, texel, this.load(slot, instanceIndex)).toWriteOnly()
    })
    this.mirrorKernels.push(copy().compute(Math.max(1, this.count)).setName('mirror'))
  }
}
