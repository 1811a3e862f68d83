// The nodes of a tree over sorted keys are the runs that share a prefix.
import { floatBitsToUint, float, If, int, select, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray } from '../../gpu/backend.js'
import { typed, type Uint } from '../../tsl/dynamic.js'
import { While } from '../../tsl/while-loop.js'
import { ABSENT, WORD_BITS } from './morton-order.js'

export type Int = Node<'int'>

/** A key's own bits. Its place in the order follows them, so that no two are equal. */
export const KEY_BITS = 2 * WORD_BITS
const PLACE_BITS = 24

/** Of a number above 0. Without the bit below it, the conversion cannot round up. */
function highestBit(value: Uint): Int {
  const thinned = value.bitAnd(value.shiftRight(uint(1)).bitNot())
  return int(typed<'uint'>(floatBitsToUint(float(thinned))).shiftRight(uint(23))).sub(int(127))
}

/** Prefixes within one crowd. */
export class Prefixes {
  readonly #keys: DeviceArray<'uvec2'>
  readonly #first: Int
  readonly #end: Int

  /** For the crowd that has the place `index`. */
  constructor(keys: DeviceArray<'uvec2'>, count: number, index: Uint) {
    this.#keys = keys
    this.#first = int(index.div(uint(count)).mul(uint(count))).toVar()
    this.#end = this.#first.add(int(count)).toVar()
  }

  /** How many leading bits the keys at two places share, or −1 if either has no body. */
  shared(a: Int, b: Int): Int {
    const [bits, has] = [
      int(-1).toVar(),
      (place: Int) => place.greaterThanEqual(this.#first).and(place.lessThan(this.#end)),
    ]
    If(has(a).and(has(b)), () => {
      const [one, other] = [this.#keys.load<'uvec2'>(uint(a)).toVar(), this.#keys.load<'uvec2'>(uint(b)).toVar()]
      const [differing, last] = [uint(a).bitXor(uint(b)).toVar(), int(KEY_BITS + PLACE_BITS - 1).toVar()]
      for (const [word, end] of [
        ['y', KEY_BITS],
        ['x', WORD_BITS],
      ] as const) {
        If(one[word].notEqual(other[word]), () => {
          differing.assign(one[word].bitXor(other[word]))
          last.assign(int(end - 1))
        })
      }
      If(one.x.bitOr(other.x).lessThan(uint(ABSENT)), () => {
        bits.assign(select(a.equal(b), int(127), last.sub(highestBit(differing))))
      })
    })
    return bits
  }

  /** The farthest place in a direction whose key shares `bits` with that at `from`. Most runs are short, so it gallops. */
  reach(from: Int, bits: Int, direction: 1 | -1): Int {
    const [length, stride, growth] = [int(0).toVar(), int(1).toVar(), int(1).toVar()]
    const at = (distance: Int): Int => from.add(distance.mul(int(direction))).toVar()
    While(stride.greaterThan(int(0)), () => {
      If(this.shared(from, at(length.add(stride))).greaterThanEqual(bits), () => void length.addAssign(stride)).Else(
        () => void growth.assign(int(0)),
      )
      stride.assign(select(growth.greaterThan(int(0)), stride.mul(int(2)), stride.div(int(2))))
    })
    return at(length)
  }
}
