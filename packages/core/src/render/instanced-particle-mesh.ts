import type { WebGLRenderer } from 'three'
import {
  diffuseColor,
  Fn,
  instanceIndex,
  normalLocal,
  positionLocal,
  tangentLocal,
  varyingProperty,
  vec4,
} from 'three/tsl'
import {
  BufferGeometry,
  InstancedBufferGeometry,
  Mesh,
  NodeMaterial,
  Sphere,
  StandardNodeLibrary,
  Vector3,
} from 'three/webgpu'
import type { Camera, Material, Node } from 'three/webgpu'
import { isClassic } from '../gpu/renderer.js'
import { prepareShadow, sharedKeysOf } from '../gpu/three-compat/materials.js'
import { typed } from '../tsl/dynamic.js'

/** Where one instance is, and its color. */
export interface MeshInstance {
  readonly position: Node<'vec3'>
  /** A rotation. */
  readonly turn: Node<'mat3'>
  readonly scale: Node<'vec3'>
  readonly color: Node<'vec4'>
}

/** The node material that stands for any material, or `null` if it has none, as a `ShaderMaterial` does. */
function nodeClassOf(material: Material): (new () => NodeMaterial) | null {
  if ('isNodeMaterial' in material) return material.constructor as new () => NodeMaterial
  return new StandardNodeLibrary().getMaterialNodeClass(material.type) as (new () => NodeMaterial) | null
}

/** A geometry at each particle. It draws with a copy of the material, which follows the original. */
export class InstancedParticleMesh extends Mesh<InstancedBufferGeometry, NodeMaterial> {
  readonly #source: Material
  readonly #sharedKeys: readonly string[]
  #version = -1

  /** Whether a material can be used: any of three's mesh materials or a node material, but no `ShaderMaterial`. */
  static accepts(material: Material): boolean {
    return nodeClassOf(material) !== null
  }

  constructor(
    count: number,
    shape: BufferGeometry,
    source: Material,
    instanceAt: (index: Node<'uint'>) => MeshInstance,
  ) {
    super(new InstancedBufferGeometry(), new (nodeClassOf(source)!)())
    const { geometry, material } = this
    BufferGeometry.prototype.copy.call(geometry, shape)
    if (!geometry.hasAttribute('normal')) geometry.computeVertexNormals()
    Object.assign(geometry, {
      instanceCount: count,
      morphAttributes: {},
      boundingSphere: new Sphere(new Vector3(), Infinity),
    })
    this.frustumCulled = false
    this.#source = source
    this.#sharedKeys = sharedKeysOf(source).filter((key) => key !== 'positionNode')
    this.#follow()

    const color = varyingProperty('vec4', 'vParticleColor')
    material.positionNode = Fn(() => {
      const { position, turn, scale, color: own } = instanceAt(instanceIndex)
      const vertex = typed<'vec3'>((source as Partial<NodeMaterial>).positionNode ?? positionLocal).toVar()
      color.assign(own)
      normalLocal.assign(turn.mul(normalLocal.div(scale.max(1e-9))).normalize())
      if (geometry.hasAttribute('tangent')) tangentLocal.assign(turn.mul(tangentLocal))
      return turn.mul(vertex.mul(scale)).add(position)
    })()
    const setupDiffuseColor = material.setupDiffuseColor.bind(material)
    material.setupDiffuseColor = (builder) => {
      setupDiffuseColor(builder)
      diffuseColor.mulAssign(material.transparent ? color : vec4(color.rgb, 1))
    }
    // Only the classic renderer asks for these. Without a color, it would look for one that a bare material does not have.
    this.customDepthMaterial = this.customDistanceMaterial = Object.assign(new NodeMaterial(), {
      positionNode: material.positionNode,
      colorNode: vec4(1),
      fog: false,
    })
  }

  override onBeforeRender(): void {
    this.#follow()
  }

  override onBeforeShadow(renderer: WebGLRenderer, _scene: unknown, _camera: unknown, shadowCamera: Camera): void {
    if (isClassic(renderer)) prepareShadow(renderer, this, this.customDepthMaterial!, shadowCamera)
  }

  override raycast(): void {}

  override dispose(): void {
    super.dispose()
    for (const each of [this.geometry, this.material, this.customDepthMaterial]) each?.dispose()
  }

  #follow(): void {
    for (const key of this.#sharedKeys) Reflect.set(this.material, key, Reflect.get(this.#source, key))
    if (this.#version !== this.#source.version) this.material.needsUpdate = true
    this.#version = this.#source.version
  }
}
