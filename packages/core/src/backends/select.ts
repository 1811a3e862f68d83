import type { WebGPURenderer } from 'three/webgpu'
import type { BackendName, Renderer } from './backend.js'
import { isClassic } from './webgl/host.js'

export interface BackendChoice {
  readonly backend: BackendName
  /** Why, as a sentence. */
  readonly reason: string
}

const reasons = /* @__PURE__ */ new WeakMap<Renderer, string>()

export function recordReason(renderer: Renderer, reason: string): void {
  reasons.set(renderer, reason)
}

export function runsWebGPU(renderer: Renderer): renderer is WebGPURenderer {
  return !isClassic(renderer) && 'isWebGPUBackend' in renderer.backend
}

/** Which backend simulations use on a renderer, and why. */
export function backendOf(renderer: Renderer): BackendChoice {
  const backend = runsWebGPU(renderer) ? 'webgpu' : 'webgl'
  const given = isClassic(renderer)
    ? 'a WebGLRenderer'
    : `a WebGPURenderer on ${backend === 'webgpu' ? 'WebGPU' : 'WebGL 2'}`
  return { backend, reason: reasons.get(renderer) ?? `The app's renderer is ${given}.` }
}
