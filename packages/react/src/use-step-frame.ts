import { useFrame, useStore } from '@react-three/fiber'
import { useLayoutEffect } from 'react'

/** After every callback of priority 0, and before any that renders. */
const PRIORITY = Number.MIN_VALUE

/**
 * `useFrame` for the one moment that suits a simulation. Fiber takes any positive priority to mean that the callback
 * renders, and stops rendering itself while it counts any. Ours does not render, so it is taken out of that count.
 */
export function useStepFrame(callback: (delta: number) => void): void {
  const store = useStore()
  useFrame((_state, delta) => callback(delta), PRIORITY)
  useLayoutEffect(() => {
    store.getState().internal.priority--
    return () => {
      store.getState().internal.priority++
    }
  }, [store])
}
