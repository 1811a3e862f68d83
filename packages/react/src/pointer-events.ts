// The chunk behind `pickRadius`. Fiber's raycast cannot wait for the GPU, so particles listen to the same element by themselves.
import { type RootState, useStore, useThree } from '@react-three/fiber'
import { use, useEffect, useLayoutEffect, useRef } from 'react'
import type { ParticleSimulation, Picked } from 'r3f-compute/core'
import { CallbackGuard, componentLabel, invalid } from '../../core/src/internal.js'
import { SimulationContext } from './context.js'
import type { ParticleEvent, ParticlePointerProps } from './pointer-props.js'

type Handler = Exclude<keyof ParticlePointerProps, 'pickRadius' | 'onPointerMissed'>

const PRESSES = {
  click: 'onClick',
  dblclick: 'onDoubleClick',
  contextmenu: 'onContextMenu',
  pointerdown: 'onPointerDown',
  pointerup: 'onPointerUp',
} as const
const HOVER = ['onPointerMove', 'onPointerOver', 'onPointerOut', 'onPointerEnter', 'onPointerLeave'] as const
/** As in fiber, a click that has moved by more pixels is a drag, and no miss. */
const MAX_CLICK_DELTA = 2

const isSame = (a: Picked | null, b: Picked | null): boolean => a?.id === b?.id && a?.instance === b?.instance

/** What fiber's event has besides the hit, as it is now. `null` if the event is outside the view. */
function viewOf(state: RootState, native: MouseEvent, pressed: MouseEvent | undefined) {
  const { raycaster, pointer, camera, events, previousRoot } = state
  // As in fiber, a view says that the event is its own by setting the camera.
  Object.assign(raycaster, { camera: undefined })
  if (events.enabled) events.compute?.(native, state, previousRoot?.getState())
  if (!raycaster.camera) return null
  const copied: Record<string, unknown> = {}
  for (const key in native) if (typeof Reflect.get(native, key) !== 'function') copied[key] = Reflect.get(native, key)
  const delta =
    native.type.startsWith('pointer') || !pressed
      ? 0
      : Math.round(Math.hypot(native.clientX - pressed.clientX, native.clientY - pressed.clientY))
  return { ...copied, nativeEvent: native, camera, delta, pointer: pointer.clone(), ray: raycaster.ray.clone() }
}

type View = NonNullable<ReturnType<typeof viewOf>>

