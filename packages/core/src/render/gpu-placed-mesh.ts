import {
  Box3,
  BufferGeometry,
  type JSONMeta,
  type Material,
  Mesh,
  type MeshJSON,
  Object3D,
  Sphere,
  Vector3,
} from 'three/webgpu'

/** A mesh whose vertices only the GPU can place. To three's tools that walk a scene, it is empty. */
export class GpuPlacedMesh<Geometry extends BufferGeometry, Look extends Material | Material[]> extends Mesh<
  Geometry,
  Look
> {
  constructor(geometry: Geometry, material: Look) {
    super(geometry, material)
    // The sphere just places the mesh among other transparent objects.
    Object.assign(geometry, { boundingSphere: new Sphere(new Vector3(), Infinity), boundingBox: new Box3() })
    this.frustumCulled = false
  }

  override raycast(): void {}

  override getVertexPosition(_index: number, target: Vector3): Vector3 {
    return target.setScalar(0)
  }

  override clone(): this {
    return new Object3D() as this
  }

  override toJSON(meta?: JSONMeta): MeshJSON {
    return new Object3D().toJSON(meta) as MeshJSON
  }
}
