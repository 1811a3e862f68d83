// The mass and the box of any run of sorted bodies, from those of blocks. Differences of running sums would lose the digits.
import { If, select, uint, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray } from '../../gpu/backend.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import { minUint, type Uint } from '../../tsl/dynamic.js'
import { For } from '../../tsl/for-loop.js'
import { GPU_INFINITY } from '../../tsl/vectors.js'

/** A block holds so many of the level below. */
const FAN = 32
const LEVELS = 3
const TEXELS = 3

export class Totals {
  /** Positions weighted by the size of their masses, and the sum of those. */
  readonly moment = vec4(0).toVar()
  /** With the sum of the masses. */
  readonly low = vec4(vec3(GPU_INFINITY), 0).toVar()
  readonly high = vec3(-GPU_INFINITY).toVar()

  add(moment: Node<'vec4'>, low: Node<'vec4'>, high: Node<'vec3'>): void {
    this.moment.addAssign(moment)
    this.low.assign(vec4(this.low.xyz.min(low.xyz), this.low.w.add(low.w)))
    this.high.assign(this.high.max(high))
  }
}

export class RunTotals {
  readonly #levels: DeviceArray<'vec4'>[]

  constructor(sequence: KernelList, bodies: DeviceArray<'vec4'>) {
    this.#levels = [bodies]
    for (let level = 1; level <= LEVELS && FAN ** level < bodies.capacity.max; level++) {
      const [below, texels] = [
        bodies.capacity.map((length) => Math.floor(length / FAN ** (level - 1))),
        bodies.capacity.map((length) => TEXELS * Math.ceil(length / FAN ** level)),
      ]
      const blocks = sequence.derive('tree: blocks', 'vec4', texels, (index) => {
        const [first, part, totals] = [
          index.div(uint(TEXELS)).mul(uint(FAN)).toVar(),
          index.mod(uint(TEXELS)).toVar(),
          new Totals(),
        ]
        For(first, minUint(first.add(uint(FAN)), below.node), (nth) => this.#add(totals, level - 1, nth))
        return select(part.equal(uint(0)), totals.moment, select(part.equal(uint(1)), totals.low, vec4(totals.high, 0)))
      })
      this.#levels.push(blocks)
    }
  }

  /** From `first` up to before `end`. */
  of(first: Uint, end: Uint): Totals {
    const [totals, from, to] = [new Totals(), first.toVar(), end.toVar()]
    for (const level of this.#levels.keys()) {
      const add = (nth: Uint): void => this.#add(totals, level, nth)
      if (level === this.#levels.length - 1) For(from, to, add)
      else {
        // The ends that fill no block of the next level.
        const [inner, outer] = [
          from
            .add(uint(FAN - 1))
            .div(uint(FAN))
            .toVar(),
          to.div(uint(FAN)).toVar(),
        ]
        If(outer.lessThan(inner), () => void outer.assign(inner))
        For(from, minUint(inner.mul(uint(FAN)), to), add)
        For(outer.mul(uint(FAN)), to, add)
        from.assign(inner)
        to.assign(outer)
      }
    }
    return totals
  }

  #add(totals: Totals, level: number, nth: Uint): void {
    const load = (part: number): Node<'vec4'> =>
      this.#levels[level]!.load<'vec4'>(level > 0 ? nth.mul(uint(TEXELS)).add(uint(part)) : nth).toVar()
    if (level > 0) return totals.add(load(0), load(1), load(2).xyz)
    const body = load(0)
    totals.add(vec4(body.xyz, 1).mul(body.w.abs()), body, body.xyz)
  }
}
