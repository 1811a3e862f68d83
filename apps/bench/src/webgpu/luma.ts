// luma.gl's sort and grid, on our device.
import { Buffer } from '@luma.gl/core'
import { GPUCommandGraph, GPUGridIndex, GPUSort } from '@luma.gl/gpgpu/gpu-core'
import { WebGPUDevice } from '@luma.gl/webgpu'
import type { GPU } from './gpu.js'
import { download } from './span.js'
import type { Contender } from './span.js'

function openGraph({ device, adapter }: GPU) {
  const luma = new WebGPUDevice({}, device, adapter, adapter.info)
  const graph = new GPUCommandGraph(luma)
  const usage = Buffer.STORAGE | Buffer.COPY_SRC | Buffer.COPY_DST
  let buffers = 0
  return {
    graph,
    array<Format extends 'uint32' | 'float32x3'>(format: Format, data: Uint32Array | Float32Array) {
      const buffer = luma.createBuffer({ data, usage })
      const handle = graph.importBuffer({ id: `buffer ${buffers++}`, byteLength: data.byteLength, usage }, buffer)
      return {
        view: graph.createDataView(handle, { format, length: data.length / (format === 'uint32' ? 1 : 3) }),
        read: async () => new Uint32Array(await download(device, buffer.handle)),
      }
    },
    compile(): Contender {
      const compiled = graph.compile()
      return (timed) =>
        timed(() => {
          const encoder = luma.createCommandEncoder()
          compiled.encode(encoder, { parameters: undefined })
          luma.submit(encoder.finish())
        })
    },
  }
}

export function lumaSort(gpu: GPU, keys: Uint32Array, values: Uint32Array) {
  const open = openGraph(gpu)
  const viewOf = (data: Uint32Array) => open.array('uint32', data).view
  const output = open.array('uint32', new Uint32Array(keys.length))
  const outputKeys = viewOf(new Uint32Array(keys.length))
  new GPUSort({ keys: viewOf(keys), values: viewOf(values), outputKeys, outputValues: output.view }).addToGraph(
    open.graph,
  )
  return { frame: open.compile(), read: output.read }
}

/** It builds an index list, and moves no data. */
export function lumaGrid(gpu: GPU, position: Float32Array, side: number, cells: number) {
  const open = openGraph(gpu)
  const words = (length: number) => open.array('uint32', new Uint32Array(length))
  const [count, half] = [words(1), side * 0.5001]
  new GPUGridIndex({
    positions: open.array('float32x3', position).view,
    gridSize: [cells, cells, cells],
    bounds: [-half, -half, -half, half, half, half],
    cellOffsets: words(cells ** 3 + 1).view,
    objectIds: words(position.length / 3).view,
    count: count.view,
    overflow: words(1).view,
  }).addToGraph(open.graph)
  return {
    frame: open.compile(),
    async check(): Promise<void> {
      if ((await count.read())[0] !== position.length / 3) throw new Error("luma.gl's grid lost particles.")
    },
  }
}
