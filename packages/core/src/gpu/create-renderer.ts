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

/** `ownDevice` is destroyed with the renderer. */
async function start(parameters: WebGPURendererParameters, reason: string, ownDevice?: GPUDevice) {
  const renderer = await new WebGPURenderer(parameters).init()
  const context = gpuContextOf(renderer)
  context.backendReason = reason
  context.loss.keepAlive(ownDevice)
  context.service(Restarts)
  return renderer
}

/** A ready `WebGPURenderer`: on WebGPU with the adapter's real limits, or else on WebGL 2. `backendOf` says why. */
export async function createRenderer({
  backend = 'auto',
  ...parameters
}: RendererOptions = {}): Promise<WebGPURenderer> {
  checked('createRenderer', 'backend', backend, parseChoice, ['auto', 'webgpu', 'webgl'])
  const onWebGL = (reason: string): Promise<WebGPURenderer> =>
    start({ ...parameters, forceWebGL: true }, reason).catch((cause: unknown) => {
      throw new Error(`${reason} WebGL 2 is not available.`, { cause })
    })
  if (backend === 'webgl' || parameters.forceWebGL) return onWebGL('The app asked for WebGL.')
  try {
    const ownDevice = parameters.device ? undefined : await requestDevice(parameters)
    return await start({ ...parameters, device: parameters.device ?? ownDevice }, 'WebGPU is available.', ownDevice)
  } catch (error) {
    if (backend === 'webgpu') throw error
    return onWebGL(asError(error).message)
  }
}
