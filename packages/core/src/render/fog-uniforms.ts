import { smoothstep } from 'three/tsl'
import { Color, Vector3 } from 'three/webgpu'
import type { Node, Scene } from 'three/webgpu'
import { inputUniform } from '../tsl/inputs.js'

/**
 * The scene's fog. three's own would paint each additive particle in the fog's color, and a cloud of them would add up
 * to a glare. Added light is only dimmed.
 */
export class FogUniforms {
  readonly color = inputUniform(new Color())
  /** Where linear fog starts, its inverse depth, and the density of exponential fog. */
  readonly #law = inputUniform(new Vector3())

  follow(fog: Scene['fog']): void {
    if (!fog) return void this.#law.value.setScalar(0)
    this.color.value.copy(fog.color)
    if ('density' in fog) this.#law.value.set(0, 0, fog.density)
    else this.#law.value.set(fog.near, 1 / (fog.far - fog.near || 1e-9), 0)
  }

  /** How much of the light from this distance gets through. */
  transmittance(distance: Node<'float'>): Node<'float'> {
    const law = this.#law
    return smoothstep(0, 1, distance.sub(law.x).mul(law.y)).oneMinus().mul(distance.mul(law.z).pow2().negate().exp())
  }
}
