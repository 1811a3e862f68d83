import type { WebGLRenderer } from 'three'
import {
  CustomBlending,
  type Material,
  OneFactor,
  OneMinusSrcAlphaFactor,
  OneMinusSrcColorFactor,
  SrcAlphaFactor,
} from 'three/webgpu'
import type { BlendInputs } from '../gpu/blend-inputs.js'
import { isClassic } from '../gpu/renderer.js'
import { inputUniform } from '../tsl/inputs.js'

/**
 * Normal or additive blending that looks alike on every host.
 *
 * `WebGPURenderer` sums light in a float target and tone maps the sum. The classic renderer tone maps each fragment
 * and sums on the canvas, where faint particles vanish and dense ones clip to white. There we use screen blending,
 * which approaches white as tone mapping does.
 */
export class Blending implements BlendInputs {
  readonly adds = inputUniform(1)

  readonly emits = inputUniform(1)
  readonly screens = inputUniform(0)

  constructor(material: Material) {
    // Alpha always builds up as coverage, so that particles show on a transparent canvas.
    Object.assign(material, {
      transparent: true,
      blending: CustomBlending,
      blendSrcAlpha: OneFactor,
      blendDstAlpha: OneMinusSrcAlphaFactor,
    })
  }

  /** Call before each draw, with the material that it uses. That may be another simulation's. */
  prepare(renderer: WebGLRenderer, isAdditive: boolean, material: Material): void {
    const screens = isAdditive && isClassic(renderer) && renderer.getRenderTarget() === null
    this.adds.value = Number(isAdditive)
    this.screens.value = Number(screens)
    material.blendSrc = screens ? OneFactor : SrcAlphaFactor
    material.blendDst = screens ? OneMinusSrcColorFactor : isAdditive ? OneFactor : OneMinusSrcAlphaFactor
  }
}
