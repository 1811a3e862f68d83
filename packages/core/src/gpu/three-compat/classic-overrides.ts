import { WebGLRenderer } from 'three'
import { type BufferGeometry, type Material, Mesh, type NodeMaterial, StandardNodeLibrary } from 'three/webgpu'
import { getOrCreate } from '../../validation/memo.js'
import type { Renderer } from '../renderer.js'
import { prepareDraw, sharedKeysOf } from './materials.js'

/** The node material that stands for any material, or `null` if it has none, as a `ShaderMaterial` does. */
export function nodeClassOf(material: Material): (new () => NodeMaterial) | null {
  if ('isNodeMaterial' in material) return material.constructor as new () => NodeMaterial
  return new StandardNodeLibrary().getMaterialNodeClass(material.type) as (new () => NodeMaterial) | null
}

/** A copy of a scene's override material that places vertices as a mesh's own does, or else that own one. */
function placedCopy(own: NodeMaterial, override: Material): NodeMaterial {
  const Class = nodeClassOf(override)
  if (!Class) return own
  // Its nodes alone would give it the program of the mesh's own material.
  const copy = Object.assign(new Class(), { defines: { OVERRIDE: true } })
  for (const each of [own, override]) each.addEventListener('dispose', () => copy.dispose())
  return copy
}

/** The classic renderer's override material knows no `positionNode`, so drawings get a node material in its place. */
export class ClassicOverrides {
  constructor(given: Renderer) {
    const renderer = given as WebGLRenderer
    const copies = new WeakMap<Material, WeakMap<Material, NodeMaterial>>()
    const draw = renderer.renderBufferDirect.bind(renderer)
    renderer.renderBufferDirect = (camera, scene, geometry, material, object, group) => {
      const mesh = object as Mesh<BufferGeometry, NodeMaterial>
      const own = mesh.material
      if (material !== scene?.overrideMaterial || !('isDrawing' in object) || !own.positionNode)
        return draw(camera, scene, geometry, material, object, group)
      const copy = getOrCreate(
        getOrCreate(copies, own, () => new WeakMap()),
        material,
        () => placedCopy(own, material),
      )
      if (copy !== own) {
        for (const key of sharedKeysOf(material))
          if (key !== 'defines') Reflect.set(copy, key, Reflect.get(material, key))
        copy.positionNode = own.positionNode
      }
      prepareDraw(renderer, mesh, copy, camera)
      draw(camera, scene, geometry, copy, object, group)
    }
  }
}
