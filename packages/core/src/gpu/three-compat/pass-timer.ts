import type { WebGPURenderer } from 'three/webgpu'
import { allocate } from './compute.js'
import { deviceOf, interceptDuring } from './internals.js'

const QUERY_RESOLVE_USAGE = 0x200

/** Times compute passes with timestamp queries. three has no timer for one pass before r188. */
export class PassTimer {
  /** One for each device: Metal allows few query sets. */
  readonly #querySets = new WeakMap<GPUDevice, GPUQuerySet>()

  /** Calls `submit` at once. Resolves to the milliseconds of its pass, or `null` if the GPU does not say. */
  async time(renderer: WebGPURenderer, submit: () => void): Promise<number | null> {
    const device = deviceOf(renderer)
    let writes: GPUComputePassTimestampWrites | undefined
    interceptDuring(submit, renderer.backend, 'initTimestampQuery', (init, ...args) => {
      init()
      if (!device.features.has('timestamp-query')) return
      const querySet = this.#querySets.get(device) ?? device.createQuerySet({ type: 'timestamp', count: 2 })
      this.#querySets.set(device, querySet)
      // A pass has one pair of timestamps. Where the app has asked three for them, both read that pair.
      const pass = args.at(-1) as GPUComputePassDescriptor
      writes = pass.timestampWrites ??= { querySet, beginningOfPassWriteIndex: 0, endOfPassWriteIndex: 1 }
    })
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
