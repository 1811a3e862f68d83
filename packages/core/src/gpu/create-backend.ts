import { WebGPURenderer } from 'three/webgpu'
import { withArrays } from './arrays.js'
import type { ArrayBackend } from './backend.js'
import { gpuContextOf } from './context.js'
import { isClassic, type Renderer, runsWebGPU } from './renderer.js'
import { classicBackend } from './webgl/classic.js'
import { fallbackBackend } from './webgl/fallback.js'
import { WebGPUBackend } from './webgpu/backend.js'

/** For callers that cannot wait for `loadBackend`. It puts both backends in a bundle. */
export function backendFor(renderer: Renderer): ArrayBackend {
  if (!isClassic(renderer) && !renderer.hasInitialized())
    throw new Error('the renderer is not ready. Await renderer.init() first.')
  const { isLost, failure } = gpuContextOf(renderer).loss
  if (isLost || failure) throw failure ?? new Error('the GPU is lost, and is yet to come back.')
  if (isClassic(renderer)) return withArrays(classicBackend(renderer))
  return withArrays(runsWebGPU(renderer) ? new WebGPUBackend(renderer) : fallbackBackend(renderer as WebGPURenderer))
}
