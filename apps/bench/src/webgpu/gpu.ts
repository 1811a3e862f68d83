import { createRenderer } from 'r3f-compute/core'
import { GPUTimer } from 'three/webgpu'
import type { WebGPURenderer } from 'three/webgpu'
import { standInCanvas } from './host.js'

export interface GPU {
  readonly renderer: WebGPURenderer
  readonly device: GPUDevice
  /** For rivals that want to know what they run on. */
  readonly adapter: GPUAdapter
  readonly name: string
  /** Counted at the device, not by the library. */
  readonly counts: { submits: number; bufferBytes: number }
}

export async function openGPU(): Promise<GPU> {
  const renderer = await createRenderer({
    backend: 'webgpu',
    canvas: standInCanvas(),
    powerPreference: 'high-performance',
  })
  const device = Reflect.get(renderer.backend, 'device') as GPUDevice
  if (!device.features.has('timestamp-query')) throw new Error('This GPU has no timestamp queries.')
  device.onuncapturederror = ({ error }) => {
    console.error(error.message)
    process.exit(1)
  }

  const counts = { submits: 0, bufferBytes: 0 }
  const queue = Object.getPrototypeOf(device.queue) as { submit: (this: GPUQueue, ...args: unknown[]) => undefined }
  const { submit } = queue
  queue.submit = function (...args) {
    counts.submits++
    return submit.apply(this, args)
  }
  const createBuffer = device.createBuffer.bind(device)
  device.createBuffer = (descriptor) => {
    counts.bufferBytes += descriptor.size
    return createBuffer(descriptor)
  }
  const adapter = (await navigator.gpu.requestAdapter({ powerPreference: 'high-performance' }))!
  return { renderer, device, adapter, counts, name: device.adapterInfo.device || device.adapterInfo.description }
}

/** The mean GPU milliseconds of a frame. Each has its own timestamps, so the gaps between submits do not count. */
export async function timeOnGPU({ renderer }: GPU, frame: () => void, frames: number): Promise<number> {
  const timer = new GPUTimer(renderer)
  const timings = Array.from({ length: frames }, () => {
    timer.begin()
    frame()
    return timer.end()
  })
  renderer.updateFrame()
  return (await Promise.all(timings)).reduce((sum, timing) => sum + (timing?.delta ?? NaN), 0) / frames
}
