// Storage buffers, compute pipelines and their bindings on WebGPU.
import { NodeUpdateType, StorageBufferAttribute } from 'three/webgpu'
import type { ComputeNode, NodeBuilder, WebGPURenderer } from 'three/webgpu'
import { backendDataOf, deviceOf, intercept, requireBehavior, requireInternal } from './internals.js'

export function computeBuilder(renderer: WebGPURenderer, node: ComputeNode): NodeBuilder {
  return Object.assign(requireInternal(renderer.backend, 'createNodeBuilder')(null, renderer), { compute: node })
}

/** Returns `undefined` if the node has failed to build, or has been disposed. */
export function pipelineOf(renderer: WebGPURenderer, node: ComputeNode): object | undefined {
  const data = requireInternal(requireInternal(renderer, '_pipelines'), 'get')(node)
  return Object.keys(data).length > 0 ? requireInternal(data, 'pipeline') : undefined
}

function uniformBuffersOf(renderer: WebGPURenderer, node: ComputeNode): object[] {
  const groups = requireInternal(requireInternal(renderer, '_bindings'), 'getForCompute')(node)
  return groups.flatMap((group) => requireInternal(group, 'bindings')).filter((binding) => binding.isUniformBuffer)
}

/** A block of uniforms that is too large leaves a valid pipeline, and fails in every dispatch. */
export function checkUniformSize(renderer: WebGPURenderer, node: ComputeNode): void {
  const limit = deviceOf(renderer).limits.maxUniformBufferBindingSize
  const bytes = Math.max(...uniformBuffersOf(renderer, node).map((each) => requireInternal(each, 'byteLength')))
  if (bytes > limit)
    throw new Error(`their uniforms take ${bytes} bytes, but this device's maxUniformBufferBindingSize is ${limit}.`)
}

/** three makes one queue write for each run of changed uniforms, and each costs more than sending the whole block. */
export function uploadUniformsWhole(renderer: WebGPURenderer, node: ComputeNode): void {
  for (const binding of uniformBuffersOf(renderer, node)) {
    if (!('uniforms' in binding)) continue
    requireBehavior('addUniformUpdateRange', 'addUniformUpdateRange' in binding)
    Object.assign(binding, { addUniformUpdateRange() {} })
  }
}

/** Nodes whose next `updateAfter` comes from a compile, and not from a dispatch. */
const compiling = /* @__PURE__ */ new WeakSet<ComputeNode>()

/** Swaps buffers after each dispatch. three binds each node just before its dispatch, so the next one sees the swap. */
export function swapping(node: ComputeNode, swaps: readonly (() => void)[]): ComputeNode {
  if (swaps.length === 0) return node
  return Object.assign(node, {
    isSwapping: true,
    updateAfterType: NodeUpdateType.OBJECT,
    updateAfter: () => compiling.delete(node) || swaps.forEach((each) => each()),
  })
}

/** A compile goes through the updates of a dispatch, so it is the canary for `swapping`. */
export async function compileCompute(renderer: WebGPURenderer, node: ComputeNode): Promise<void> {
  if ('isSwapping' in node) compiling.add(node)
  await renderer.compileComputeAsync(node)
  requireBehavior('updateAfter', !compiling.delete(node) || !pipelineOf(renderer, node))
}

// GPUBufferUsage: STORAGE, COPY_SRC and COPY_DST.
const STORAGE_USAGE = 0x80 | 0x04 | 0x08
const QUERY_RESOLVE_USAGE = 0x200

export interface Allocation {
  readonly attribute: StorageBufferAttribute
  readonly buffer: GPUBuffer
  readonly bytes: number
  dispose(): void
}

/**
 * A storage attribute of zeros with no copy on the CPU. three would upload and keep an array of the full size, unless
 * it finds a buffer already in place.
 */
export function allocate(renderer: WebGPURenderer, bytes: number, usage = 0): Allocation {
  const attribute = new StorageBufferAttribute(1, 4)
  const buffer = deviceOf(renderer).createBuffer({ label: 'r3f-compute', size: bytes, usage: STORAGE_USAGE | usage })
  const data = Object.assign(backendDataOf(renderer, attribute), { buffer })
  // Canary: three must not make a buffer of its own.
  requireInternal(renderer.backend, 'createStorageAttribute')(attribute)
  requireBehavior(
    'createStorageAttribute',
    Object.values(data).every((value) => value === buffer || !(value instanceof buffer.constructor)),
  )
  return {
    attribute,
    buffer,
    bytes,
    dispose() {
      attribute.dispose()
      buffer.destroy()
    },
  }
}

/** Times compute passes with timestamp queries. three has no timer for one pass before r188. */
export class PassTimer {
  /** One for each device: Metal allows few query sets. */
  readonly #querySets = new WeakMap<GPUDevice, GPUQuerySet>()

  /** Calls `submit` at once. Resolves to the milliseconds of its pass, or `null` if the GPU does not say. */
  async time(renderer: WebGPURenderer, submit: () => void): Promise<number | null> {
    const device = deviceOf(renderer)
    let writes: GPUComputePassTimestampWrites | undefined
    const restore = intercept(renderer.backend, 'initTimestampQuery', (init, ...args) => {
      init()
      if (!device.features.has('timestamp-query')) return
      const querySet = this.#querySets.get(device) ?? device.createQuerySet({ type: 'timestamp', count: 2 })
      this.#querySets.set(device, querySet)
      // A pass has one pair of timestamps. Where the app has asked three for them, both read that pair.
      const pass = args.at(-1) as GPUComputePassDescriptor
      writes = pass.timestampWrites ??= { querySet, beginningOfPassWriteIndex: 0, endOfPassWriteIndex: 1 }
    })
    try {
      submit()
    } finally {
      restore()
    }
    if (!writes) return null
    const result = allocate(renderer, 16, QUERY_RESOLVE_USAGE)
    const encoder = device.createCommandEncoder()
    encoder.resolveQuerySet(writes.querySet, writes.beginningOfPassWriteIndex!, 2, result.buffer, 0)
    device.queue.submit([encoder.finish()])
    const data = await renderer.getArrayBufferAsync(result.attribute).catch(() => null)
    result.dispose()
    const [begin, end] = data ? new BigInt64Array(data) : []
    return end! >= begin! ? Number(end! - begin!) / 1e6 : null
  }
}
