import { float, Fn, If, mix, uint, vec2, vec4, vertexIndex } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { inputUniform, type ParticleMaterial, ParticleMesh, ScreenProjection } from '../../authoring.js'
import { discCorner, MIN_RADIUS } from './corners.js'
import type { Disc } from './disc.js'

export interface Sprite<Seen> {
  readonly center: Node<'vec3'>
  /** Zero draws nothing. */
  readonly diameter: Node<'float'>
  readonly color: Node<'vec4'>
  /** The particle, for its shape. */
  readonly seen: Seen
  /** Whether it may be turned although `turns` is 0, by a spin that has since been stopped. */
  readonly hasSpun: Node<'bool'>
  /** These are only asked for where they matter. If the streak is not zero, the sprite points along it and is that much longer. */
  angle(): Node<'float'>
  streak(): Node<'vec3'>
}

export interface SpriteVertex<Seen> {
  readonly material: ParticleMaterial
  readonly seen: Seen
  readonly corner: Node<'uint'>
  readonly color: Node<'vec4'>
  /** In pixels. */
  readonly offset: Node<'vec2'>
  readonly radius: Node<'float'>
  readonly transmittance: Node<'float'>
}

/** What a sprite's triangles show. */
export interface SpriteShape<Seen> {
  readonly vertices: number
  /** A corner's offset from the center, in pixels. */
  outline(corner: Node<'uint'>, radius: Node<'float'>): Node<'vec2'>
  /** Sets the varyings that `shade` reads. */
  send(vertex: SpriteVertex<Seen>): void
  shade(material: ParticleMaterial): Node<'vec4'>
}

/** A triangle around a disc. */
export function discShape(disc: Disc): SpriteShape<{ params: { softness: Node<'float'> } }> {
  return {
    vertices: 3,
    // A disc has half a pixel of antialiasing around it.
    outline: (corner, radius) => discCorner(corner).mul(radius.add(0.5)),
    send({ material, seen, corner, color, radius, transmittance }) {
      const [outer, edge] = [radius.add(0.5), radius.mul(seen.params.softness).max(1)]
      disc.send(material.applyFog(color, transmittance.toVar()).toVar(), discCorner(corner), outer.div(edge))
    },
    shade: () => disc.shade(),
  }
}

/** Sprites that face the camera. `fade` multiplies the opacity of each fragment. */
export class SpriteMesh<Seen> extends ParticleMesh {
  /** 0 promises that no sprite is being turned or stretched. */
  readonly turns = inputUniform(0)

  constructor(
    count: number,
    shape: SpriteShape<Seen>,
    fade: (() => Node<'float'>) | undefined,
    maxSide: Node<'float'>,
    spriteAt: (index: Node<'uint'>) => Sprite<Seen>,
  ) {
    const verticesEach = shape.vertices
    super(count * verticesEach)

    const { particleMaterial: material } = this

    material.viewPositionNode = Fn(() => {
      const index = vertexIndex.div(uint(verticesEach)).toVar()
      const corner = vertexIndex.sub(index.mul(uint(verticesEach))).toVar()
      const sprite = spriteAt(index)
      const screen = new ScreenProjection(sprite.center)
      const radius = screen.radiusOf(sprite.diameter).min(maxSide.mul(0.5)).toVar()
      const drawn = radius.max(MIN_RADIUS).toVar()
      const transmittance = material.transmittance(screen.view.z.negate())
      const dimmed = vec4(sprite.color.rgb, sprite.color.a.min(1).mul(radius.div(drawn).pow2())).toVar()
      const offset = shape
        .outline(corner, drawn)
        .mul(float(radius.greaterThan(0)))
        .toVar()
      shape.send({ material, seen: sprite.seen, corner, color: dimmed, offset, radius: drawn, transmittance })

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
      const result = shape.shade(material).toVar()
      if (fade) result.a.mulAssign(fade())
      return result
    })()
  }
}
