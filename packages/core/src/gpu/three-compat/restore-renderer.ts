// three never recovers a WebGPURenderer whose device or context is lost. Initializing the same object again, as the
// classic renderer does by itself, spares the app a remount.
import type { WebGPURenderer, WebGPURendererParameters } from 'three/webgpu'
import { requireInternal } from './internals.js'

export const parametersOf = (renderer: WebGPURenderer): WebGPURendererParameters =>
  requireInternal(renderer.backend, 'parameters')

/** Stops a renderer and frees its GPU objects. Returns a function that restarts it, on a new device for WebGPU. */
export function suspend(renderer: WebGPURenderer): (device?: GPUDevice) => Promise<void> {
  const loop = renderer.getAnimationLoop()
  const emptied = empty(renderer)
  return async (device) => {
    await emptied
    const latest = renderer.getAnimationLoop() ?? loop
    const Backend = renderer.backend.constructor as new (parameters: WebGPURendererParameters) => object
    requireInternal(renderer, '_initPromise')
    requireInternal(renderer, '_animation').dispose()
    const backend = new Backend({ ...parametersOf(renderer), canvas: renderer.domElement, device })
    await Object.assign(renderer, { backend, _initPromise: null }).init()
    Object.assign(renderer, { _isDeviceLost: false })
    if (latest) await renderer.setAnimationLoop(latest)
  }
}

/** Runs at the loss, because WebGL only ignores the deletion of old objects while the context is lost. */
async function empty(renderer: WebGPURenderer): Promise<void> {
  requireInternal(renderer, '_isDeviceLost')
  Object.assign(renderer, { _isDeviceLost: true })
  await (Object.getPrototypeOf(renderer) as WebGPURenderer).dispose.call(renderer)
}
