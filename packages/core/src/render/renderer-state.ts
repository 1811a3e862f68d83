import type { WebGLRenderer } from 'three'
import { type Camera, type PerspectiveCamera, Vector2, Vector4 } from 'three/webgpu'
import { isClassic, type Renderer } from '../gpu/renderer.js'

/** Does other rendering in the middle of a render, and leaves the renderer as it was. */
export function withRendererState<Result>(renderer: Renderer, work: () => Result): Result {
  const common = renderer as WebGLRenderer
  const target = common.getRenderTarget()
  const [face, level, outputs] = [
    common.getActiveCubeFace(),
    common.getActiveMipmapLevel(),
    isClassic(renderer) ? null : renderer.getMRT(),
  ]
  const before = [common.autoClear, common.xr.enabled, common.info.autoReset] as const
  common.xr.enabled = common.info.autoReset = false
  if (!isClassic(renderer)) renderer.setMRT(null)
  try {
    return work()
  } finally {
    ;[common.autoClear, common.xr.enabled, common.info.autoReset] = before
    if (!isClassic(renderer)) renderer.setMRT(outputs)
    common.setRenderTarget(target, face, level)
  }
}

/** The size in pixels of what is being drawn to, or of the part of it that one camera of an array has. */
export function viewportOf(renderer: Renderer, camera?: Camera): Vector2 {
  const { z, w } =
    (camera as Partial<PerspectiveCamera> | undefined)?.viewport ??
    renderer.getRenderTarget()?.viewport ??
    renderer.getViewport(new Vector4()).multiplyScalar(renderer.getPixelRatio())
  return new Vector2(z, w).floor().max(new Vector2(1, 1))
}

/** A camera for a pass inside its own render. A renderer keeps one list of objects for each camera, and that list is being drawn. */
export const doubleOf = (camera: Camera): Camera => Object.create(camera, { viewport: { value: undefined } }) as Camera
