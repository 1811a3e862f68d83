import type { WebGPURenderer } from 'three/webgpu'
import { gpuContextOf } from '../context.js'
import { backendDataOf, intercept, requireInternal } from './internals.js'
import { linkErrorOf } from './link-errors.js'
import { type RenderObject, watchDraws } from './shader-errors.js'

/** A restored context brings a new backend. */
const watched = /* @__PURE__ */ new WeakSet<object>()

/** For `WebGPURenderer` on WebGL. */
export function watchFallbackLinks(renderer: WebGPURenderer): void {
  if (watched.has(renderer.backend)) return
  const [gl, linked] = [renderer.getContext() as WebGL2RenderingContext, new WeakSet<object>()]
  watchDraws(renderer, (pipeline, fail) => {
    if (linked.has(pipeline)) return true
    const program = requireInternal(backendDataOf(renderer, pipeline), 'programGPU')
    const error = linkErrorOf(gl, program, () => gl.getAttachedShaders(program)!.map((s) => gl.getShaderInfoLog(s)))
    if (error) fail(error)
    else linked.add(pipeline)
    return !error
  })
  // three would log a failed link whenever a background compile ends.
  intercept<[RenderObject]>(renderer.backend, '_completeCompile', (complete, { object, material }) => {
    const { debug } = renderer
    const { checkShaderErrors } = debug
    debug.checkShaderErrors &&= !gpuContextOf(renderer).shaderErrorListenerOf(object, material)
    complete()
    debug.checkShaderErrors = checkShaderErrors
  })
  watched.add(renderer.backend)
}
