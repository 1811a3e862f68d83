// PlayCanvas's radix sort, on our device.
import {
  BUFFERUSAGE_COPY_DST,
  BUFFERUSAGE_COPY_SRC,
  ComputeRadixSort,
  StorageBuffer,
  WebgpuGraphicsDevice,
} from 'playcanvas'
import type { GPU } from './gpu.js'
import { standInCanvas } from './host.js'
import { download } from './span.js'
import type { Contender } from './span.js'

/** With its automatic choice of algorithm, which is OneSweep on NVIDIA. */
export function playCanvasSort({ device, adapter }: GPU, keys: Uint32Array, values: Uint32Array) {
  const engine = new WebgpuGraphicsDevice(standInCanvas(), {})
  const open = engine as unknown as { initFromGpuDevice(adapter: GPUAdapter, device: GPUDevice): void; submit(): void }
  open.initFromGpuDevice(adapter, device)
  const upload = (data: Uint32Array): StorageBuffer => {
    const buffer = new StorageBuffer(engine, data.byteLength, BUFFERUSAGE_COPY_DST | BUFFERUSAGE_COPY_SRC)
    buffer.write(0, data, 0, data.length)
    return buffer
  }
  const [keyBuffer, valueBuffer] = [upload(keys), upload(values)]
  const sorter = new ComputeRadixSort(engine)
  const frame: Contender = (timed) =>
    timed(() => {
      sorter.sort(keyBuffer, keys.length, 32, valueBuffer)
      open.submit()
    })
  return {
    frame,
    digitBits: sorter.radixBits,
    async read(): Promise<Uint32Array> {
      const { buffer } = Reflect.get(sorter.sortedIndices!, 'impl') as { buffer: GPUBuffer }
      return new Uint32Array(await download(device, buffer), 0, keys.length)
    },
  }
}
