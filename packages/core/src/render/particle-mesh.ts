import type { WebGLRenderer } from 'three'
import { mix, vec3, vec4 } from 'three/tsl'
import {
  BufferGeometry,
  type Camera,
  DoubleSide,
  type Material,
  type Node,
  type NodeBuilder,
  NodeMaterial,
  type Scene,
} from 'three/webgpu'
import { gpuContextOf } from '../gpu/context.js'
import { isClassic, type Renderer } from '../gpu/renderer.js'
import { Blending } from './blending.js'
import { FogUniforms } from './fog-uniforms.js'
import { GpuPlacedMesh } from './gpu-placed-mesh.js'

/** Firefox drops a WebGL draw of more vertices than this. It is a whole number of triangles. */
const MAX_DRAW_VERTICES = 30_000_000

export class ParticleMaterial extends NodeMaterial {
  /** Whether it adds light, or covers what is behind it. */
  isAdditive = true
  /** How much of its color goes to an `emissive` output. By default all of added light does, and nothing else. */
  emissiveStrength: number | null = null
  /** @internal */
  readonly blend: Blending = new Blending(this)
  /** @internal */
  readonly fogUniforms = new FogUniforms()
  /** Each vertex's place in view space. */
  viewPositionNode: Node<'vec3'> = vec3(0)

  constructor() {
    super()
    // A mirrored parent turns the triangles over.
    Object.assign(this, { depthWrite: false, side: DoubleSide, forceSinglePass: true, fog: true })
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
    // The classic renderer fogs what covers. Otherwise only a fog that is made of nodes is left to three.
    this.fog = isClassic(builder.renderer) || Boolean(builder.scene?.fogNode)
    const setup = (): void => super.setup(builder)
    if (isClassic(builder.renderer)) setup()
    else gpuContextOf(builder.renderer as Renderer).setupParticles!(builder, setup)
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
export class ParticleMesh extends GpuPlacedMesh<BufferGeometry, Material | Material[]> {
  /** The same as `material`, which a split draw needs to be a list. */
  readonly particleMaterial = new ParticleMaterial()

  constructor(vertices: number) {
    super(new BufferGeometry(), [])
    this.material = this.particleMaterial
    this.geometry.setDrawRange(0, vertices)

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
    _camera: Camera,
    _geometry: unknown,
    material: Material,
  ): void {
    const { fogUniforms, blend, isAdditive, emissiveStrength } = this.particleMaterial
    fogUniforms.follow((isClassic(renderer) ? isAdditive : !scene.fogNode) ? scene.fog : null)
    blend.prepare(renderer, isAdditive, material)
    blend.emits.value = emissiveStrength ?? Number(isAdditive)
  }

  override dispose(): void {
    super.dispose()
    this.geometry.dispose()
    this.particleMaterial.dispose()
    // three's shared nodes keep the last material that they were used for, and its nodes would keep the whole simulation.
    Object.assign(this.particleMaterial, { viewPositionNode: vec3(0), colorNode: null, vertexNode: null })
  }
}