function listen(
  source: EventTarget,
  simulation: ParticleSimulation,
  getState: () => RootState,
  getProps: () => ParticlePointerProps,
  report: (error: unknown) => void,
): () => void {
  const [controller, { object }] = [new AbortController(), simulation]
  const guard = new CallbackGuard(() => componentLabel(simulation.type, object.name), report)
  let hovered: { picked: Picked; view: View } | null = null
  let pressed: MouseEvent | undefined
  /** The pointers that are down. */
  const down = new Set<number>()
  /** The particle that each pointer has been captured by. */
  const captures = new Map<number, Picked>()
  /** The move that waits while another is being picked. Only the last counts. */
  let waiting: { view: View | null } | undefined
  /** Events are told in their order. */
  let told: Promise<unknown> = Promise.resolve()

  const targetFor = (picked: Picked) => ({
    hasPointerCapture: (pointerId: number) => isSame(picked, captures.get(pointerId) ?? null),
    setPointerCapture(pointerId: number) {
      captures.set(pointerId, picked)
      // It may have been lifted since, and then its `pointerup` is still to be told.
      if (down.has(pointerId)) (source as Partial<Element>).setPointerCapture?.(pointerId)
    },
    releasePointerCapture: (pointerId: number) => void captures.delete(pointerId),
  })
  const capturing = (view: View | null): Picked | undefined =>
    captures.get((view?.nativeEvent as PointerEvent)?.pointerId)
  const tell = (name: Handler, picked: Picked, view: View): void => {
    const [{ id, position, distance, instance }, target] = [picked, targetFor(picked)]
    const hit = { object, eventObject: object, point: position, distance, particleId: id, instance }
    const own = { target, currentTarget: target, intersections: [hit], stopped: false, stopPropagation() {} }
    guard.call(name, () => getProps()[name]?.({ ...view, ...hit, ...own } as object as ParticleEvent))
  }
  const pick = (view: View | null): Promise<Picked | null> | null =>
    view && simulation.pick(view.ray, { radius: getProps().pickRadius })
  const hover = (picked: Picked | null, view: View | null): void => {
    const before = hovered
    hovered = picked && { picked, view: view! }
    if (!isSame(picked, before?.picked ?? null)) {
      if (before)
        for (const name of ['onPointerOut', 'onPointerLeave'] as const) tell(name, before.picked, view ?? before.view)
      if (picked) for (const name of ['onPointerOver', 'onPointerEnter'] as const) tell(name, picked, view!)
    }
    if (picked) tell('onPointerMove', picked, view!)
  }
  const inTurn = (work: () => Promise<void>): void => {
    told = told.then(work).catch((error: unknown) => {
      // A failed compile has been reported already.
      if (error !== simulation.store.getState().error) report(error)
    })
  }
  const move = (view: View | null): void => {
    if (waiting) return void (waiting.view = view)
    const own = (waiting = { view })
    inTurn(async () => {
      if (waiting === own) waiting = undefined
      const picked = capturing(own.view) ?? (await pick(own.view))
      if (!controller.signal.aborted) hover(picked, own.view)
    })
  }
  const on = (type: string, react: (event: PointerEvent) => void): void =>
    source.addEventListener(type, react as EventListener, { passive: true, signal: controller.signal })

  const press = (name: Handler, native: MouseEvent): void => {
    const mayMiss = !native.type.startsWith('pointer') && getProps().onPointerMissed
    if (!getProps()[name] && !mayMiss) return
    const view = viewOf(getState(), native, pressed)
    const missesChildren =
      mayMiss && view && view.delta <= MAX_CLICK_DELTA && getState().raycaster.intersectObject(object).length === 0
    // It is picked now, where the user saw it.
    const picking = Promise.allSettled([pick(view)])
    // A move after the press must not join one before it.
    waiting = undefined
    inTurn(async () => {
      const [result] = await picking
      if (result.status === 'rejected') throw result.reason
      if (controller.signal.aborted) return
      const picked = capturing(view) ?? result.value
      if (picked) tell(name, picked, view!)
      else if (missesChildren) guard.call('onPointerMissed', () => getProps().onPointerMissed?.(native))
    })
  }

  on('pointerdown', (native) => down.add((pressed = native).pointerId))
  on('pointermove', (native) => HOVER.some((name) => getProps()[name]) && move(viewOf(getState(), native, pressed)))
  for (const [type, name] of Object.entries(PRESSES)) on(type, (native) => press(name, native))
  for (const type of ['pointerup', 'pointercancel'])
    on(type, ({ pointerId }) => {
      down.delete(pointerId)
      inTurn(async () => void captures.delete(pointerId))
    })
  for (const type of ['pointerleave', 'pointercancel']) on(type, () => move(null))
  return () => controller.abort()
}

export default function PointerEvents(props: ParticlePointerProps): null {
  const [{ simulation, report }, store] = [use(SimulationContext)!, useStore()]
  const source = useThree((state) => state.events.connected as EventTarget | undefined)
  const latest = useRef(props)
  useLayoutEffect(() => void (latest.current = props))
  const { pickRadius } = props
  const isSound = typeof pickRadius === 'number' && pickRadius >= 0 && pickRadius < Infinity
  useEffect(() => {
    const label = componentLabel(simulation.type, simulation.object.name)
    if (!isSound) report(invalid(label, 'pickRadius', 'a finite number ≥ 0', pickRadius))
  }, [isSound, pickRadius, simulation, report])
  useEffect(() => {
    if (!source || !isSound) return undefined
    return listen(source, simulation as object as ParticleSimulation, store.getState, () => latest.current, report)
  }, [source, isSound, simulation, store, report])
  return null
}
