import { useEffect, useInsertionEffect, useRef } from 'react'

export interface Lifetime<Thing> {
  show?(thing: Thing): void
  /** An `<Activity>` hides it. It may be shown again. */
  hide?(thing: Thing): void
  /** It has been replaced or unmounted. */
  end(thing: Thing): void
}

interface Presence<Thing> {
  mounted: Thing | null
  shown: Thing | null
}

function settle<Thing>(presence: Presence<Thing>, thing: Thing, lifetime: Lifetime<Thing>): void {
  queueMicrotask(() => {
    if (presence.shown === thing) return
    if (presence.mounted === thing) lifetime.hide?.(thing)
    else lifetime.end(thing)
  })
}

/**
 * `<Activity>` undoes every effect but those of insertion, so only they can tell hiding from unmounting. Effects that
 * React replays, and Suspense fallbacks, count as neither.
 */
export function useLifetime<Thing extends object>(thing: Thing, lifetime: Lifetime<Thing>): void {
  const ref = useRef<Presence<Thing>>({ mounted: null, shown: null })
  useInsertionEffect(() => {
    const presence = ref.current
    presence.mounted = thing
    return () => {
      presence.mounted = null
      if (presence.shown !== thing) settle(presence, thing, lifetime)
    }
  }, [thing, lifetime])
  useEffect(() => {
    const presence = ref.current
    presence.shown = thing
    lifetime.show?.(thing)
    return () => {
      presence.shown = null
      settle(presence, thing, lifetime)
    }
  }, [thing, lifetime])
}
