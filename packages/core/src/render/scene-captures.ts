import {
  type Camera,
  DepthStencilFormat,
  FloatType,
  HalfFloatType,
  RGBAFormat,
  type Scene,
  type Texture,
  UnsignedIntType,
  Vector2,
} from 'three/webgpu'
import { isClassic, type Renderer, runsWebGPU } from '../gpu/renderer.js'
import { requireInternal } from '../gpu/three-compat/internals.js'
import { CameraCache } from './camera-cache.js'
import { SceneCapture } from './scene-capture.js'
import { viewportOf } from './renderer-state.js'

interface Entry {
  readonly capture: SceneCapture
  /** The drawings that have used this picture. When one comes again, another render has begun. */
  readonly seenBy: Set<object>
  scene: Scene | null
  dispose(): void
}

/** Whether the depth of the current target can be copied, and read. A canvas's format is unknown, and stencil is in the way. */
export function canCopyDepth(renderer: Renderer): boolean {
  const target = renderer.getRenderTarget()
  if (!target?.depthBuffer || target.stencilBuffer || target.depth > 1 || 'isXRRenderTarget' in target) return false
  if (target.depthTexture?.format === DepthStencilFormat) return false
  return !isClassic(renderer) || (target.samples === 0 && target.depthTexture !== null)
}

/** WebGL resolves the samples as it copies, and WebGPU's compatibility mode has none. */
export const copiesKeepSamples = (renderer: Renderer): boolean =>
  runsWebGPU(renderer) && !requireInternal(renderer.backend, 'compatibilityMode')

/** A copy of the color takes the target's format, which must be the one that shaders were built for. */
export const canCopyColor = (renderer: Renderer): boolean => {
  const { type, format } = renderer.getRenderTarget()!.texture as Texture
  return type === HalfFloatType && format === RGBAFormat
}

/** A renderer's captures: one for each camera, which all drawings share. A picture does not outlast its task. */
export class SceneCaptures {
  /** The drawings that read a capture in passes of their own. */
  readonly offscreenUsers = new Set<object>()
  readonly #renderer: Renderer
  readonly #entries = new CameraCache<Entry>((entry) => (entry.scene = null))

  constructor(renderer: Renderer) {
    this.#renderer = renderer
  }

  /** A copy is as large as the whole target. What is drawn is as large as the camera's view. */
  of(user: object, scene: Scene, camera: Camera, copies: boolean, hasColor: boolean): SceneCapture {
    const renderer = this.#renderer
    const target = renderer.getRenderTarget()
    const { reversedDepthBuffer } = isClassic(renderer) ? renderer.capabilities : renderer
    const size = copies ? new Vector2(target!.width, target!.height) : viewportOf(renderer, camera)
    const samples = copies && copiesKeepSamples(renderer) && target!.samples > 1 ? 4 : 0
    const type = (copies && target!.depthTexture?.type) || (reversedDepthBuffer ? FloatType : UnsignedIntType)
    const entry = this.#entries.get([camera.id, ...size, copies, samples, type, hasColor], () => {
      const capture = new SceneCapture(renderer, size, { samples, type, copies, hasColor })
      return { capture, seenBy: new Set<object>(), scene: null, dispose: () => capture.dispose() }
    })
    if (entry.scene !== scene || entry.seenBy.has(user)) {
      entry.seenBy.clear()
      entry.scene = scene
      const { capture } = entry
      if (!copies) capture.draw(scene, camera)
      else capture.copy(this.offscreenUsers.size > 0 && runsWebGPU(renderer))
    }
    entry.seenBy.add(user)
    return entry.capture
  }

  dispose(): void {
    this.#entries.dispose()
  }
}
