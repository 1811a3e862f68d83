import { useState } from 'react'
import type { Schema } from 'r3f-compute/core'

/** What inline code is compared by. A function's source stands for it, so that a fresh closure changes nothing and a hot reload does. */
export function shapeOf(schema: Schema, ...parts: unknown[]): string {
  const kinds = Object.entries(schema).map(([key, { kind }]) => [key, kind])
  return JSON.stringify([kinds, parts], (_key, part: unknown) => (typeof part === 'function' ? String(part) : part))
}

/** Like `useMemo`, but it is a promise, and the number of inputs may change. `create` must be pure. */
export function useStableMemo<Made>(inputs: readonly unknown[], create: () => Made): Made {
  const [current, setCurrent] = useState(() => ({ inputs, made: create() }))
  if (inputs.length === current.inputs.length && inputs.every((input, i) => Object.is(input, current.inputs[i])))
    return current.made
  const made = create()
  setCurrent({ inputs, made })
  return made
}
