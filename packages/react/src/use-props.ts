import { dequal } from 'dequal/lite'
import { useLayoutEffect, useRef } from 'react'

type Props = Readonly<Record<string, unknown>>

const identities = /* @__PURE__ */ new WeakMap<object, symbol>()
const SMALL = ['isVector2', 'isVector3', 'isVector4', 'isColor', 'isEuler']

/**
 * What a value is compared by. Vectors, colors and arrays are copied, in case their owner changes them in place.
 * Textures, meshes and the like stand for themselves.
 */
function imprint(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (depth < 6) {
    if (Array.isArray(value)) return value.map((item) => imprint(item, depth + 1))
    if (ArrayBuffer.isView(value) && 'length' in value) return Array.from(value as Float32Array)
    if (Object.getPrototypeOf(value) === Object.prototype && !('scene' in value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, imprint(item, depth + 1)]))
    if (SMALL.some((flag) => flag in value)) return [...(value as Iterable<unknown>)]
  }
  return identityOf(value)
}

function identityOf(value: object): symbol {
  const identity = identities.get(value) ?? Symbol()
  identities.set(value, identity)
  return identity
}

/**
 * Hands the props that changed to `target.set`, and only those, so that a value written through a ref holds until its
 * prop changes. Each goes by itself: a bad one is reported and keeps its last good value, and the others still apply.
 */
export function useProps(target: { set(props: Props): void }, props: Props, report: (error: unknown) => void): void {
  const applied = useRef<Props>({})
  useLayoutEffect(() => {
    const before = applied.current
    // `initial` is too big to compare by value.
    const now = Object.fromEntries(
      Object.entries(props).map(([key, value]) => [
        key,
        key === 'initial' && value instanceof Object ? identityOf(value) : imprint(value),
      ]),
    )
    applied.current = now
    // The name comes first, so that an error about any other prop can use it.
    for (const key of new Set(['name', ...Object.keys(before), ...Object.keys(props)])) {
      try {
        if (!dequal(before[key], now[key])) target.set({ [key]: props[key] })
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
