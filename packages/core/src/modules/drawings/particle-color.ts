// The color and the fading that the built-in drawings have in common.
import { float, mix, select, uniform, vec3, vec4 } from 'three/tsl'
import { Vector2 } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { GPU_INFINITY, isDefaultValue, param, UNPAINTED } from '../../authoring.js'
import type { Particle, Shaders, Values } from '../../authoring.js'

const PALETTE = { stops: ['#2a5cff', '#8a3dff', '#ff3d8b', '#ffa53d', '#fff0c2'], by: 'speed', range: [0, 3] } as const

export const colorParams = {
  color: param.gradient(PALETTE, {
    description: "Multiplies a particle's own color. The default palette is only for particles without one.",
  }),
  opacity: param.curve(1, { atLeast: 0, min: 0, max: 1, description: 'With additive blending, this is brightness.' }),
  fade: param.number(0.3, {
    atLeast: 0,
    atMost: 1,
    min: 0,
    max: 1,
    description: 'The last part of its life, over which a particle fades out.',
  }),
}

export const blendingParam = /* @__PURE__ */ param.choice('additive', ['additive', 'normal'], {
  description: 'Additive adds light; normal covers what is behind.',
})

/** 1, falling to 0 over the last `fade` of a particle's life. */
export function fadeOf({ age, lifetime }: Particle, fade: Node<'float'>): Node<'float'> {
  return select(lifetime.lessThan(GPU_INFINITY), age.div(lifetime).oneMinus(), float(1)).div(fade.max(1e-6)).clamp()
}

export class ParticleColor {
  /** Whether `color` applies to the particles that have no color of their own, and to those that have. */
  readonly #tints = uniform(new Vector2())
  readonly #exposure = uniform(1)
  readonly #dimming: number

  /** With a drawing's default look, more particles than `fullBrightness` are dimmed to give off the same light in all. */
  constructor(count: number, fullBrightness: number) {
    this.#dimming = Math.min(1, fullBrightness / count)
  }

  /** `isPlain` says that the drawing's other values are its defaults; `hasColors`, that it brings colors of its own. */
  update({ color }: Readonly<Values<typeof colorParams>>, { isPlain = false, hasColors = false }): void {
    const isChosen = !isDefaultValue(colorParams.color, color)
    this.#tints.value.set(Number(isChosen || !hasColors), Number(isChosen))
    this.#exposure.value = isPlain && !isChosen && !hasColors ? this.#dimming : 1
  }

  /** Without the fade. */
  colorOf(particle: Particle, params: Shaders<typeof colorParams>): Node<'vec4'> {
    const isPainted = particle.color.sub(UNPAINTED).abs().dot(vec3(1)).greaterThan(0)
    const tint = mix(vec3(1), params.color.toVar(), mix(this.#tints.x, this.#tints.y, float(isPainted)))
    return vec4(particle.color.mul(tint), params.opacity.mul(particle.opacity).mul(this.#exposure)).toVar()
  }

  fadedColorOf(particle: Particle, params: Shaders<typeof colorParams>): Node<'vec4'> {
    return this.colorOf(particle, params)
      .mul(vec4(1, 1, 1, fadeOf(particle, params.fade)))
      .toVar()
  }
}
