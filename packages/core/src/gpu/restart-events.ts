// What brings `WebGPURenderer` back after a loss. The classic renderer comes back by itself.
import type { WebGPURenderer } from 'three/webgpu'
import { gpuContextOf } from './context.js'
import type { LossListener } from './loss-events.js'
import { type Renderer, runsWebGPU } from './renderer.js'
import { deviceOf } from './three-compat/internals.js'
import { suspend } from './three-compat/restore-renderer.js'

function listenToDevice(renderer: WebGPURenderer, listener: LossListener): void {
  const device = deviceOf(renderer)
  void device.lost.then(({ message }) => {
    if (!listener.lost(`The WebGPU device was lost: ${message}`)) return
    const restart = suspend(renderer)
    listener.recoverable(async () => {
      const next = await (await import('./webgpu/replace-device.js')).replaceDevice(renderer, device)
      if (!listener.replaced(next)) return
      await restart(next)
      listenToDevice(renderer, listener)
    })
  })
}

export class Restarts {
  constructor(given: Renderer) {
    const renderer = given as WebGPURenderer
    const { listener } = gpuContextOf(renderer).loss
    if (runsWebGPU(given)) listenToDevice(renderer, listener)
    else listener.suspend = () => suspend(renderer)
  }
}
