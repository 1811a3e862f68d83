// The chunk behind a sprite's `map`.
import { float, mix, select, uint, varyingProperty, vec2, vec4 } from 'three/tsl'
import { type Node, TextureNode, Vector2 } from 'three/webgpu'
import {
  type AgeRate,
  type Appearance,
  GPU_INFINITY,
  inputUniform,
  type ParticleMaterial,
  pcgHash,
  unitFloat,
} from '../../authoring.js'
import { quadCorner } from './corners.js'
import type { SpriteShape, SpriteVertex } from './sprite-mesh.js'

interface FlipbookParams {
  readonly frames: Node<'vec2'>
  readonly frameRate: AgeRate
  readonly frameBlend: Node<'bool'>
}

type Seen = Pick<Appearance, 'particle' | 'exactAge'> & { readonly params: FlipbookParams }

/** Two triangles that show a picture, or a frame of a flipbook. */
export class SpritePicture implements SpriteShape<Seen> {
  readonly vertices = 6
  readonly #map: TextureNode
  readonly #frames = inputUniform(new Vector2(1, 1))
  readonly #playsOnce = inputUniform(1)
  readonly #color = varyingProperty('vec4', 'vSpriteColor')
  /** The offset from −1 to 1, the frame, and the fog's transmittance. */
  readonly #picture = varyingProperty('vec4', 'vSpritePicture')

  constructor(map: TextureNode) {
    this.#map = map
  }

  update({ frames, frameRate }: { frames: readonly number[]; frameRate: number | null }): void {
    this.#frames.value.fromArray(frames)
    this.#playsOnce.value = Number(frameRate === null)
  }

  outline(corner: Node<'uint'>, radius: Node<'float'>): Node<'vec2'> {
    return quadCorner(corner).mul(2).sub(1).mul(radius)
  }

  send({ color, offset, radius, transmittance, seen }: SpriteVertex<Seen>): void {
    this.#color.assign(color)
    this.#picture.assign(vec4(offset.div(radius), this.#frameOf(seen), transmittance))
  }

  shade(material: ParticleMaterial): Node<'vec4'> {
    const { xy, z, w } = this.#picture
    return material.applyFog(this.#color.mul(this.#flip(xy, z)).toVar(), w)
  }

  /** Its fraction blends in the next. */
  #frameOf({ particle, params, exactAge }: Seen): Node<'float'> {
    const length = params.frames.x.mul(params.frames.y).toVar()
    const random = unitFloat(pcgHash(uint(particle.randomKey)))
      .mul(length)
      .floor()
      .toVar()
    const overLife = select(
      particle.lifetime.lessThan(GPU_INFINITY),
      particle.age.div(particle.lifetime).mul(length).min(length.sub(1)),
      random,
    )
    const looping = params.frameRate
      .phaseAt(exactAge(), length)
      .add(random.mul(float(params.frameRate.equal(0))))
      .mod(length)
    const frame = mix(looping, overLife, this.#playsOnce).toVar()
    return mix(frame.floor(), frame, float(params.frameBlend))
  }

  /** Frames run in rows from the top left. */
  #flip(offset: Node<'vec2'>, frame: Node<'float'>): Node<'vec4'> {
    const frames = this.#frames
    const inFrame = offset.mul(0.5).add(0.5).clamp(0.002, 0.998).toVar()
    // A varying that is the same at every corner may still arrive a little low.
    const whole = frame.add(1e-3).floor().toVar()
    const sample = (nth: Node<'float'>): Node<'vec4'> => {
      const row = nth.add(0.5).div(frames.x).floor().toVar()
      const cell = vec2(nth.sub(row.mul(frames.x)), frames.y.sub(1).sub(row.mod(frames.y)))
      return this.#map.sample(cell.add(inFrame).div(frames))
    }
    return mix(sample(whole), sample(whole.add(1)), frame.sub(whole).max(0))
  }
}
