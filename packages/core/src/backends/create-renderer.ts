import { WebGPURenderer } from 'three/webgpu'
import type { WebGPURendererParameters } from 'three/webgpu'
import { asError, checked } from '../errors.js'
import { parseChoice } from '../params/choice.js'
import type { BackendName } from './backend.js'
import { recordReason } from './select.js'

export interface RendererOptions extends WebGPURendererParameters {
  /** `'auto'` takes WebGPU where there is one. The other two accept nothing else. */
  backend?: BackendName | 'auto'
}

/** A device with all that the adapter has, where three would ask for the default limits. Throws why there is none. */
async function requestDevice({ powerPreference, requiredLimits }: WebGPURendererParameters): Promise<GPUDevice> {
  const gpu = (globalThis.navigator as Partial<Navigator> | undefined)?.gpu
  if (!gpu) {
    const hint = globalThis.isSecureContext === false ? ', which needs HTTPS or localhost' : ''
    throw new Error(`This browser has no navigator.gpu${hint}.`)
  }

  // Asking for compatibility also finds older GPUs. A newer one offers its full level as a feature, requested below.
  const adapter = await gpu.requestAdapter({
    powerPreference,
    featureLevel: 'compatibility',
  } as GPURequestAdapterOptions)
  if (!adapter) throw new Error('The browser offered no WebGPU adapter.')

  const limits: Record<string, number> = {}
  for (const name in adapter.limits) {
    const value: unknown = Reflect.get(adapter.limits, name)
    if (typeof value === 'number') limits[name] = value
  }
  try {
    const requiredFeatures = [...adapter.features] as GPUFeatureName[]
    return await adapter.requestDevice({ requiredFeatures, requiredLimits: { ...limits, ...requiredLimits } })
  } catch (error) {
    throw new Error(`The adapter refused a WebGPU device: ${asError(error).message}`, { cause: error })
  }
}

async function onWebGPU(parameters: WebGPURendererParameters): Promise<WebGPURenderer> {
  const device = parameters.device ?? (await requestDevice(parameters))
  const renderer = await new WebGPURenderer({ ...parameters, device }).init()
  recordReason(renderer, 'WebGPU is available.')
  if (parameters.device) return renderer

  // three only destroys a device that it requested itself.
  const dispose = renderer.dispose.bind(renderer)
  renderer.dispose = async () => {
    await dispose()
    ;(device as GPUDevice & { destroy(): void }).destroy()
  }
  return renderer
}

async function onWebGL(parameters: WebGPURendererParameters, reason: string): Promise<WebGPURenderer> {
  try {
    const renderer = await new WebGPURenderer({ ...parameters, forceWebGL: true }).init()
    recordReason(renderer, reason)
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
  checked('createRenderer', 'backend', backend, (input) => parseChoice(input, ['auto', 'webgpu', 'webgl']))
  if (backend === 'webgl' || parameters.forceWebGL) return onWebGL(parameters, 'The app asked for WebGL.')
  try {
    return await onWebGPU(parameters)
  } catch (error) {
    if (backend === 'webgpu') throw error
    return onWebGL(parameters, asError(error).message)
  }
}
