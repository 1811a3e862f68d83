import { floatBitsToUint, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { convert, typed } from '../../tsl/dynamic.js'
import type { DeviceArray } from '../backend.js'

export type ScalarType = 'float' | 'int' | 'uint'

export interface SortSpec {
  readonly keys: DeviceArray<ScalarType>
  readonly values: DeviceArray<ScalarType>
  /** Only this many of the keys' low bits are compared. */
  readonly bits: number
  /** Whether the values are taken to be 0, 1, 2 and so on, whatever the array holds. */
  readonly numbered: boolean
}

const SIGN = 0x80000000

export function bitsOf(type: ScalarType, value: Node): Node<'uint'> {
  return typed(type === 'float' ? floatBitsToUint(typed<'float'>(value)) : convert('uint', value))
}

/** Turns the bits of a number into an unsigned integer that sorts as the number does. */
export function sortableBits(type: ScalarType, bits: Node<'uint'>): Node<'uint'> {
  if (type === 'uint') return bits
  if (type === 'int') return bits.bitXor(uint(SIGN))
  // A negative float grows as its bits shrink. −0 would come just before 0, which it equals.
  const flips = bits.shiftRight(uint(31)).mul(uint(SIGN - 1))
  return bits.bitXor(flips.bitOr(uint(SIGN))).add(uint(bits.equal(uint(SIGN))))
}

export const sortableFloat = (value: Node): Node<'uint'> => sortableBits('float', bitsOf('float', value).toVar())

/** The bits that no key sorts after. */
export function lastBits(type: ScalarType): number {
  return type === 'uint' ? 2 ** 32 - 1 : SIGN - 1
}
