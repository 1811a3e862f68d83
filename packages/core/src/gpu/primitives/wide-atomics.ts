// What TSL's atomics lack.
import { atomicAdd, float, If, int, uint } from 'three/tsl'
import { Node, type NodeBuilder } from 'three/webgpu'
import { typed, type Uint } from '../../tsl/dynamic.js'

class ClaimNode extends Node {
  constructor(word: Uint, value: Uint) {
    super('bool')
    Object.assign(this, { word, value })
  }

  override generate(builder: NodeBuilder): string {
    const [word, value] = ['word', 'value'].map(
      (key) => (Reflect.get(this, key) as Node).build(builder, 'uint') as string,
    )
    return `atomicCompareExchangeWeak( &${word}, 0u, ${value} ).exchanged`
  }
}

/** Stores a value in an atomic word if that holds zero, and says whether it did. It may fail for no reason. */
export const claim = (word: Uint, value: Uint): Node<'bool'> => typed<'bool'>(new ClaimNode(word, value)).toVar()

export interface WideAddition {
  readonly low: Uint
  readonly high: Uint
  readonly amount: Node<'int'>
}

/** Adds signed numbers to sums of two words, which no crowd can overflow. The results do not depend on the order. */
export function addWide(additions: readonly WideAddition[]): void {
  // All are sent before any branch waits for one.
  const befores = additions.map(({ low, amount }) => typed<'uint'>(atomicAdd(low, uint(amount))).toVar())
  additions.forEach(({ high, amount }, i) => {
    const [before, bits] = [befores[i]!, uint(amount)]
    const after = before.add(bits).toVar()
    If(int(before.bitXor(after).bitAnd(bits.bitXor(after))).lessThan(int(0)), () => {
      atomicAdd(high, uint(amount.shiftRight(int(31)).bitOr(int(1))))
    })
  })
}

export const wideValue = (low: Uint, high: Uint): Node<'float'> =>
  float(int(high))
    .mul(2 ** 32)
    .add(float(int(low)))
