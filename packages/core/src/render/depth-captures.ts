import { type Camera, DepthStencilFormat, FloatType, type Scene, UnsignedIntType, Vector2 } from 'three/webgpu'
import { isClassic, type Renderer, runsWebGPU } from '../gpu/renderer.js'
import { requireInternal } from '../gpu/three-compat/internals.js'
import { getOrCreate } from '../validation/memo.js'
import { DepthCapture } from './depth-capture.js'
import { viewportOf } from './renderer-state.js'

interface Entry {
  readonly capture: DepthCapture
  /** The drawings that have used this picture. When one comes again, another render has begun. */
  readonly seenBy: Set<object>
  scene: Scene | null
  /** How many tasks have asked for other captures since one asked for this. */
  age: number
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

/** A renderer's captures: one for each camera, which all drawings share. */
export class DepthCaptures {
  readonly #renderer: Renderer
  readonly #entries = new Map<string, Entry>()
  #isAging = false

  constructor(renderer: Renderer) {
    this.#renderer = renderer
  }

  /** A copy is as large as the whole target. What is drawn is as large as the camera's view. */
  of(user: object, scene: Scene, camera: Camera, copies: boolean): DepthCapture {
    const renderer = this.#renderer
    const target = renderer.getRenderTarget()
    const { reversedDepthBuffer } = isClassic(renderer) ? renderer.capabilities : renderer
    const size = copies ? new Vector2(target!.width, target!.height) : viewportOf(renderer, camera)
    const samples = copies && copiesKeepSamples(renderer) && target!.samples > 1 ? 4 : 0
    const type = (copies && target!.depthTexture?.type) || (reversedDepthBuffer ? FloatType : UnsignedIntType)
    const entry = getOrCreate(this.#entries, [camera.id, ...size, copies, samples, type].join(), () => ({
      capture: new DepthCapture(renderer, size, samples, type),
      seenBy: new Set<object>(),
      scene: null,
      age: 0,
    }))
    if (entry.scene !== scene || entry.seenBy.has(user)) {
      entry.seenBy.clear()
      Object.assign(entry, { scene, age: 0 })
      if (copies) entry.capture.copy()
      else entry.capture.draw(scene, camera)
    }
    entry.seenBy.add(user)
    if (!this.#isAging) queueMicrotask(() => this.#age())
    this.#isAging = true
    return entry.capture
  }

  dispose(): void {
    for (const { capture } of this.#entries.values()) capture.dispose()
    this.#entries.clear()
  }

  /** A picture does not outlast its task, and the memory of a camera or a size that has gone is freed. */
  #age(): void {
    this.#isAging = false
    for (const [key, entry] of this.#entries) {
      entry.scene = null
      if (entry.age++ < 3) continue
      entry.capture.dispose()
      this.#entries.delete(key)
    }
  }
}
