import { atomicAdd, atomicStore, float, If, int, select, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { typed, type Uint } from '../../tsl/dynamic.js'
import type { DeviceArray, Workgroups } from '../backend.js'
import type { KernelList } from '../kernel-list.js'

/** A sum that comes this far stays there. */
export const SUM_LIMIT = 2 ** 29

/** Sums that many threads add to, in any order, with 32 bits on each side of the point. */
export class FixedPointSums {
  readonly #workgroups: Workgroups
  readonly #length: number
  /** The fractions, then the whole parts, then for each the sign with which it has met the limit. */
  readonly #words: DeviceArray<'uint'>

  constructor(sequence: KernelList, workgroups: Workgroups, length: number) {
    this.#workgroups = workgroups
    this.#length = length
    this.#words = sequence.array('uint', 3 * length)
  }

  add(index: Uint, value: Node<'float'>): void {
    const wordAt = (word: number): Uint => this.#workgroups.atomic(this.#words, index.add(uint(word * this.#length)))
    const size = value.abs().min(SUM_LIMIT).toConst()
    const sign = int(value.sign()).toConst()
    const fraction = uint(size.fract().mul(2 ** 32)).toConst()
    const signed = fraction.mul(uint(sign)).toConst()
    const before = typed<'uint'>(atomicAdd(wordAt(0), signed)).toConst()
    const carries = int(value.lessThan(0).select(before.lessThan(fraction), before.add(fraction).lessThan(before)))
    const whole = int(size).add(carries).mul(sign).toConst()
    If(whole.notEqual(int(0)), () => {
      const after = int(typed<'uint'>(atomicAdd(wordAt(1), uint(whole)))).add(whole)
      If(float(after).abs().greaterThanEqual(SUM_LIMIT), () => void atomicStore(wordAt(2), uint(sign)))
    })
  }

  /** It leaves a zero. */
  take(index: Uint): Node<'float'> {
    const words = [0, 1, 2].map((word) => this.#words.load(index.add(uint(word * this.#length))))
    const [fraction, whole, limit] = words.map((word) => word.toConst())
    for (const word of words) word.assign(uint(0))
    // With a signed fraction, a small negative sum keeps its digits.
    const rounded = int(whole!).add(int(fraction!.shiftRight(uint(31))))
    const sum = float(rounded).add(float(int(fraction!)).mul(2 ** -32))
    return select(limit!.equal(uint(0)), sum, float(int(limit!)).mul(SUM_LIMIT)).toVar()
  }
}
