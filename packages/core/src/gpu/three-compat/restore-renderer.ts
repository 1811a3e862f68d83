// three never recovers a WebGPURenderer whose device or context is lost. Starting the same object over, as the classic
// renderer does by itself, spares the app a remount. This is all that it takes beyond three's public API.
import type { WebGPURenderer, WebGPURendererParameters } from 'three/webgpu'

interface OpenRenderer {
  backend: { readonly parameters: WebGPURendererParameters; readonly device?: GPUDevice }
  _isDeviceLost: boolean
  _initPromise: unknown
  readonly _animation: { dispose(): void }
}

const open = (renderer: WebGPURenderer): OpenRenderer => renderer as unknown as OpenRenderer

export const parametersOf = (renderer: WebGPURenderer): WebGPURendererParameters => open(renderer).backend.parameters

/** Stops a renderer, and lets go of what it had on the GPU. Gives what starts it again, on a device if it needs one. */
export function suspend(renderer: WebGPURenderer): (device?: GPUDevice) => Promise<void> {
  const state = open(renderer)
  const loop = renderer.getAnimationLoop()
  state._isDeviceLost = true
  // WebGL only ignores the deletion of its old objects for as long as the context is lost.
  const emptied = (Object.getPrototypeOf(renderer) as WebGPURenderer).dispose.call(renderer)
  return async (device) => {
    await emptied
    const latest = renderer.getAnimationLoop() ?? loop
    const Backend = state.backend.constructor as new (parameters: WebGPURendererParameters) => OpenRenderer['backend']
    state._animation.dispose()
    state.backend = new Backend({ ...state.backend.parameters, canvas: renderer.domElement, device })
    state._initPromise = null
    await renderer.init()
    state._isDeviceLost = false
    if (latest) await renderer.setAnimationLoop(latest)
  }
}
