import { dequal } from 'dequal'
import { useLayoutEffect, useRef } from 'react'

type Props = Readonly<Record<string, unknown>>

const isTexture = (value: unknown): boolean => typeof value === 'object' && value !== null && 'isTexture' in value

/** Textures and `initial` are too big to compare by value. */
function isSame(key: string, before: unknown, now: unknown): boolean {
  return Object.is(before, now) || (key !== 'initial' && !isTexture(now) && dequal(before, now))
}

/** A vector, color or array as it is now, in case its owner changes it in place. */
function snapshot(value: unknown): unknown {
  const { clone, slice } = (typeof value === 'object' && !isTexture(value) ? (value ?? {}) : {}) as Record<
    string,
    unknown
  >
  const copy = clone ?? slice
  return typeof copy === 'function' ? copy.call(value) : value
}

/**
 * Hands the props that changed to `target.set`, and only those, so that a value written through a ref holds until its
 * prop changes. Each goes by itself: a bad one is reported and keeps its last good value, and the others still apply.
 */
export function useProps(target: { set(props: Props): void }, props: Props, report: (error: unknown) => void): void {
  const applied = useRef<Props>({})
  useLayoutEffect(() => {
    const before = applied.current
    applied.current = Object.fromEntries(Object.entries(props).map(([key, value]) => [key, snapshot(value)]))
    // The name comes first, so that an error about any other prop can use it.
    for (const key of new Set(['name', ...Object.keys(before), ...Object.keys(props)])) {
      try {
        if (!isSame(key, before[key], props[key])) target.set({ [key]: props[key] })
      } catch (error) {
        report(error)
      }
    }
  })
}

/** Divides props into those for our own `set` and those that fiber applies to a group. */
export function splitProps(props: object, isOwn: (key: string) => boolean): [own: Props, group: Props] {
  const entries = Object.entries(props)
  return [
    Object.fromEntries(entries.filter(([key]) => isOwn(key))),
    Object.fromEntries(entries.filter(([key]) => !isOwn(key))),
  ]
}

const FIBER_PROPS = /^(attach|dispose|onUpdate|on(Click|ContextMenu|DoubleClick|Wheel|Pointer\w+|LostPointerCapture))$/

/** Whether fiber knows what to do with a prop on this object. It would set any other without a word. */
export function isGroupProp(object: object, key: string): boolean {
  return FIBER_PROPS.test(key) || key.split('-')[0]! in object
}
