import {
  cameraProjectionMatrix,
  float,
  Fn,
  If,
  mix,
  positionView,
  smoothstep,
  uint,
  varyingProperty,
  vec2,
  vec4,
  vertexIndex,
} from 'three/tsl'
import { Vector2 } from 'three/webgpu'
import type { Node, TextureNode } from 'three/webgpu'
import { inputUniform, ParticleMesh, ScreenProjection } from '../../authoring.js'
import type { SceneDepth } from '../../authoring.js'
import { discCorner, MIN_RADIUS, quadCorner } from './corners.js'
import type { Disc } from './disc.js'

export interface Sprite {
  readonly center: Node<'vec3'>
  /** Zero draws nothing. */
  readonly diameter: Node<'float'>
  readonly color: Node<'vec4'>
  readonly softness: Node<'float'>
  /** Whether it may be turned although `turns` is 0, by a spin that has since been stopped. */
  readonly hasSpun: Node<'bool'>
  /** These are only asked for where they matter. If the streak is not zero, the sprite points along it and is that much longer. */
  angle(): Node<'float'>
  streak(): Node<'vec3'>
  /** Of the flipbook. Its fraction blends in the next. */
  frame(): Node<'float'>
}

/** Sprites that face the camera: a triangle around each disc, or two for each picture. */
export class SpriteMesh extends ParticleMesh {
  readonly verticesEach: number
  readonly frames = inputUniform(new Vector2(1, 1))
  /** Over this distance in front of an opaque object, sprites fade out. */
  readonly softDepth = inputUniform(0)
  /** 0 promises that no sprite is being turned or stretched. */
  readonly turns = inputUniform(0)

  constructor(
    count: number,
    map: TextureNode | null,
    disc: Disc,
    depth: SceneDepth | null,
    maxSide: Node<'float'>,
    spriteAt: (index: Node<'uint'>) => Sprite,
  ) {
    const verticesEach = map ? 6 : 3
    super(count * verticesEach)
    this.verticesEach = verticesEach
    const { particleMaterial: material } = this
    const color = varyingProperty('vec4', 'vSpriteColor')
    // The offset from −1 to 1, the frame, and the fog's transmittance.
    const picture = varyingProperty('vec4', 'vSpritePicture')

    material.viewPositionNode = Fn(() => {
      const index = vertexIndex.div(uint(verticesEach)).toVar()
      const corner = vertexIndex.sub(index.mul(uint(verticesEach))).toVar()
      const sprite = spriteAt(index)
      const screen = new ScreenProjection(sprite.center)
      const radius = screen.radiusOf(sprite.diameter).min(maxSide.mul(0.5)).toVar()
      const drawn = radius.max(MIN_RADIUS).toVar()
      const transmittance = material.transmittance(screen.view.z.negate())
      const dimmed = vec4(sprite.color.rgb, sprite.color.a.min(1).mul(radius.div(drawn).pow2())).toVar()
      // A disc has half a pixel of antialiasing around it.
      const outline = map ? quadCorner(corner).mul(2).sub(1).mul(drawn) : discCorner(corner).mul(drawn.add(0.5))
      const offset = outline.mul(float(radius.greaterThan(0))).toVar()
      if (map) {
        color.assign(dimmed)
        picture.assign(vec4(offset.div(drawn), sprite.frame(), transmittance))
      } else {
        const [outer, edge] = [drawn.add(0.5), drawn.mul(sprite.softness).max(1)]
        disc.send(material.applyFog(dimmed, transmittance.toVar()).toVar(), discCorner(corner), outer.div(edge))
      }

      If(this.turns.greaterThan(0).or(sprite.hasSpun), () => {
        const [angle, streak] = [sprite.angle().toVar(), screen.toPixels(sprite.streak())]
        const length = streak.length().toVar()
        const up = mix(
          vec2(angle.sin().negate(), angle.cos()),
          streak.div(length.max(1e-9)),
          float(length.greaterThan(1e-3)),
        ).toVar()
        const along = offset.y.mul(length.min(maxSide).div(drawn).mul(0.5).add(1))
        offset.assign(vec2(up.y, up.x.negate()).mul(offset.x).add(up.mul(along)))
      })
      return screen.offsetBy(offset)
    })()

    material.colorNode = Fn(() => {
      const result = map
        ? material.applyFog(color.mul(this.#flip(map, picture.xy, picture.z)).toVar(), picture.w).toVar()
        : disc.shade().toVar()
      if (depth) {
        const clip = cameraProjectionMatrix.mul(vec4(positionView, 1)).toVar()
        const gap = depth.at(clip.xy.div(clip.w)).add(positionView.z)
        result.a.mulAssign(smoothstep(0, 1, gap.div(this.softDepth.max(1e-9))).max(float(this.softDepth.equal(0))))
      }
      return result
    })()
  }

  /** Frames run in rows from the top left. */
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
