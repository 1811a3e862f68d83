import type { WebGPURenderer } from 'three/webgpu'
import { watchFallbackLinks } from '../three-compat/fallback-link-errors.js'
import { WebGLBackend } from './backend.js'

/** For `WebGPURenderer` on WebGL. */
export function fallbackBackend(renderer: WebGPURenderer): WebGLBackend {
  const backend = new WebGLBackend(renderer)
  watchFallbackLinks(renderer)
  return backend
}
