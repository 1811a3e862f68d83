import * as Fiber from '@react-three/fiber'
import { useCallback, useLayoutEffect, useState } from 'react'
import { batchSteps } from 'r3f-compute/core'

/** Fiber 10 orders frame callbacks with a scheduler of named phases. */
export const IS_FIBER_10 = 'getScheduler' in Fiber

/** After the app's plain callbacks, and before any that renders. The cast is for fiber 9's types. */
const ORDER = (IS_FIBER_10 ? { before: 'render' } : Number.MIN_VALUE) as number

/** The step callbacks of each canvas. The first takes the frame for all, so that they share one submit. */
const callbacks = /* @__PURE__ */ new WeakMap<object, Set<{ callback(delta: number): void }>>()

/**
 * `useFrame` for the one moment that suits a simulation. Fiber 9 takes any positive priority to mean that the callback
 * renders, and stops rendering itself while it counts any. Ours does not render, so it is taken out of that count.
 */
export function useStepFrame(callback: (delta: number) => void): void {
  const store = Fiber.useStore()
  const { gl } = store.getState()
  const [own] = useState({ callback })
  useLayoutEffect(() => void Object.assign(own, { callback }))
  useLayoutEffect(() => {
    const all = callbacks.get(gl) ?? new Set()
    callbacks.set(gl, all.add(own))
    return () => void all.delete(own)
  }, [gl, own])
  Fiber.useFrame((_state, delta) => {
    const all = callbacks.get(gl)
    if (all?.values().next().value !== own) return
    // Fiber 10 measures the first frame from the request for it, which may be later than the frame's timestamp.
    batchSteps(gl, () => all.forEach((each) => each.callback(IS_FIBER_10 ? Math.max(0, delta) : delta)))
  }, ORDER)
  useLayoutEffect(() => {
    if (IS_FIBER_10) return undefined
    store.getState().internal.priority--
    return () => {
      store.getState().internal.priority++
    }
  }, [store])
}

/** Returns a function that asks for one more frame in demand mode, during a frame too. */
export function useInvalidate(): () => void {
  const invalidate = Fiber.useThree((state) => state.invalidate)
  return useCallback(() => {
    if (!IS_FIBER_10) return invalidate()
    // Fiber 10 counts the running frame as one of those requested. Two keep its loop going, and the microtask, which
    // runs outside any frame, sets the count to one.
    invalidate(2)
    queueMicrotask(invalidate)
  }, [invalidate])
}
