import {
  cameraProjectionMatrix,
  float,
  Fn,
  If,
  mix,
  positionView,
  smoothstep,
  uint,
  uniform,
  varyingProperty,
  vec2,
  vec4,
  vertexIndex,
} from 'three/tsl'
import { Vector2 } from 'three/webgpu'
import type { Node, TextureNode } from 'three/webgpu'
import { Lens } from './lens.js'
import { aroundDisc, LEAST_RADIUS, ofSquare, ParticleMesh } from './particle-mesh.js'
import type { SceneDepth } from './scene-depth.js'

export interface Sprite {
  readonly center: Node<'vec3'>
  /** Zero draws nothing. */
  readonly diameter: Node<'float'>
  readonly color: Node<'vec4'>
  readonly softness: Node<'float'>
  readonly angle: Node<'float'>
  /** If it is not zero, the sprite points along it and is that much longer. */
  readonly streak: Node<'vec3'>
  /** Of the flipbook. Its fraction blends in the next. */
  readonly frame: Node<'float'>
}

/** Sprites that face the camera: a triangle around each disc, or two for each picture. */
export class SpriteMesh extends ParticleMesh {
  readonly frames = uniform(new Vector2(1, 1))
  /** Over this distance in front of an opaque object, sprites fade out. */
  readonly softDepth = uniform(0)
  readonly #hasMap = uniform(0, 'uint')
  readonly #count: number

  constructor(count: number, map: TextureNode, depth: SceneDepth | null, spriteAt: (index: Node<'uint'>) => Sprite) {
    super(count * 3)
    this.#count = count
    const { material } = this
    const color = varyingProperty('vec4', 'vSpriteColor')
    // The fragment's offset from the center, the radius, and the width of the edge, all in pixels.
    const shape = varyingProperty('vec4', 'vSpriteShape')
    // The frame, and the fog's clarity.
    const more = varyingProperty('vec2', 'vSpriteMore')

    material.placeNode = Fn(() => {
      const index = vertexIndex.div(uint(3)).shiftRight(this.#hasMap).toVar()
      const corner = vertexIndex.sub(index.mul(uint(3)).shiftLeft(this.#hasMap)).toVar()
      const sprite = spriteAt(index)
      const lens = new Lens(sprite.center)
      const radius = lens.radiusOf(sprite.diameter)
      const drawn = radius.max(LEAST_RADIUS).toVar()
      // A disc has half a pixel of antialiasing around it.
      const outline = mix(
        aroundDisc(corner).mul(drawn.add(0.5)),
        ofSquare(corner).mul(2).sub(1).mul(drawn),
        float(this.#hasMap),
      )
      const offset = outline.mul(float(radius.greaterThan(0))).toVar()
      color.assign(vec4(sprite.color.rgb, sprite.color.a.min(1).mul(radius.div(drawn).pow2())))
      shape.assign(vec4(offset, drawn, drawn.mul(sprite.softness).max(1)))
      more.assign(vec2(sprite.frame, material.haze.clarity(lens.view.z.negate())))

      const streak = lens.flatten(sprite.streak)
      const length = streak.length().toVar()
      const up = mix(
        vec2(sprite.angle.sin().negate(), sprite.angle.cos()),
        streak.div(length.max(1e-9)),
        float(length.greaterThan(1e-3)),
      ).toVar()
      const along = offset.y.mul(length.div(drawn).mul(0.5).add(1))
      return lens.beside(vec2(up.y, up.x.negate()).mul(offset.x).add(up.mul(along)))
    })()

    material.colorNode = Fn(() => {
      const ink = vec4(1, 1, 1, smoothstep(0, 1, shape.z.add(0.5).sub(shape.xy.length()).div(shape.w))).toVar()
      If(this.#hasMap.greaterThan(uint(0)), () => void ink.assign(this.#flip(map, shape.xy.div(shape.z), more.x)))
      if (depth) {
        const clip = cameraProjectionMatrix.mul(vec4(positionView, 1)).toVar()
        const gap = depth.at(clip.xy.div(clip.w)).add(positionView.z)
        ink.a.mulAssign(smoothstep(0, 1, gap.div(this.softDepth.max(1e-9))).max(float(this.softDepth.equal(0))))
      }
      return material.hazed(color.mul(ink).toVar(), more.y)
    })()
  }

  get verticesEach(): number {
    return 3 << this.#hasMap.value
  }

  useMap(hasMap: boolean): void {
    this.#hasMap.value = Number(hasMap)
    this.geometry.setDrawRange(0, this.#count * this.verticesEach)
  }

  /** Frames run in rows from the top left. `offset` is from −1 to 1. */
  #flip(map: TextureNode, offset: Node<'vec2'>, frame: Node<'float'>): Node<'vec4'> {
    const { frames } = this
    const inFrame = offset.mul(0.5).add(0.5).clamp(0.002, 0.998).toVar()
    // A varying that is the same at every corner may still arrive a little low.
    const whole = frame.add(1e-3).floor().toVar()
    const sample = (nth: Node<'float'>): Node<'vec4'> => {
      const row = nth.add(0.5).div(frames.x).floor().toVar()
      const cell = vec2(nth.sub(row.mul(frames.x)), frames.y.sub(1).sub(row.mod(frames.y)))
      return map.sample(cell.add(inFrame).div(frames))
    }
    return mix(sample(whole), sample(whole.add(1)), frame.sub(whole).max(0))
  }
}
