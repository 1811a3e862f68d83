import type { WebGLRenderer } from 'three'
import {
  bool,
  diffuseColor,
  Discard,
  float,
  Fn,
  instanceIndex,
  materialReference,
  normalLocal,
  positionLocal,
  tangentLocal,
  varyingProperty,
  vec4,
} from 'three/tsl'
import {
  BufferGeometry,
  type Camera,
  InstancedBufferGeometry,
  type Material,
  type MeshBasicNodeMaterial,
  type Node,
  NodeMaterial,
  type Scene,
  Vector3,
} from 'three/webgpu'
import { gpuContextOf } from '../gpu/context.js'
import { isClassic } from '../gpu/renderer.js'
import { ClassicOverrides, nodeClassOf } from '../gpu/three-compat/classic-overrides.js'
import { prepareDraw, sharedKeysOf } from '../gpu/three-compat/materials.js'
import { typed } from '../tsl/dynamic.js'
import { GpuPlacedMesh } from './gpu-placed-mesh.js'

/** Where one vertex is, in the simulation's space. */
export interface DeformedVertex {
  readonly position: Node<'vec3'>
  readonly normal: Node<'vec3'>
  readonly tangent?: Node<'vec3'>
  /** Multiplies the material's. */
  readonly color: Node<'vec4'>
  /** With it, a triangle is left out unless this holds for all of its corners. */
  readonly isThere?: Node<'bool'>
}

/** Copies of a geometry whose vertices the particles place. It draws with a copy of the material, which follows the original. */
export class DeformedMesh extends GpuPlacedMesh<InstancedBufferGeometry, NodeMaterial> {
  readonly #source: Material
  readonly #sharedKeys: readonly string[]
  /** Above 0 in a triangle that is left out. */
  readonly #gap: Node<'float'> | null
  #version = -1

  /** Whether a material can be used: any of three's mesh materials or a node material, but no `ShaderMaterial`. */
  static accepts(material: Material): boolean {
    return nodeClassOf(material) !== null
  }

  /** `deform` is given the copy's number and the vertex as the material leaves it. With `hasGaps` it says which are there. */
  constructor(
    count: number,
    shape: BufferGeometry,
    source: Material,
    deform: (copy: Node<'uint'>, vertex: Node<'vec3'>) => DeformedVertex,
    hasGaps = false,
  ) {
    super(new InstancedBufferGeometry(), new (nodeClassOf(source)!)())
    const { geometry, material } = this
    const { boundingSphere, boundingBox } = geometry
    BufferGeometry.prototype.copy.call(geometry, shape)
    if (!geometry.hasAttribute('normal')) geometry.computeVertexNormals()
    Object.assign(geometry, {
      instanceCount: count,
      morphAttributes: {},
      boundingSphere: boundingSphere!.set(new Vector3(), Infinity),
      boundingBox: boundingBox!.makeEmpty(),
    })
    this.#source = source
    this.#sharedKeys = sharedKeysOf(source).filter((key) => key !== 'positionNode' && key !== 'maskNode')
    const color = varyingProperty('vec4', 'vParticleColor')
    this.#gap = hasGaps ? varyingProperty('float', 'vParticleGap') : null
    material.positionNode = Fn(() => {
      const vertex = typed<'vec3'>((source as Partial<NodeMaterial>).positionNode ?? positionLocal).toVar()
      const { position, normal, tangent, color: own, isThere } = deform(instanceIndex, vertex)
      color.assign(own)
      normalLocal.assign(normal)
      if (tangent && geometry.hasAttribute('tangent')) tangentLocal.assign(tangent)
      if (isThere) this.#gap?.assign(float(isThere.not()))
      // three takes what only leads to the normal for dead code, unless the result seems to need it.
      return vec4(position, normalLocal.x).xyz
    })()
    const setupDiffuseColor = material.setupDiffuseColor.bind(material)
    material.setupDiffuseColor = (builder) => {
      setupDiffuseColor(builder)
      diffuseColor.mulAssign(material.transparent ? color : vec4(color.rgb, 1))
    }
    // Only the classic renderer asks for these. Without a color, it would look for one that a bare material does not have.
    this.customDepthMaterial = this.customDistanceMaterial = Object.assign(new NodeMaterial(), {
      positionNode: material.positionNode,
      colorNode: Fn(() => this.#cutOut())(),
      fog: false,
    })
    this.#follow()
  }

  override onBeforeRender(renderer: WebGLRenderer, scene: Scene): void {
    this.#follow()
    if (isClassic(renderer) && scene.overrideMaterial) gpuContextOf(renderer).service(ClassicOverrides)
  }

  override onBeforeShadow(renderer: WebGLRenderer, _scene: unknown, _camera: unknown, shadowCamera: Camera): void {
    if (isClassic(renderer)) prepareDraw(renderer, this, this.customDepthMaterial!, shadowCamera)
  }

  override dispose(): void {
    super.dispose()
    for (const each of [this.geometry, this.material, this.customDepthMaterial]) each?.dispose()
  }

  /** The renderer gives the shadow's material the maps and the `alphaTest` of the mesh's own. */
  #cutOut(): Node<'vec4'> {
    const { map, colorNode, opacityNode, alphaTestNode } = this.#source as Partial<MeshBasicNodeMaterial>
    const { maskNode } = this.material
    const color = colorNode ?? (map && materialReference('map', 'texture'))
    const alpha = (color ? vec4(typed<'vec4'>(color)).a : float(1)).mul(typed<'float'>(opacityNode ?? float(1)))
    if (maskNode) Discard(bool(typed<'bool'>(maskNode)).not())
    if (alphaTestNode) Discard(alpha.lessThanEqual(typed<'float'>(alphaTestNode)))
    return vec4(1, 1, 1, alpha)
  }

  #follow(): void {
    for (const key of this.#sharedKeys) Reflect.set(this.material, key, Reflect.get(this.#source, key))
    if (this.#version === this.#source.version) return
    const [{ maskNode }, isWhole] = [this.#source as Partial<NodeMaterial>, this.#gap?.abs().lessThan(1e-4)]
    this.material.maskNode = (maskNode && isWhole?.and(bool(typed<'bool'>(maskNode)))) ?? isWhole ?? maskNode ?? null
    this.material.needsUpdate = this.customDepthMaterial!.needsUpdate = true
    this.#version = this.#source.version
  }
}
