import type { WebGLRenderer } from 'three'
import type { WebGPURenderer } from 'three/webgpu'

export type BackendName = 'webgpu' | 'webgl'

export type Renderer = WebGPURenderer | WebGLRenderer

export function isClassic(renderer: object): renderer is WebGLRenderer {
  return 'isWebGLRenderer' in renderer
}

export function runsWebGPU(renderer: Renderer): renderer is WebGPURenderer {
  return !isClassic(renderer) && 'isWebGPUBackend' in renderer.backend
}
