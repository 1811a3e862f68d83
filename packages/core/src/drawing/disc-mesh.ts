import {
  cameraProjectionMatrix,
  float,
  Fn,
  modelViewMatrix,
  select,
  smoothstep,
  uint,
  varyingProperty,
  vec2,
  vec3,
  vec4,
  vertexIndex,
  viewportSize,
} from 'three/tsl'
import { BufferGeometry, DoubleSide, Mesh, NodeMaterial, Sphere, Vector3 } from 'three/webgpu'
import type { Node, NodeBuilder } from 'three/webgpu'
import type { WebGLRenderer } from 'three'
import { Blending } from './blending.js'

export interface Disc {
  readonly center: Node<'vec3'>
  /** Zero draws nothing. */
  readonly diameter: Node<'float'>
  readonly color: Node<'vec4'>
  readonly softness: Node<'float'>
}

/** In pixels. A smaller disc could fall between pixels and flicker, so it is drawn this size and dimmed to match. */
const LEAST_RADIUS = 0.75

class DiscMaterial extends NodeMaterial {
  readonly mixing: Blending = new Blending(this)
  readonly #viewPosition: Node<'vec3'>

  constructor(discAt: (index: Node<'uint'>) => Disc) {
    super()
    // A mirrored parent turns the triangles over.
    Object.assign(this, { depthWrite: false, side: DoubleSide, forceSinglePass: true })

    const color = varyingProperty('vec4', 'vDiscColor')
    // The fragment's offset from the center, the radius, and the width of the edge, all in pixels.
    const shape = varyingProperty('vec4', 'vDiscShape')

    this.#viewPosition = Fn(() => {
      const index = vertexIndex.div(uint(3)).toVar()
      const corner = float(vertexIndex.sub(index.mul(uint(3))))
        .sub(1)
        .toVar()
      const disc = discAt(index)

      const center = modelViewMatrix.mul(vec4(disc.center, 1)).toVar()
      const depth = cameraProjectionMatrix.mul(center).w.max(1e-9)
      const pixelsPerUnit = cameraProjectionMatrix
        .mul(vec4(0, 1, 0, 0))
        .y.abs()
        .mul(viewportSize.y)
        .mul(0.5)
        .div(depth)
        .toVar()
      const scale = modelViewMatrix.mul(vec4(1, 0, 0, 0)).xyz.length()
      const radius = disc.diameter.mul(scale).mul(0.5).mul(pixelsPerUnit).toVar()
      const drawn = radius.max(LEAST_RADIUS).toVar()

      // The equilateral triangle around the disc and its half pixel of antialiasing.
      const reach = select(radius.greaterThan(0), drawn.add(0.5), 0)
      const offset = vec2(corner.mul(Math.sqrt(3)), corner.abs().mul(-3).add(2))
        .mul(reach)
        .toVar()
      color.assign(vec4(disc.color.rgb, disc.color.a.min(1).mul(radius.div(drawn).pow2())))
      shape.assign(vec4(offset, drawn, drawn.mul(disc.softness).max(1)))
      return center.xyz.add(vec3(offset.div(pixelsPerUnit), 0))
    })()

    const coverage = smoothstep(0, 1, shape.z.add(0.5).sub(shape.xy.length()).div(shape.w))
    this.colorNode = vec4(color.rgb, color.a.mul(coverage))
  }

  override setup(builder: NodeBuilder): void {
    this.mixing.wrapOutput(builder)
    super.setup(builder)
  }

  /** There is no position attribute to set up. */
  override setupPosition(): Node<'vec3'> {
    return vec3(0)
  }

  override setupPositionView(): Node<'vec3'> {
    return this.#viewPosition
  }
}

/**
 * Discs that face the camera: one triangle each, made from the vertex index alone. That needs no vertex buffer and
 * no instancing, which some GPUs do very slowly for so few vertices.
 */
export class DiscMesh extends Mesh<BufferGeometry, DiscMaterial> {
  constructor(count: number, discAt: (index: Node<'uint'>) => Disc) {
    super(new BufferGeometry(), new DiscMaterial(discAt))
    this.geometry.setDrawRange(0, count * 3)
    // Only the GPU knows where the particles are. The sphere just places the mesh among other transparent objects.
    this.geometry.boundingSphere = new Sphere(new Vector3(), Infinity)
    this.frustumCulled = false
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    this.material.mixing.prepare(renderer)
  }

  override raycast(): void {}

  override dispose(): void {
    super.dispose()
    this.geometry.dispose()
    this.material.dispose()
  }
}
