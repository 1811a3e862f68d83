import type { WebGLRenderer } from 'three'
import { mix, vec3, vec4 } from 'three/tsl'
import { BufferGeometry, DoubleSide, Mesh, NodeMaterial, Sphere, Vector3 } from 'three/webgpu'
import type { Material, Node, NodeBuilder, Scene } from 'three/webgpu'
import { Blending } from './blending.js'
import { FogUniforms } from './fog-uniforms.js'

/** Firefox drops a WebGL draw of more vertices than this. It is a whole number of triangles. */
const MAX_DRAW_VERTICES = 30_000_000

export class ParticleMaterial extends NodeMaterial {
  /** Whether it adds light, or covers what is behind it. */
  isAdditive = true
  /** @internal */
  readonly blend: Blending = new Blending(this)
  /** @internal */
  readonly fogUniforms = new FogUniforms()
  /** Each vertex's place in view space. */
  viewPositionNode: Node<'vec3'> = vec3(0)

  constructor() {
    super()
    // A mirrored parent turns the triangles over.
    Object.assign(this, { depthWrite: false, side: DoubleSide, forceSinglePass: true, fog: false })
  }

  /** How much of the light from a distance gets through the scene's fog. */
  transmittance(distance: Node<'float'>): Node<'float'> {
    return this.fogUniforms.transmittance(distance)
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

  /** Takes several draws where one would be too long. @internal */
  splitDraws(): void {
    const { count } = this.geometry.drawRange
    if (count <= MAX_DRAW_VERTICES) return
    this.geometry.clearGroups()
    for (let first = 0; first < count; first += MAX_DRAW_VERTICES) this.geometry.addGroup(first, MAX_DRAW_VERTICES)
    this.material = [this.material].flat()
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    _camera: unknown,
    _geometry: unknown,
    material: Material,
  ): void {
    this.particleMaterial.fogUniforms.follow(scene)

    this.particleMaterial.blend.prepare(renderer, this.particleMaterial.isAdditive, material)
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
