import { WebGPURenderer, type WebGPURendererParameters } from 'three/webgpu'
import { asError, checked } from '../validation/errors.js'
import { parseChoice } from '../validation/parse.js'
import { gpuContextOf } from './context.js'
import type { BackendName } from './renderer.js'
import { Restarts } from './restart-events.js'
import { requestDevice } from './webgpu/device.js'

export interface RendererOptions extends WebGPURendererParameters {
  /** `'auto'` takes WebGPU where there is one. The other two accept nothing else. */
  backend?: BackendName | 'auto'
}

async function onWebGPU(parameters: WebGPURendererParameters): Promise<WebGPURenderer> {
  const device = parameters.device ?? (await requestDevice(parameters))
  const renderer = await new WebGPURenderer({ ...parameters, device }).init()
  gpuContextOf(renderer).backendReason = 'WebGPU is available.'
  gpuContextOf(renderer).loss.keepAlive(parameters.device ? undefined : (device as GPUDevice))
  gpuContextOf(renderer).service(Restarts)
  return renderer
}

async function onWebGL(parameters: WebGPURendererParameters, reason: string): Promise<WebGPURenderer> {
  try {
    const renderer = await new WebGPURenderer({ ...parameters, forceWebGL: true }).init()
    gpuContextOf(renderer).backendReason = reason
    gpuContextOf(renderer).loss.keepAlive()
    gpuContextOf(renderer).service(Restarts)
    return renderer
  } catch (error) {
    throw new Error(`${reason} WebGL 2 is not available.`, { cause: error })
  }
}

/** A ready `WebGPURenderer`: on WebGPU with the adapter's real limits, or else on WebGL 2. `backendOf` says why. */
export async function createRenderer({
  backend = 'auto',
  ...parameters
}: RendererOptions = {}): Promise<WebGPURenderer> {
  checked('createRenderer', 'backend', backend, parseChoice, ['auto', 'webgpu', 'webgl'])
  if (backend === 'webgl' || parameters.forceWebGL) return onWebGL(parameters, 'The app asked for WebGL.')
  try {
    return await onWebGPU(parameters)
  } catch (error) {
    if (backend === 'webgpu') throw error
    return onWebGL(parameters, asError(error).message)
  }
}
