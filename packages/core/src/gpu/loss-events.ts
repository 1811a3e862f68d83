// How each backend tells of a loss, and what brings it back.
import type { WebGPURenderer } from 'three/webgpu'
import { isClassic } from './renderer.js'
import type { Renderer } from './renderer.js'
import { deviceOf } from './three-compat/internals.js'
import { suspend } from './three-compat/restore-renderer.js'

/** `lost` and `replaced` give false if the renderer has been disposed. */
export interface LossListener {
  lost(reason: string): boolean
  /** It can come back now, by `recover`. */
  recoverable(recover: () => Promise<void>): void
  /** The listener must destroy this device in the end. */
  replaced(device: GPUDevice): boolean
}

export function listenToContext(renderer: Renderer, listener: LossListener): void {
  let restart: (() => Promise<void>) | undefined
  renderer.domElement.addEventListener('webglcontextlost', (event) => {
    // Without this the browser would not restore it.
    event.preventDefault()
    if (listener.lost('The WebGL context was lost.') && !isClassic(renderer)) restart = suspend(renderer)
  })
  renderer.domElement.addEventListener('webglcontextrestored', () => listener.recoverable(async () => restart?.()))
}

export function listenToDevice(renderer: WebGPURenderer, listener: LossListener): void {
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
