import type { WebGPURendererParameters } from 'three/webgpu'
import { asError } from '../../validation/errors.js'

/**
 * A device with all that the adapter has, where three would ask for the default limits; or with no more than the one
 * that it is to replace. Throws why there is none.
 */
export async function requestDevice(
  { powerPreference, requiredLimits }: WebGPURendererParameters,
  replaced?: GPUDevice,
): Promise<GPUDevice> {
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
    const [offered, had] = [adapter, replaced ?? adapter].map((each): unknown => Reflect.get(each.limits, name))
    if (typeof offered === 'number') limits[name] = Math[name.startsWith('min') ? 'max' : 'min'](offered, Number(had))
  }
  try {
    const requiredFeatures = [...adapter.features].filter((name) => replaced?.features.has(name) ?? true)
    return await adapter.requestDevice({
      requiredFeatures: requiredFeatures as GPUFeatureName[],
      requiredLimits: { ...limits, ...(!replaced && requiredLimits) },
    })
  } catch (error) {
    throw new Error(`The adapter refused a WebGPU device: ${asError(error).message}`, { cause: error })
  }
}
