import type { WebGLRenderer } from 'three'
import { float, select, vec4 } from 'three/tsl'
import { CustomBlending, OneFactor, OneMinusSrcAlphaFactor, OneMinusSrcColorFactor, SrcAlphaFactor } from 'three/webgpu'
import type { Material, NodeBuilder } from 'three/webgpu'
import { isClassic } from '../gpu/renderer.js'
import { wrapClassicOutput } from '../gpu/three-compat/nodes-handler.js'
import { inputUniform } from '../tsl/inputs.js'

/**
 * The classic renderer's picture matches the others' exactly for one stack of particles: as many as it takes to reach
 * this opacity together, but no more than this many.
 */
const TYPICAL = { opacity: 0.5, overlap: 8 }

/**
 * Normal or additive blending that looks alike on every host.
 *
 * `WebGPURenderer` sums light in a float target and tone maps the sum. The classic renderer tone maps each fragment
 * and sums on the canvas, where faint particles vanish and dense ones clip to white. There we use screen blending,
 * which approaches white as tone mapping does, and give each fragment the share that a typical stack of them needs.
 */
export class Blending {
  /** 1 if it is additive, and otherwise 0. */
  readonly adds = inputUniform(1)

  readonly emits = inputUniform(1)
  readonly #screens = inputUniform(0)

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
    this.#screens.value = Number(screens)
    material.blendSrc = screens ? OneFactor : SrcAlphaFactor
    material.blendDst = screens ? OneMinusSrcColorFactor : isAdditive ? OneFactor : OneMinusSrcAlphaFactor
  }

  /** Call in the material's `setup`. */
  wrapOutput(builder: NodeBuilder): void {
    Object.assign(builder.context as object, { fogShare: this.adds.oneMinus() })
    wrapClassicOutput(builder, ({ rgb, a }, encode) => {
      const screens = this.#screens.greaterThan(0)
      const overlap = float(TYPICAL.opacity).div(a.max(1e-6)).clamp(1, TYPICAL.overlap).toVar()
      const stacked = encode(vec4(rgb.mul(select(screens, a.mul(overlap), 1)), 1)).rgb.toVar()
      const share = stacked.oneMinus().clamp(1e-3, 1).pow(overlap.reciprocal()).oneMinus().toVar()
      return select(screens, vec4(share, a.max(share.r).max(share.g).max(share.b)), vec4(stacked, a))
    })
  }
}
