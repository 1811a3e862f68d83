import type { Backend } from './backend.js'
import { isClassic, runsWebGPU } from './renderer.js'
import type { Renderer } from './renderer.js'

/** A page only downloads the backend that it runs on. */
export async function loadBackend(renderer: Renderer): Promise<Backend> {
  if (!isClassic(renderer)) await renderer.init()
  if (runsWebGPU(renderer)) return new (await import('./webgpu/chunk.js')).WebGPUBackend(renderer)
  return new (await import('./webgl/chunk.js')).WebGLBackend(renderer)
}
