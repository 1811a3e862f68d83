import type { WebGLRenderer } from 'three'
import { EventDispatcher } from 'three/webgpu'
import type { Camera, Material, Mesh } from 'three/webgpu'
import { isClassic } from '../renderer.js'
import type { Renderer } from '../renderer.js'
import { requireBehavior, requireInternal } from './internals.js'
import { nodesHandlerOf } from './nodes-handler.js'

/** A material's identity, its listeners, and the records that the nodes handler keeps on it. */
const OWN_KEYS =
  /^(is[A-Z].*|on[A-Z].*|id|uuid|type|version|_listeners|_latestBuilder|prevObjectHash|uniformsGroups|customProgramCacheKey)$/

/** The properties that a copy of a material may take from the original. */
export function sharedKeysOf(material: Material): string[] {
  const canary = new EventDispatcher<{ dispose: object }>()
  canary.addEventListener('dispose', () => {})
  requireBehavior('_listeners', '_listeners' in canary)
  return Object.keys(material).filter((key) => !OWN_KEYS.test(key))
}

/** Gives a node material its camera in a draw for which the classic renderer omits that, such as a shadow's. */
export function prepareDraw(renderer: WebGLRenderer, mesh: Mesh, material: Material, camera: Camera): void {
  requireInternal(nodesHandlerOf(renderer), 'setObject')(mesh, material)
  material.onBeforeRender(renderer, null as never, camera, mesh.geometry, mesh, null as never)
}

/** The classic renderer only binds a material's textures again after another material or program has been used. */
export function forgetBoundMaterial(renderer: Renderer): void {
  if (isClassic(renderer)) renderer.state.useProgram(null as never)
}
