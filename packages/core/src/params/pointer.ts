import { uniform } from 'three/tsl'
import { Plane, Raycaster, Vector2, Vector3 } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { Rejected } from '../errors.js'
import type { Param, ParamInfo } from './param.js'

export interface PointerNode {
  /** In the module's own space. */
  readonly point: Node<'vec3'>
  /** 1 while the pointer is over the canvas, and otherwise 0. */
  readonly presence: Node<'float'>
}

/** The last place of a mouse, pen or finger in the window. It listens before any overlay can stop an event. */
function listen(target: EventTarget, changed: (place: Vector2 | null) => void): AbortController {
  const controller = new AbortController()
  const on = <Type extends keyof WindowEventMap>(type: Type, react: (event: WindowEventMap[Type]) => void): void =>
    target.addEventListener(type, react as EventListener, { capture: true, passive: true, signal: controller.signal })
  const moveTo = (at?: { clientX: number; clientY: number }): void =>
    changed(at ? new Vector2(at.clientX, at.clientY) : null)

  for (const type of ['pointermove', 'pointerdown'] as const) on(type, moveTo)
  // A finger that scrolls the page sends no more pointer events.
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const)
    on(type, ({ touches }) => moveTo(touches[0]))
  on('pointerup', ({ pointerType }) => pointerType === 'touch' && moveTo())
  on('pointerout', ({ pointerType, relatedTarget }) => {
    const hasLeft = !relatedTarget || (target instanceof Element && !target.contains(relatedTarget as Element))
    if (pointerType !== 'touch' && hasLeft) moveTo()
  })
  return controller
}

/** The point under the pointer, on the plane through a module that faces the camera. Its value is where to listen. */
export function pointerEvents(info: ParamInfo): Param<EventTarget | null, EventTarget | null, PointerNode> {
  return {
    ...info,
    kind: 'object',
    default: null,
    parse(input) {
      if (input === null || input instanceof EventTarget) return input
      throw new Rejected('an element or null')
    },
    bind() {
      const [point, presence] = [uniform(new Vector3()), uniform(0)]
      const [raycaster, plane] = [new Raycaster(), new Plane()]
      let element: EventTarget | null = null
      let listening: AbortController | null = null
      let place: Vector2 | null = null
      const stop = (): void => {
        listening?.abort()
        listening = place = null
      }
      return {
        uniform: point,
        variant: null,
        set(value) {
          if (value !== element) stop()
          element = value
        },
        follow(viewer, object) {
          const source = element ?? viewer.canvas.ownerDocument?.defaultView
          if (source) {
            listening ??= listen(source, (now) => {
              place = now
              viewer.invalidate()
            })
          }
          presence.value = 0
          const camera = viewer.camera()
          if (!place || !camera) return

          // Read each frame, because a scroll moves the canvas under a pointer that stands still.
          const { left, top, width, height } = viewer.canvas.getBoundingClientRect()
          const onCanvas = new Vector2((2 * (place.x - left)) / width - 1, 1 - (2 * (place.y - top)) / height)
          if (!(Math.abs(onCanvas.x) <= 1 && Math.abs(onCanvas.y) <= 1)) return
          plane.setFromNormalAndCoplanarPoint(
            camera.getWorldDirection(plane.normal),
            object.getWorldPosition(point.value),
          )
          raycaster.setFromCamera(onCanvas, camera)
          const { origin, direction } = raycaster.ray
          // The plane may lie behind the start of an orthographic camera's ray.
          raycaster.ray.at(-plane.distanceToPoint(origin) / plane.normal.dot(direction), point.value)
          presence.value = Number(Number.isFinite(object.worldToLocal(point.value).lengthSq()))
          if (!presence.value) point.value.setScalar(0)
        },
        read: () => ({ point, presence }),
        dispose: stop,
      }
    },
  }
}
