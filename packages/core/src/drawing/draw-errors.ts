import type { Object3D } from 'three/webgpu'

import { shaderErrorListeners, withContext } from '../errors.js'

/** Reports the first shader of a module's object that fails. Returns a test of whether one has. */
export function watchDrawing(object: Object3D, label: string, fail: (error: Error) => void): () => boolean {
  let hasFailed = false
  const listener = (cause: Error): void => {
    if (hasFailed) return
    hasFailed = true
    // A listener of the store may change the scene, which is being drawn.
    queueMicrotask(() => fail(withContext(label, cause, 'its drawing failed to compile: ')))
  }
  object.traverse((each) => shaderErrorListeners.set(each, listener))
  return () => hasFailed
}
