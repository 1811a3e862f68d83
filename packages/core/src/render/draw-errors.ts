import type { Object3D } from 'three/webgpu'
import { gpuContextOf } from '../gpu/context.js'
import type { Renderer } from '../gpu/renderer.js'
import { withContext } from '../validation/errors.js'

/** Reports the first shader of a module's object that fails. Returns a test of whether one has. */
export function watchDrawing(
  renderer: Renderer,
  object: Object3D,
  label: string,
  fail: (error: Error) => void,
): () => boolean {
  let hasFailed = false
  const listener = (cause: Error): void => {
    if (hasFailed) return
    hasFailed = true
    // A listener of the store may change the scene, which is being drawn.
    queueMicrotask(() => fail(withContext(label, cause, 'its drawing failed to compile: ')))
  }
  object.traverse((each) => gpuContextOf(renderer).onShaderError(each, listener))
  return () => hasFailed
}
