// three never recovers a WebGPURenderer whose device or context is lost. Initializing the same object again, as the
// classic renderer does by itself, spares the app a remount.
import type { WebGPURenderer } from 'three/webgpu'
import { requireInternal } from './internals.js'

/** Stops a renderer and frees its GPU objects. Returns a function that restarts it, on a new device for WebGPU. */
export function suspend(renderer: WebGPURenderer): (device?: GPUDevice) => Promise<void> {
  const loop = renderer.getAnimationLoop()
  const emptied = empty(renderer)
  return async (device) => {
    await emptied
    await (await import('./restart-renderer.js')).restartRenderer(renderer, loop, device)
  }
}

/** Runs at the loss, because WebGL only ignores the deletion of old objects while the context is lost. */
async function empty(renderer: WebGPURenderer): Promise<void> {
  requireInternal(renderer, '_isDeviceLost')
  Object.assign(renderer, { _isDeviceLost: true })
  await (Object.getPrototypeOf(renderer) as WebGPURenderer).dispose.call(renderer)
}
