// What the drawings with a lit mesh have in common.
import { diffuseColor, normalView, vec3 } from 'three/tsl'
import { type Material, MeshStandardNodeMaterial, type MeshStandardNodeMaterialParameters } from 'three/webgpu'
import { DeformedMesh, param } from '../../authoring.js'
import { resourceParam } from './resource-param.js'

export const materialParam = /* @__PURE__ */ resourceParam<Material>(
  "one of three's mesh materials or a node material, but no ShaderMaterial",
  (input) => 'isMaterial' in input && DeformedMesh.accepts(input as Material),
  { description: "Its color is multiplied by the particle's." },
)

export const shadowsParam = /* @__PURE__ */ param.boolean(true, {
  perInstance: false,
  description: 'Casts and receives them, if the canvas has shadows.',
})

/** It shows its form in a scene without lights too. */
export function selfLitMaterial(options: MeshStandardNodeMaterialParameters): Material {
  const material = new MeshStandardNodeMaterial(options)
  material.emissiveNode = diffuseColor.rgb.mul(
    normalView
      .dot(vec3(-0.3, 0.8, 0.5))
      .mul(0.2)
      .add(0.26),
  )
  return material
}
