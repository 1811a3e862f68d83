import { gpuContextOf } from './context.js'
import { isClassic, runsWebGPU } from './renderer.js'
import type { BackendName, Renderer } from './renderer.js'

export interface BackendChoice {
  readonly backend: BackendName
  /** Why, as a sentence. */
  readonly reason: string
}

/** Which backend simulations use on a renderer, and why. */
export function backendOf(renderer: Renderer): BackendChoice {
  const backend = runsWebGPU(renderer) ? 'webgpu' : 'webgl'
  const given = isClassic(renderer)
    ? 'a WebGLRenderer'
    : `a WebGPURenderer on ${backend === 'webgpu' ? 'WebGPU' : 'WebGL 2'}`
  return { backend, reason: gpuContextOf(renderer).backendReason ?? `The app's renderer is ${given}.` }
}
