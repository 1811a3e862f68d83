// Glass shows what was drawn before it, and three draws transparent things after it.
import type { WebGLRenderer } from 'three'
import { type BufferGeometry, type Layers, type Material, type Object3D, Vector3 } from 'three/webgpu'
import type { Renderer } from '../renderer.js'
import { intercept, requireInternal } from './internals.js'

/** Of a render list. */
interface Item {
  object: Object3D
  geometry: BufferGeometry | null
  material: Material
  z: number
}

const point = /* @__PURE__ */ new Vector3()

/** Whether a drawing's middle is behind or inside one of the glasses. */
function isSeenThrough(glasses: readonly Item[], { object, geometry, z }: Item): boolean {
  return (
    'isDrawing' in object &&
    glasses.some((glass) => {
      const shape = glass.geometry!
      if (!shape.boundingBox) shape.computeBoundingBox()
      point.copy(geometry?.boundingSphere?.center ?? object.position).applyMatrix4(object.matrixWorld)
      return z > glass.z || shape.boundingBox!.containsPoint(glass.object.worldToLocal(point))
    })
  )
}

const isGlass = ({ material }: Item): boolean => Reflect.get(material, 'transmission') > 0

/** On `WebGPURenderer`, such drawings go before the first glass. */
export class TransmissionOrder {
  constructor(renderer: Renderer) {
    intercept<[Item[]]>(renderer, '_renderTransparents', (draw, items) => {
      const first = items.findIndex(isGlass)
      if (first >= 0) {
        const [glasses, later] = [items.filter(isGlass), items.splice(first)]
        const seen = later.filter((item) => isSeenThrough(glasses, item))
        items.push(...new Set([...seen, ...later]))
      }
      draw()
    })
  }
}

/** The classic renderer draws the opaque list once more, into a target, for glass to show. They join it there alone. */
export function showThroughClassicGlass(renderer: WebGLRenderer, handler: object): void {
  intercept(handler, 'updateLights', (proceed) => {
    proceed()
    const stack = requireInternal(handler, 'renderStack')
    const { opaque, transparent, transmissive } = renderer.renderLists.get(
      stack.at(-1)!.sceneContext.scene,
      stack.length - 1,
    )
    const target = renderer.getRenderTarget()
    for (const item of transmissive.length > 0 ? transparent : []) {
      if (!isSeenThrough(transmissive, item)) continue
      const test = (layers: Layers): boolean => renderer.getRenderTarget() !== target && item.object.layers.test(layers)
      const object = Object.create(item.object, { layers: { value: { test } } }) as Object3D
      opaque.push({ ...item, object, groupOrder: Infinity })
    }
  })
}
