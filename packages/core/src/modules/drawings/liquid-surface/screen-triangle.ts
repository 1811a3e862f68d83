import { float, uint, varying, vec2, vec3, vec4, vertexIndex } from 'three/tsl'
import { NoBlending, type Node, NodeMaterial, DoubleSide } from 'three/webgpu'
import { ParticleMesh } from '../../../authoring.js'

/** The `vertexNode` of one triangle that covers the screen, and each fragment's point of the screen. */
export function screenTriangle(): { vertexNode: Node<'vec4'>; point: Node<'vec2'> } {
  const corner = vec2(float(vertexIndex.bitAnd(uint(1))), float(vertexIndex.shiftRight(uint(1))))
    .mul(4)
    .sub(1)
  return { vertexNode: vec4(corner, 0.5, 1), point: varying(corner) }
}

/** A mesh for an offscreen pass: it writes data, which no fog, tone mapping or clipping may touch. */
export function passMesh(vertices: number, nodes: Partial<NodeMaterial>): ParticleMesh {
  const mesh = new ParticleMesh(vertices)
  const material = Object.assign(new NodeMaterial(), {
    blending: NoBlending,
    side: DoubleSide,
    forceSinglePass: true,
    fog: false,
    depthTest: false,
    depthWrite: false,
    setupPosition: () => vec3(0),
    ...nodes,
  })
  mesh.particleMaterial.addEventListener('dispose', () => material.dispose())
  return Object.assign(mesh, { material, onBeforeRender() {} })
}
