export function mixBits(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e37_79b1)
  return mixed ^ (mixed >>> 15)
}

/** Numbers triples of integers in the order that they first come. A `Map` of millions would take seconds, and stall to grow. */
export class TripleIndex {
  size = 0
  readonly #keys: Int32Array
  /** A triple's number plus one, at or after the place of its hash. */
  readonly #slots: Int32Array

  constructor(most: number) {
    this.#keys = new Int32Array(3 * most)
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(1.3 * most + 1)))
  }

  /** −1 if it has not come yet. */
  find(a: number, b: number, c: number): number {
    return this.#slots[this.#slotOf(a, b, c)]! - 1
  }

  numberOf(a: number, b: number, c: number): number {
    const [keys, slots, slot] = [this.#keys, this.#slots, this.#slotOf(a, b, c)]
    if (slots[slot] !== 0) return slots[slot]! - 1
    keys[3 * this.size] = a
    keys[3 * this.size + 1] = b
    keys[3 * this.size + 2] = c
    slots[slot] = this.size + 1
    return this.size++
  }

  #slotOf(a: number, b: number, c: number): number {
    const [keys, slots] = [this.#keys, this.#slots]
    const mask = slots.length - 1
    let slot = mixBits(mixBits(mixBits(1, a), b), c) & mask
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const known = slots[slot]! - 1
      if (keys[3 * known] === a && keys[3 * known + 1] === b && keys[3 * known + 2] === c) break
    }
    return slot
  }
}
