import { uniform } from 'three/tsl'
import { type Node, type Object3D, Plane, type Ray, Raycaster, Vector2, Vector3 } from 'three/webgpu'
import { viewRectOf } from '../render/view-rect.js'
import { nullOr } from '../validation/parse.js'
import { type Param, type ParamInfo, withInputs } from './param.js'

export interface PointerNode {
  /** In the module's own space. */
  readonly point: Node<'vec3'>
  /** 1 while the pointer is over the canvas, and otherwise 0. */
  readonly presence: Node<'float'>
  /** The same where it meets the module's own XY plane. */
  readonly flatPoint: Node<'vec3'>
  /** How fast each of the two moves. */
  readonly velocity: Node<'vec3'>
  readonly flatVelocity: Node<'vec3'>
  readonly isPressed: Node<'bool'>
}

/** The last place of a mouse, pen or finger in the window. It listens before any overlay can stop an event. */
function listen(target: EventTarget, changed: (place: Vector2 | null, isPressed: boolean) => void): AbortController {
  const controller = new AbortController()
  const on = <Type extends keyof WindowEventMap>(type: Type, react: (event: WindowEventMap[Type]) => void): void =>
    target.addEventListener(type, react as EventListener, { capture: true, passive: true, signal: controller.signal })
  const moveTo = (at?: { clientX: number; clientY: number; buttons?: number }): void =>
    changed(at ? new Vector2(at.clientX, at.clientY) : null, at?.buttons !== 0)

  for (const type of ['pointermove', 'pointerdown'] as const) on(type, moveTo)
  // A finger that scrolls the page sends no more pointer events.
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const)
    on(type, ({ touches }) => moveTo(touches[0]))
  on('pointerup', (event) => moveTo(event.pointerType === 'touch' ? undefined : event))
  on('pointerout', ({ pointerType, relatedTarget }) => {
    const hasLeft = !relatedTarget || (target instanceof Element && !target.contains(relatedTarget as Element))
    if (pointerType !== 'touch' && hasLeft) moveTo()
  })
  return controller
}

/** Events come at their own pace, so a velocity is smoothed over this many seconds. */
const SMOOTHING = 0.04

/** A point under the pointer, and its velocity. */
class Track {
  readonly point = uniform(new Vector3())
  readonly velocity = uniform(new Vector3())

  /** To where a ray meets a plane, which may lie behind an orthographic camera. `seconds` is 0 at the start of a stroke. */
  move(ray: Ray, plane: Plane, object: Object3D, seconds: number): boolean {
    const next = object.worldToLocal(
      ray.at(-plane.distanceToPoint(ray.origin) / plane.normal.dot(ray.direction), new Vector3()),
    )
    if (!Number.isFinite(Math.fround(next.lengthSq()))) return false
    if (seconds > 0)
      this.velocity.value.lerp(
        next.clone().sub(this.point.value).divideScalar(seconds),
        1 - Math.exp(-seconds / SMOOTHING),
      )
    else this.velocity.value.setScalar(0)
    this.point.value.copy(next)
    return true
  }
}

/** The point under the pointer, on the plane through a module that faces the camera. Its value is where to listen. */
export function pointerParam(info: ParamInfo): Param<EventTarget | null, EventTarget | null, PointerNode> {
  return {
    ...info,
    kind: 'object',
    default: null,
    parse: nullOr((input) => input instanceof EventTarget, 'an element or null'),
    bind() {
      const [facing, flat, presence, pressed] = [new Track(), new Track(), uniform(0), uniform(0)]
      let lastTime = 0
      const [raycaster, plane] = [new Raycaster(), new Plane()]
      let element: EventTarget | null = null
      let listening: AbortController | null = null
      let place: Vector2 | null = null
      const stop = (): void => {
        listening?.abort()
        listening = place = null
      }
      return withInputs<EventTarget | null, PointerNode>(
        () => [facing.point, facing.velocity, flat.point, flat.velocity, presence, pressed],
        {
          uniform: facing.point,
          variant: null,
          set(value) {
            if (value !== element) stop()
            element = value
          },
          follow(viewer, object) {
            const source = element ?? viewer.canvas.ownerDocument?.defaultView
            if (source) {
              listening ??= listen(source, (now, isPressed) => {
                place = now
                pressed.value = Number(isPressed)
                viewer.invalidate()
              })
            }
            const seconds = (presence.value * Math.max(1, performance.now() - lastTime)) / 1000
            lastTime = performance.now()
            presence.value = 0
            const camera = viewer.camera()
            if (!camera || !source) return
            // Read each frame, because a scroll moves the canvas under a pointer that stands still.
            const { left, top, width, height } = viewRectOf(viewer.canvas, object, camera)
            if (!place) return
            const onCanvas = new Vector2((2 * (place.x - left)) / width - 1, 1 - (2 * (place.y - top)) / height)
            if (!(Math.abs(onCanvas.x) <= 1 && Math.abs(onCanvas.y) <= 1)) return
            raycaster.setFromCamera(onCanvas, camera)
            const center = object.getWorldPosition(new Vector3())
            plane.setFromNormalAndCoplanarPoint(camera.getWorldDirection(plane.normal), center)
            presence.value = Number(facing.move(raycaster.ray, plane, object, seconds))
            plane.setFromNormalAndCoplanarPoint(object.getWorldDirection(plane.normal), center)
            flat.move(raycaster.ray, plane, object, seconds)
          },
          read: ({ instance }) => ({
            point: instance?.pointOf(facing.point) ?? facing.point,
            velocity: facing.velocity,
            flatPoint: instance?.pointOf(flat.point) ?? flat.point,
            flatVelocity: flat.velocity,
            presence,
            isPressed: pressed.greaterThan(0),
          }),
          dispose: stop,
        },
      )
    },
  }
}
