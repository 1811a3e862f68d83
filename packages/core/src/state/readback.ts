import { LANES } from '../tsl/dynamic.js'
import { checked, formatValue } from '../validation/errors.js'
import { parseNumber } from '../validation/parse.js'
import { type AttributeLocation, slotsAt } from './layout.js'
import { halfFloatsChunk } from './registers.js'
import type { ReadOptions } from './transfer.js'

/** Which of `length` elements a read asks for. */
export function parseSpan(
  owner: string,
  options: Omit<ReadOptions, 'target'>,
  length: number,
): { start: number; count: number } {
  const whole = (key: string, input: unknown, atMost: number): number =>
    checked(owner, `the ${key} of a read`, input, parseNumber, { integer: true, atLeast: 0, atMost })
  const start = whole('start', options.start ?? 0, length)
  return { start, count: whole('count', options.count ?? length - start, length - start) }
}

export function parseReadOptions(
  owner: string,
  options: ReadOptions,
  length: number,
  size: number,
): Required<ReadOptions> {
  const { start, count } = parseSpan(owner, options, length)
  const target = options.target ?? new Float32Array(count * size)
  if (!(target instanceof Float32Array) || target.length < count * size) {
    const got = target instanceof Float32Array ? `a length of ${target.length}` : formatValue(target)
    throw new Error(`${owner}: the target of a read must be a Float32Array of at least ${count * size}, got ${got}.`)
  }
  return { start, count, target }
}

/** Reads an attribute's slots back, and gives its components by element. All copies start before the first wait. */
export async function readAttribute(
  location: AttributeLocation,
  readSlot: (slot: number) => Promise<Float32Array>,
): Promise<(element: number, component: number) => number> {
  const { slot, lane, halves } = location
  const slots = slotsAt(location)
  const copies = await Promise.all(slots.map(readSlot))
  const copyOf = (each: number): Float32Array => copies[slots.indexOf(each)]!
  const floats = copyOf(slot)
  if (!halves) return (element, component) => floats[element * LANES + lane + component]!
  const words = halves.map((half) => copyOf(half.slot)).map((copy) => new Uint32Array(copy.buffer, copy.byteOffset))
  return (element, component) => {
    const half = halves[component]!
    return halfFloatsChunk.get().decodeHalf(words[component]![element * LANES + half.lane]!, half)
  }
}
