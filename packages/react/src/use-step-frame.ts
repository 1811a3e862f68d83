import * as Fiber from '@react-three/fiber'
import { useCallback, useLayoutEffect } from 'react'

/** Fiber 10 orders frame callbacks with a scheduler of named phases. */
export const IS_FIBER_10 = 'getScheduler' in Fiber

/** After the app's plain callbacks, and before any that renders. The cast is for fiber 9's types. */
const ORDER = (IS_FIBER_10 ? { before: 'render' } : Number.MIN_VALUE) as number

/**
 * `useFrame` for the one moment that suits a simulation. Fiber 9 takes any positive priority to mean that the callback
 * renders, and stops rendering itself while it counts any. Ours does not render, so it is taken out of that count.
 */
export function useStepFrame(callback: (delta: number) => void): void {
  const store = Fiber.useStore()
  // Fiber 10 measures the first frame from the request for it, which may be later than the frame's timestamp.
  Fiber.useFrame((_state, delta) => callback(IS_FIBER_10 ? Math.max(0, delta) : delta), ORDER)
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
