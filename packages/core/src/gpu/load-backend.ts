import { WebGPURenderer } from 'three/webgpu'
import type { Backend } from './backend.js'
import { gpuContextOf } from './context.js'
import { isClassic, type Renderer, runsWebGPU } from './renderer.js'

/** A page only downloads the backend that it runs on, and what makes many simulations cheap only if it has several. */
export async function loadBackend(renderer: Renderer, isOneOfMany: boolean): Promise<Backend> {
  const loadPacking = async () => (gpuContextOf(renderer).packing ??= await import('./three-compat/uniform-packing.js'))
  const [backend] = await Promise.all([load(renderer), isOneOfMany && !isClassic(renderer) && loadPacking()])
  return backend
}

async function load(renderer: Renderer): Promise<Backend> {
  if (isClassic(renderer)) return (await import('./webgl/classic-chunk.js')).classicBackend(renderer)
  await renderer.init()
  if (runsWebGPU(renderer)) return (await import('./webgpu/chunk.js')).WebGPUBackend.load(renderer)
  return (await import('./webgl/chunk.js')).fallbackBackend(renderer as WebGPURenderer)
}
