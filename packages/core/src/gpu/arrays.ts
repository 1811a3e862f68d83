import type { ArrayBackend, Backend } from './backend.js'
import { textureArrays } from './webgl/arrays.js'
import type { WebGLBackend } from './webgl/backend.js'
import { bufferArrays } from './webgpu/arrays.js'
import { WebGPUBackend } from './webgpu/backend.js'

/** The same backend, with arrays, workgroups, timers and storages that grow. */
export function withArrays(backend: Backend): ArrayBackend {
  if ('createArray' in backend) return backend as ArrayBackend
  const support = backend instanceof WebGPUBackend ? bufferArrays(backend) : textureArrays(backend as WebGLBackend)
  return Object.assign(backend, support)
}
