// What brings `WebGPURenderer` back after a loss. The classic renderer comes back by itself.
import type { WebGPURenderer } from 'three/webgpu'
import { gpuContextOf } from './context.js'
import type { DeviceLossMonitor } from './device-loss-monitor.js'
import { type Renderer, runsWebGPU } from './renderer.js'
import { deviceOf } from './three-compat/internals.js'
import { suspend } from './three-compat/restore-renderer.js'

function listenToDevice(renderer: WebGPURenderer, loss: DeviceLossMonitor): void {
  const device = deviceOf(renderer)
  void device.lost.then(({ message }) => {
    if (!loss.lose(`The WebGPU device was lost: ${message}`)) return
    const restart = suspend(renderer)
    loss.recoverable(async () => {
      const next = await (await import('./webgpu/replace-device.js')).replaceDevice(renderer, device)
      if (!loss.replaced(next)) return
      await restart(next)
      listenToDevice(renderer, loss)
    })
  })
}

export class Restarts {
  constructor(given: Renderer) {
    const renderer = given as WebGPURenderer
    const { loss } = gpuContextOf(renderer)
    if (runsWebGPU(given)) listenToDevice(renderer, loss)
    else loss.suspend = () => suspend(renderer)
  }
}
