import { type Camera, type Object3D, type Scene, Vector2, Vector4 } from 'three/webgpu'
import { isClassic } from '../gpu/renderer.js'
import { getOrCreate } from '../validation/memo.js'

/** Where each camera last drew, as parts of the canvas from its top left. */
const viewports = /* @__PURE__ */ new WeakMap<Camera, Vector4>()
const watchers = /* @__PURE__ */ new WeakSet<object>()

function watch(scene: Scene): void {
  if (watchers.has(Reflect.get(scene, 'onBeforeRender'))) return
  const before = scene.onBeforeRender.bind(scene)
  const note: Object3D['onBeforeRender'] = (...args) => {
    before(...args)
    const [renderer, , camera] = args
    const { x, y } = renderer.getSize(new Vector2())
    const part = renderer
      .getViewport(getOrCreate(viewports, camera, () => new Vector4()))
      .divide(new Vector4(x, y, x, y))
    if (isClassic(renderer)) part.y = 1 - part.y - part.w
  }
  watchers.add((scene.onBeforeRender = note))
}

export const sceneOf = (object: Object3D): Object3D => (object.parent ? sceneOf(object.parent) : object)

/**
 * The part of the window in which a camera shows an object: the canvas, or a view within it. Call it before the first
 * render too, so that it sees that one.
 */
export function viewRectOf(canvas: HTMLCanvasElement, object: Object3D, camera: Camera): DOMRect {
  watch(sceneOf(object) as Scene)
  const { left, top, width, height } = canvas.getBoundingClientRect()
  const { x, y, z, w } = viewports.get(camera) ?? new Vector4(0, 0, 1, 1)
  return new DOMRect(left + x * width, top + y * height, z * width, w * height)
}
