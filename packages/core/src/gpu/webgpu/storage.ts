import { Fn, storage, uint } from 'three/tsl'
import type { ComputeNode, Node, NodeBuilder, WebGPURenderer } from 'three/webgpu'
import { lanesOf, padded, typed } from '../../tsl/dynamic.js'
import { shaderInput, type ShaderInput } from '../../tsl/inputs.js'
import { lazyChunk } from '../../validation/lazy-chunk.js'
import type { Storage, StorageSpec } from '../backend.js'
import { Capacity } from '../capacity.js'
import { recordAccess } from '../memory-traffic.js'
import { allocate, type Allocation } from '../three-compat/compute.js'
import { deviceOf } from '../three-compat/internals.js'
import { buffersInVertexStage, checkBufferSize, mostElements } from './limits.js'
import type { VertexTextureCopy } from './vertex-texture-copy.js'

type BufferNode = ReturnType<typeof storage<'vec4'>>

/** The arrays that a drawing may bind beside a storage: a list, a directory and a history. */
const DRAWING_BINDINGS = 3

const vertexCopyChunk = /* @__PURE__ */ lazyChunk(() => import('./vertex-copy-chunk.js'))

/** Downloads what any storage may need on this device. One binds at most half of a stage's buffers. */
export async function prepareStorages(limits: GPUSupportedLimits): Promise<void> {
  if (Math.floor(limits.maxStorageBuffersPerShaderStage / 2) + DRAWING_BINDINGS > buffersInVertexStage(limits))
    await vertexCopyChunk.load()
}

/** Some slots, interleaved. A kernel binds a buffer as writable only if it must: reading is then a little faster. */
export interface SlotBuffer {
  readonly slots: readonly number[]
  /** Floats in each slot: 1, 2 or 4. */
  readonly width: number
  readonly readable: BufferNode
  readonly writable: BufferNode
  readonly spare: BufferNode | null
}

function slotsPerBuffer(limits: GPUSupportedLimits, { count, lanes, doubled, tight, arrays = 2 }: StorageSpec): number {
  if (tight) return 1
  // A kernel may bind two storages, as when particles move to a new layout. Past that limit, slots share buffers.
  const bindings = limits.maxStorageBuffersPerShaderStage - (doubled ? arrays : 0)
  const least = Math.ceil(lanes.length / Math.floor(bindings / 2))
  // Memory is written 32 bytes at a time, so a sort moves a pair of slots in less time than one alone.
  return doubled && Capacity.of(count).max <= mostElements(limits, 32) ? Math.max(2, least) : least
}

function placeOf({ slots }: SlotBuffer, slot: number, index: Node<'uint'>): Node<'uint'> {
  return slots.length === 1 ? index : index.mul(uint(slots.length)).add(uint(slots.indexOf(slot)))
}

/** Slots in storage buffers. Where the vertex stage cannot read those, drawing gets a copy in textures. */
export class BufferStorage implements Storage {
  readonly capacity: Capacity
  readonly inputs: ShaderInput[] = []
  readonly buffers: readonly SlotBuffer[]
  readonly vertexCopies: readonly VertexTextureCopy[]
  /** The buffers that each kernel changes in place. */
  readonly changedBy = new WeakMap<ComputeNode, readonly SlotBuffer[]>()
  readonly renderer: WebGPURenderer
  readonly allocations: Allocation[] = []

  constructor(renderer: WebGPURenderer, spec: StorageSpec) {
    const { lanes, drawn, doubled = false } = spec
    const count = (this.capacity = Capacity.of(spec.count)).value
    const { limits } = deviceOf(renderer)
    const all = [...lanes.keys()]
    const together = slotsPerBuffer(limits, spec)
    const widths = lanes.map((filled) => (spec.tight && filled < 3 ? filled : 4))
    const elementBytes = Math.min(together, all.length) * Math.max(1, ...widths) * 4
    checkBufferSize(limits, spec.tight ? 'the number of cells' : 'count', count, elementBytes)
    this.renderer = renderer

    const groups = all.flatMap((slot) => (slot % together === 0 ? [all.slice(slot, slot + together)] : []))
    const isMirrored = drawn && groups.length + DRAWING_BINDINGS > buffersInVertexStage(limits)
    const copyOf = (slot: number): VertexTextureCopy =>
      new (vertexCopyChunk.get().VertexTextureCopy)(renderer, this.capacity, 4, (index) => this.load(slot, index))
    this.vertexCopies = isMirrored ? all.map(copyOf) : []
    this.buffers = groups.map((slots) => {
      const width = widths[slots[0]!]!
      const type = (width === 4 ? 'vec4' : width === 2 ? 'vec2' : 'float') as 'vec4'
      const create = (): BufferNode => {
        const allocation = allocate(renderer, slots.length * Math.max(1, count) * width * 4)
        this.allocations.push(allocation)
        return shaderInput(storage(allocation.attribute, type))
      }
      const writable = create()
      return {
        slots,
        width,
        writable,
        readable: shaderInput(storage(writable.value, type).toReadOnly()),
        spare: doubled ? create() : null,
      }
    })
  }

  get bytes(): number {
    return [...this.allocations, ...this.vertexCopies].reduce((sum, { bytes }) => sum + bytes, 0)
  }

  bytesOf(slot: number): number {
    return this.capacity.value * this.bufferOf(slot).width * 4
  }

  bufferOf(slot: number): SlotBuffer {
    return this.buffers.find(({ slots }) => slots.includes(slot))!
  }

  load(slot: number, index: Node<'uint'>): Node<'vec4'> {
    const buffer = this.bufferOf(slot)
    recordAccess(this, `load ${slot}`, this.bytesOf(slot))
    // Which kernel this is for only shows when it is built.
    const element = Fn((builder: NodeBuilder) => {
      const isChanged = this.changedBy.get(builder.compute!)?.includes(buffer)
      return (isChanged ? buffer.writable : buffer.readable).element(placeOf(buffer, slot, index))
    })
    return buffer.width === 4 ? element() : padded([element()], buffer.width)
  }

  store(slot: number, index: Node<'uint'>, value: Node<'vec4'>, copy: 'writable' | 'spare'): void {
    const buffer = this.bufferOf(slot)
    buffer[copy]!.element(placeOf(buffer, slot, index)).assign(
      buffer.width === 4 ? value : typed<'vec4'>(lanesOf(value, 0, buffer.width)),
    )
  }

  loadForDrawing(slot: number, index: Node<'uint'>): Node<'vec4'> {
    return this.vertexCopies[slot]?.load(index) ?? this.load(slot, index)
  }

  dispose(): void {
    for (const each of [...this.vertexCopies, ...this.allocations]) each.dispose()
  }
}

/** Makes the spare copy the current one. */
export function swap({ readable, writable, spare }: SlotBuffer): void {
  readable.value = spare!.value
  spare!.value = writable.value
  writable.value = readable.value
}
