// Two 16-bit floats in one lane of a slot.
import { float, floatBitsToUint, packHalf2x16, select, uint, uintBitsToFloat, unpackHalf2x16, vec2 } from 'three/tsl'
import { DataUtils, type Node } from 'three/webgpu'
import { UNPAINTED } from '../params/color.js'
import { lanesOf, typed } from '../tsl/dynamic.js'
import type { Half, Layout } from './layout.js'

/** Added to a lane's bits, it keeps them from being a denormal, which a GPU may flush. Without infinities they are no NaN. */
const OFFSET = 0x0080_0000
const LARGEST = 65_472
/** Stands for `UNPAINTED`, which would round to white. */
const NO_COLOR = -65_504

function packHalves(low: Node<'float'>, high: Node<'float'>): Node<'float'> {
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

/** The same on the CPU, from the bits of a lane. */
export function decodeHalf(word: number, { high }: Half): number {
  const bits = word - OFFSET
  const value = DataUtils.fromHalfFloat(high ? bits >>> 16 : bits & 0xffff)
  return value === NO_COLOR ? UNPAINTED : value
}

/** The variable that holds a component of an attribute. */
type Component = (name: string, nth: number) => Node<'float'>

function forEachHalf(layout: Layout, visit: (half: Half, name: string, nth: number) => void): void {
  for (const [name, { halves }] of layout) halves?.forEach((half, nth) => visit(half, name, nth))
}

export function unpackHalves(layout: Layout, slots: ReadonlyMap<number, Node<'vec4'>>, component: Component): void {
  forEachHalf(layout, (half, name, nth) => {
    const word = slots.get(half.slot)
    if (word) component(name, nth).assign(unpackHalf(word, half))
  })
}

/** By lane, for those lanes of a slot that hold halves. */
export function packedLanes(layout: Layout, slot: number, component: Component): Node[] {
  const pairs: [low: Node<'float'>, high: Node<'float'>][] = []
  forEachHalf(layout, (half, name, nth) => {
    if (half.slot === slot) (pairs[half.lane] ??= [float(0), float(0)])[Number(half.high)] = component(name, nth)
  })
  return pairs.map((pair) => packHalves(...pair))
}
