import type { WebGLRenderer } from 'three'
import { float, mix, uint, vec2, vec3, vec4 } from 'three/tsl'
import { BufferGeometry, DoubleSide, Mesh, NodeMaterial, Sphere, Vector3 } from 'three/webgpu'
import type { Camera, Node, NodeBuilder, Scene } from 'three/webgpu'
import { Blending } from './blending.js'
import { FogUniforms } from './fog-uniforms.js'

/** In pixels. Anything thinner could fall between pixels and flicker, so it is drawn this size and dimmed to match. */
export const MIN_RADIUS = 0.75

/** Firefox drops a WebGL draw of more vertices than this. It is a whole number of triangles. */
const MAX_DRAW_VERTICES = 30_000_000

export class ParticleMaterial extends NodeMaterial {
  readonly blend: Blending = new Blending(this)
  readonly fogUniforms = new FogUniforms()
  /** Each vertex's place in view space. */
  viewPositionNode: Node<'vec3'> = vec3(0)

  constructor() {
    super()
    // A mirrored parent turns the triangles over.
    Object.assign(this, { depthWrite: false, side: DoubleSide, forceSinglePass: true })
  }

  /** A color as it looks through the fog, which lets `transmittance` of it through. */
  applyFog(color: Node<'vec4'>, transmittance: Node<'float'>): Node<'vec4'> {
    const covering = vec4(mix(this.fogUniforms.color.rgb, color.rgb, transmittance), color.a)
    return mix(covering, vec4(color.rgb, color.a.mul(transmittance)), this.blend.adds)
  }

  override setup(builder: NodeBuilder): void {
    // Only a fog that is made of nodes is left to three.
    this.fog = Boolean(builder.scene?.fogNode)
    this.blend.wrapOutput(builder)
    super.setup(builder)
  }

  /** There is no position attribute to set up. */
  override setupPosition(): Node<'vec3'> {
    return vec3(0)
  }

  override setupPositionView(): Node<'vec3'> {
    return this.viewPositionNode
  }
}

/**
 * Triangles that are made from the vertex index alone. That needs no vertex buffer and no instancing, which some GPUs
 * do very slowly for so few vertices.
 */
export class ParticleMesh extends Mesh {
  /** The same as `material`, which a split draw needs to be a list. */
  readonly particleMaterial = new ParticleMaterial()
  /** Called before each draw. */
  prepare: (scene: Scene, camera: Camera) => void = () => {}

  constructor(vertices: number) {
    super(new BufferGeometry(), [])
    this.material = this.particleMaterial
    this.geometry.setDrawRange(0, vertices)
    // Only the GPU knows where the particles are. The sphere just places the mesh among other transparent objects.
    this.geometry.boundingSphere = new Sphere(new Vector3(), Infinity)
    this.frustumCulled = false
    // A scene's override material could not place its vertices.
    this.particleMaterial.allowOverride = false
  }

  /** Takes several draws where one would be too long. */
  splitDraws(): void {
    const { count } = this.geometry.drawRange
    if (count <= MAX_DRAW_VERTICES) return
    for (let first = 0; first < count; first += MAX_DRAW_VERTICES) this.geometry.addGroup(first, MAX_DRAW_VERTICES)
    this.material = [this.particleMaterial]
  }

  override onBeforeRender(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    this.particleMaterial.fogUniforms.follow(scene)
    this.prepare(scene, camera)
    this.particleMaterial.blend.prepare(renderer)
  }

  override raycast(): void {}

  override dispose(): void {
    super.dispose()
    this.geometry.dispose()
    this.particleMaterial.dispose()
    // three's shared nodes keep the last material that they were used for, and its nodes would keep the whole simulation.
    Object.assign(this.particleMaterial, { viewPositionNode: vec3(0), colorNode: null, vertexNode: null })
  }
}

/** Corner 0, 1 or 2 of the equilateral triangle around the unit circle. */
export function discCorner(corner: Node<'uint'>): Node<'vec2'> {
  const side = float(corner).sub(1).toVar()
  return vec2(side.mul(Math.sqrt(3)), side.abs().mul(-3).add(2))
}

/** Corner 0 to 5 of the two triangles of a square, as 0 or 1 along each axis. */
export function quadCorner(corner: Node<'uint'>): Node<'vec2'> {
  const bit = (pattern: number): Node<'float'> => float(uint(pattern).shiftRight(corner).bitAnd(uint(1)))
  return vec2(bit(0b110010), bit(0b101100))
}
