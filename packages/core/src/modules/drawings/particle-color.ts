// The color and the fading that the built-in drawings have in common.
import { float, mix, select, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { GPU_INFINITY, inputUniform, param, type ParticleMaterial, UNPAINTED } from '../../authoring.js'
import type { Particle, Shaders } from '../../authoring.js'
import { FRACTION, nonNegative } from '../limits.js'

const PALETTE = { stops: ['#2a5cff', '#8a3dff', '#ff3d8b', '#ffa53d', '#fff0c2'], by: 'speed', range: [0, 3] } as const

export const colorParams = {
  color: param.gradient(PALETTE, {
    description: "Multiplies a particle's own color. The default palette is only for particles without one.",
  }),
  opacity: param.curve(1, { ...nonNegative(1), description: 'With additive blending, this is brightness.' }),
  fade: param.number(0.3, { ...FRACTION, description: 'The last part of its life, over which a particle fades out.' }),
}

export const blendingParam = /* @__PURE__ */ param.choice('additive', ['additive', 'normal'], {
  perInstance: false,
  description: 'Additive adds light; normal covers what is behind.',
})

export const emissiveParam = /* @__PURE__ */ param.number(null, {
  ...nonNegative(4),
  perInstance: false,
  description: 'For selective bloom. By default 1 if it is additive, and otherwise 0.',
})

/** 1, falling to 0 over the last `fade` of a particle's life. */
export function fadeOf({ age, lifetime }: Particle, fade: Node<'float'>): Node<'float'> {
  return select(lifetime.lessThan(GPU_INFINITY), age.div(lifetime).oneMinus(), float(1)).div(fade.max(1e-6)).clamp()
}

/** A particle's own color times a drawing's. A drawing's default is only for particles that have no color of their own. */
export function tintOf(
  particle: Particle,
  color: Shaders<typeof colorParams>['color'],
  hasColors = false,
): Node<'vec3'> {
  const isPainted = hasColors ? 1 : float(particle.color.sub(UNPAINTED).abs().dot(vec3(1)).greaterThan(0))
  return particle.color.mul(mix(color.toVar(), vec3(1), color.isDefault.mul(isPainted)))
}

export class ParticleColor {
  /** What dims a drawing whose color and size are the defaults. */
  readonly #exposure = inputUniform(1)
  readonly #dimming: number
  readonly #hasColors: boolean

  /**
   * With a drawing's default look, more particles than `fullBrightness` are dimmed to give off the same light in all.
   * `hasColors` says that the drawing brings colors of its own.
   */
  constructor(count: number, fullBrightness: number, hasColors = false) {
    this.#dimming = hasColors ? 1 : Math.min(1, fullBrightness / count)
    this.#hasColors = hasColors
    this.#exposure.value = this.#dimming
  }

  /** Sets how a material blends. Returns whether the order of drawing then shows. */
  blend(material: ParticleMaterial, { blending, emissive }: { blending: string; emissive: number | null }): boolean {
    material.isAdditive = blending === 'additive'
    material.emissiveStrength = emissive
    this.#exposure.value = material.isAdditive ? this.#dimming : 1
    return !material.isAdditive
  }

  /** Without the fade. `isPlain` is 1 if the drawing's size is its default. */
  colorOf(particle: Particle, params: Shaders<typeof colorParams>, isPlain: Node<'float'> = float(0)): Node<'vec4'> {
    const { color } = params
    const tint = tintOf(particle, color, this.#hasColors)
    const exposure = mix(1, this.#exposure, color.isDefault.mul(isPlain))
    return vec4(tint, params.opacity.mul(particle.opacity).mul(exposure)).toVar()
  }

  fadedColorOf(particle: Particle, params: Shaders<typeof colorParams>, isPlain: Node<'float'>): Node<'vec4'> {
    return this.colorOf(particle, params, isPlain)
      .mul(vec4(1, 1, 1, fadeOf(particle, params.fade)))
      .toVar()
  }
}
