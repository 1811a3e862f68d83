import { cameraWorldMatrix, mrt, output, overrideNode, positionView, positionWorld, vec4 } from 'three/tsl'
import { type Node, type NodeBuilder, NodeMaterial } from 'three/webgpu'
import { typed } from '../../tsl/dynamic.js'
import type { Blended } from '../blend-inputs.js'

/** A fog that is made of nodes, without its own light in what is added. */
function setupFog({ scene, material }: NodeBuilder, color: Node): Node {
  const fogNode = scene?.fogNode
  if (!fogNode) return color
  const through = (plain: Node): Node<'vec4'> => {
    output.assign(plain)
    // The mesh has no position attribute to work this out from.
    const inWorld = cameraWorldMatrix.mul(vec4(positionView, 1)).xyz
    return vec4(typed<'vec4'>(overrideNode(positionWorld, inWorld, fogNode).isolate())).toVar()
  }
  return through(color).sub(through(vec4(0)).mul((material as Blended).blend!.adds))
}

/** Gives a particle material what only `WebGPURenderer` has: fog nodes, and an emissive output. */
export function setupParticles(builder: NodeBuilder, setup: () => void): void {
  const material = builder.material as NodeMaterial
  const [{ emits }, outputs, { mrtNode }] = [(material as Blended).blend!, builder.renderer.getMRT(), material]
  material.setupFog = setupFog
  if (outputs?.has('emissive')) {
    // Without blending, each fragment would wipe the light of those before it.
    outputs.blendModes.emissive ??= outputs.blendModes.output!
    material.mrtNode ??= mrt({ emissive: vec4(output.rgb.mul(emits), output.a) })
  }
  setup()
  material.mrtNode = mrtNode
}
