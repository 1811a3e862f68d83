import { WebGPURenderer, type WebGPURendererParameters } from 'three/webgpu'
import { requireInternal } from './internals.js'

export const parametersOf = (renderer: WebGPURenderer): WebGPURendererParameters =>
  requireInternal(renderer.backend, 'parameters')

/** Starts a suspended renderer again, on a new device for WebGPU. `loop` is the animation loop that it had. */
export async function restartRenderer(
  renderer: WebGPURenderer,
  loop: ReturnType<WebGPURenderer['getAnimationLoop']>,
  device?: GPUDevice,
): Promise<void> {
  const latest = renderer.getAnimationLoop() ?? loop
  const Backend = renderer.backend.constructor as new (parameters: WebGPURendererParameters) => object
  requireInternal(renderer, '_initPromise')
  requireInternal(renderer, '_animation').dispose()
  const backend = new Backend({ ...parametersOf(renderer), canvas: renderer.domElement, device })
  await Object.assign(renderer, { backend, _initPromise: null }).init()
  Object.assign(renderer, { _isDeviceLost: false })
  if (latest) await renderer.setAnimationLoop(latest)
}
