import { useEffect, useRef } from 'react'

/** Disposes something when it is replaced or unmounted. Effects that React replays, and Suspense fallbacks, do not. */
export function useLifetime(thing: { start?(): void; dispose(): void }): void {
  const mounted = useRef<object | null>(null)
  useEffect(() => {
    mounted.current = thing
    thing.start?.()
    return () => {
      mounted.current = null
      queueMicrotask(() => {
        if (mounted.current !== thing) thing.dispose()
      })
    }
  }, [thing])
}
