// Glass shows what was drawn before it, and three draws transparent things after it.
import { type BufferGeometry, type Material, type Object3D, Vector3 } from 'three/webgpu'

/** Of a render list. */
export interface RenderItem {
  object: DrawnObject
  geometry: BufferGeometry | null
  material: Material
  z: number
}

const point = /* @__PURE__ */ new Vector3()

/** Only drawings have the property. */
export type DrawnObject = Object3D & { isSeenThrough?: typeof isSeenThrough }

/** Whether a drawing's middle is behind or inside one of the glasses. */
export function isSeenThrough(glasses: readonly RenderItem[], { object, geometry, z }: RenderItem): boolean {
  return glasses.some((glass) => {
    const shape = glass.geometry!
    if (!shape.boundingBox) shape.computeBoundingBox()
    point.copy(geometry?.boundingSphere?.center ?? object.position).applyMatrix4(object.matrixWorld)
    return z > glass.z || shape.boundingBox!.containsPoint(glass.object.worldToLocal(point))
  })
}
