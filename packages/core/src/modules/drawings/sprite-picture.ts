// The chunk behind a sprite's `map`.
import { float, If, mix, select, uint, varyingProperty, vec2, vec3, vec4 } from 'three/tsl'
import { Matrix3, type Node, type Texture, TextureNode, Vector2, Vector4 } from 'three/webgpu'
import {
  type AgeRate,
  type Appearance,
  GPU_INFINITY,
  inputUniform,
  type ParticleMaterial,
  pcgHash,
  type RenderContext,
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

const UPSIDE_DOWN = new Matrix3(1, 0, 0, 0, -1, 1, 0, 0, 1)

/** Two triangles that show a picture, or a frame of a flipbook. */
export class SpritePicture implements SpriteShape<Seen> {
  readonly vertices = 6
  readonly #map: TextureNode
  readonly #frames = inputUniform(new Vector2(1, 1))
  readonly #toMap = inputUniform(new Matrix3())
  /** The texels of a frame along each side, the last mip level at which frames share none, and the last to use. */
  readonly #texels = inputUniform(new Vector4())
  readonly #playsOnce = inputUniform(1)
  readonly #color = varyingProperty('vec4', 'vSpriteColor')
  /** The offset from −1 to 1, the frame, and the fog's transmittance. */
  readonly #picture = varyingProperty('vec4', 'vSpritePicture')

  constructor(map: TextureNode, render: RenderContext) {
    this.#map = map
    render.beforeDraw(() => this.#follow(map.value))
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

  /** A texture's offset and repeat may change without a word. */
  #follow(map: Texture): void {
    if (map.matrixAutoUpdate) map.updateMatrix()
    const { x: columns, y: rows } = this.#frames.value
    const toMap = this.#toMap.value.copy(map.matrix)
    const isData = 'isDataTexture' in map || map.isRenderTargetTexture
    if (columns * rows > 1 && !map.flipY && !isData) toMap.premultiply(UPSIDE_DOWN)
    const [width, height] = [
      Math.abs(map.width * map.repeat.x) / columns || 1,
      Math.abs(map.height * map.repeat.y) / rows || 1,
    ]
    const hasMipmaps = map.generateMipmaps || map.mipmaps.length > 1
    let clean = 0
    while (hasMipmaps && width % 2 ** (clean + 1) === 0 && height % 2 ** (clean + 1) === 0) clean++
    const last = hasMipmaps ? Math.max(clean, Math.floor(Math.log2(Math.min(width, height) / 3))) : 0
    this.#texels.value.set(width, height, clean, last)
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
    const [texels, isSingle] = [this.#texels, frames.x.mul(frames.y).equal(1)]
    const place = offset.mul(0.5).add(0.5).toVar()
    const footprint = place.dFdx().mul(texels.xy).length().max(place.dFdy().mul(texels.xy).length())
    const level = footprint.max(1).log2().min(texels.w).toVar()
    // Filtering must not reach a texel that holds some of the next frame.
    const reach = level
      .ceil()
      .exp2()
      .mul(select(level.ceil().greaterThan(texels.z), float(1.5), 0.5))
    const inset = vec2(reach).div(texels.xy).min(0.5).toVar()
    const inFrame = place.clamp(inset, inset.oneMinus()).toVar()
    const toMap = (point: Node<'vec2'>): Node<'vec2'> => this.#toMap.mul(vec3(point, 1)).xy
    // A varying that is the same at every corner may still arrive a little low.
    const whole = frame.add(1e-3).floor().toVar()
    const sample = (nth: Node<'float'>): Node<'vec4'> => {
      const row = nth.add(0.5).div(frames.x).floor().toVar()
      const cell = vec2(nth.sub(row.mul(frames.x)), frames.y.sub(1).sub(row.mod(frames.y)))
      return this.#map.sample(toMap(cell.add(inFrame).div(frames))).level(level)
    }
    const color = vec4(0).toVar()
    If(isSingle, () => void color.assign(this.#map.sample(toMap(place.clamp(0.002, 0.998))))).Else(() => {
      color.assign(mix(sample(whole), sample(whole.add(1)), frame.sub(whole).max(0)))
    })
    return color
  }
}
