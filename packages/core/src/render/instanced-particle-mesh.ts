import { normalLocal, tangentLocal } from 'three/tsl'
import type { BufferGeometry, Material, Node } from 'three/webgpu'
import { DeformedMesh } from './deformed-mesh.js'

/** Where one instance is, and its color. */
export interface MeshInstance {
  readonly position: Node<'vec3'>
  /** A rotation. */
  readonly turn: Node<'mat3'>
  readonly scale: Node<'vec3'>
  readonly color: Node<'vec4'>
}

/** A geometry at each particle. */
export class InstancedParticleMesh extends DeformedMesh {
  constructor(
    count: number,
    shape: BufferGeometry,
    source: Material,
    instanceAt: (index: Node<'uint'>) => MeshInstance,
  ) {
    super(count, shape, source, (index, vertex) => {
      const { position, turn, scale, color } = instanceAt(index)
      return {
        position: turn.mul(vertex.mul(scale)).add(position),
        normal: turn.mul(normalLocal.div(scale.max(1e-9))).normalize(),
        tangent: turn.mul(tangentLocal),
        color,
      }
    })
  }
}
