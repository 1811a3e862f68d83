// What the parameters that name particles have in common.
import { formatValue, ValidationError } from '../validation/errors.js'
import { isList } from '../validation/parse.js'
import type { Binding } from './param.js'

/** So that a table over the ids, with all links, fits the smallest device's texture. */
const MAX_ID = 2 ** 22 - 1

const sources = /* @__PURE__ */ new WeakMap<object, object>()

/** The app's list that some ids were copied from, for a preset to name it by. */
export const sourceOfIds = (ids: unknown): object | undefined => sources.get(Object(ids) as object)

/** Ids are kept as floats, which hold them exactly. */
export function parseIds(input: unknown, most: number): Float32Array {
  if (!isList(input)) throw new ValidationError('a flat list of ids')
  if (input.length > most) throw new ValidationError(`a list of at most ${most} ids`)
  const ids = new Float32Array(input.length)
  for (let i = 0; i < input.length; i++) {
    const id = input[i]
    if (typeof id !== 'number' || !Number.isInteger(id) || id < 0 || id > MAX_ID)
      throw new ValidationError(`a flat list of integers from 0 to ${MAX_ID}, unlike ${formatValue(id)} at index ${i}`)
    ids[i] = id
  }
  sources.set(ids, sourceOfIds(input) ?? input)
  return ids
}

export const highestOf = (ids: Float32Array): number => ids.reduce((highest, id) => Math.max(highest, id), -1)

/**
 * The parts of a binding that hold its ids to the simulation's count. A list that does not fit the last count asks for a
 * compile, which knows the count that goes with it, and so the two can change together.
 */
export function fitting<Value extends Float32Array | null>(
  upload: (value: Value) => void,
): Pick<Binding<Value>, 'variant' | 'set' | 'fit'> {
  let [ids, count, misfits] = [new Float32Array(0) as Float32Array, Infinity, 0]
  const firstStray = (): number => ids.findIndex((id) => id >= count)
  return {
    variant: '0',
    set(value) {
      const wasRefused = firstStray() >= 0
      ids = value ?? new Float32Array(0)
      if (wasRefused || firstStray() >= 0) misfits++
      this.variant = `${misfits}${value ? '' : ' none'}`
      upload(value)
    },
    fit(now) {
      count = now
      const index = firstStray()
      if (index >= 0) throw new Error(`[${index}] must be an id below the count of ${count}, got ${ids[index]}.`)
    },
  }
}
