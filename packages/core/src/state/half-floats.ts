// Two 16-bit floats in one lane of a slot.
import { floatBitsToUint, packHalf2x16, select, uint, uintBitsToFloat, unpackHalf2x16, vec2 } from 'three/tsl'
import { DataUtils } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { UNPAINTED } from '../params/color.js'
import { LANES, lanesOf, padded, typed } from '../tsl/dynamic.js'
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

/** The same on the CPU, from slots that have been read back. */
export function readerOf(
  { slot, lane, halves }: AttributeLocation,
  copyOf: (slot: number) => Float32Array,
): (particle: number, component: number) => number {
  const floats = copyOf(slot)
  if (!halves) return (particle, component) => floats[particle * LANES + lane + component]!
  const words = halves.map((half) => copyOf(half.slot)).map((copy) => new Uint32Array(copy.buffer, copy.byteOffset))
  return (particle, component) => {
    const half = halves[component]!
    const bits = words[component]![particle * LANES + half.lane]! - OFFSET
    const value = DataUtils.fromHalfFloat(half.high ? bits >>> 16 : bits & 0xffff)
    return value === NO_COLOR ? UNPAINTED : value
  }
}
