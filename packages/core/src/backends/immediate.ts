import type { Backend, Renderer } from './backend.js'
import { runsWebGPU } from './select.js'
import { vitalsOf } from './vitals.js'
import { WebGLBackend } from './webgl/backend.js'
import { isClassic } from './webgl/host.js'
import { WebGPUBackend } from './webgpu/backend.js'

/** For callers that cannot wait for `loadBackend`. It puts both backends in a bundle. */
export function backendFor(renderer: Renderer): Backend {
  if (!isClassic(renderer) && !renderer.hasInitialized())
    throw new Error('the renderer is not ready. Await renderer.init() first.')
  const { isLost, failure } = vitalsOf(renderer)
  if (isLost || failure) throw failure ?? new Error('the GPU is lost, and is yet to come back.')
  return runsWebGPU(renderer) ? new WebGPUBackend(renderer) : new WebGLBackend(renderer)
}
