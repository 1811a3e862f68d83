import type { WebGLRenderer } from 'three'
import { gpuContextOf } from '../context.js'
import { ClassicHooks } from '../three-compat/classic-renderer.js'
import { WebGLBackend } from './backend.js'

export function classicBackend(renderer: WebGLRenderer): WebGLBackend {
  const backend = new WebGLBackend(renderer)
  gpuContextOf(renderer).service(ClassicHooks)
  return backend
}
