// Two 16-bit floats in one lane of a slot.
import { floatBitsToUint, packHalf2x16, select, uint, uintBitsToFloat, unpackHalf2x16, vec2 } from 'three/tsl'
import { DataUtils } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { UNPAINTED } from '../params/color.js'
import { LANES, lanesOf, padded, typed } from '../tsl/dynamic.js'
import { slotsAt } from './layout.js'
import type { AttributeLocation, Half } from './layout.js'

/** Added to a lane's bits, it keeps them from being a denormal, which a GPU may flush. Without infinities they are no NaN. */
const OFFSET = 0x0080_0000
const LARGEST = 65_472
/** Stands for `UNPAINTED`, which would round to white. */
const NO_COLOR = -65_504

export function packHalves(low: Node<'float'>, high: Node<'float'>): Node<'float'> {
  const encode = (value: Node<'float'>) => select(value.equal(UNPAINTED), NO_COLOR, value.clamp(-LARGEST, LARGEST))
  return typed(uintBitsToFloat(typed<'uint'>(packHalf2x16(vec2(encode(low), encode(high)))).add(uint(OFFSET))))
}

export function unpackHalf(slot: Node<'vec4'>, { lane, high }: Half): Node<'float'> {
  const pair = typed<'vec2'>(
    unpackHalf2x16(typed<'uint'>(floatBitsToUint(typed<'float'>(lanesOf(slot, lane, 1)))).sub(uint(OFFSET))),
  )
  const value = (high ? pair.y : pair.x).toVar()
  return select(value.equal(NO_COLOR), UNPAINTED, value)
}

/** An attribute from its slots, as floats. */
export function valueAt({ slot, lane, size, halves }: AttributeLocation, load: (slot: number) => Node<'vec4'>): Node {
  if (!halves) return lanesOf(load(slot), lane, size)
  const parts = halves.map((half) => unpackHalf(load(half.slot), half))
  return lanesOf(padded(parts, size), 0, size)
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
    const bits = words[component]![element * LANES + half.lane]! - OFFSET
    const value = DataUtils.fromHalfFloat(half.high ? bits >>> 16 : bits & 0xffff)
    return value === NO_COLOR ? UNPAINTED : value
  }
}
