import type { Vector2 } from 'three/webgpu'
import type { FloatTable } from '../gpu/float-table.js'
import { EPOCH } from '../tsl/duration.js'
import type { Range } from './number.js'

// The chunk that a rate loads when it first has another value than its default.

interface Segment {
  /** Where a range starts, and its span. */
  readonly rate: Range
  readonly end: number
}

/** A particle born in a past segment has the phase `rate · (its age at the last change) + offset` at that change. */
export interface SegmentRow {
  /** From the segment's end to the last change. */
  readonly gap: number
  readonly rate: Range
  readonly offset: Range
}

const perEnd = (value: (end: 0 | 1) => number): Range => [value(0), value(1)]

/** A rate as a piecewise constant function of time. The first segment reaches back without end. */
export class RateHistory {
  readonly #past: Segment[] = []
  readonly #maxSegments: number
  #rate: Range

  constructor(rate: Range, maxSegments: number) {
    this.#maxSegments = maxSegments
    this.#rate = rate
  }

  get length(): number {
    return this.#past.length
  }

  get changedAt(): number {
    return this.#past.at(-1)?.end ?? 0
  }

  /** Notes the rate from `time` on, and returns whether there is a new segment. */
  follow(rate: Range, time: number): boolean {
    const before = this.#rate
    this.#rate = rate
    if ((rate[0] === before[0] && rate[1] === before[1]) || time <= this.changedAt) return false
    this.#past.push({ rate: perEnd((end) => Math.fround(before[end])), end: time })
    if (this.#past.length > this.#maxSegments) this.#mergeCheapest()
    return true
  }

  /** Follows the rate, and keeps a shader's table and the epochs and seconds since the last change up to date. Returns its length. */
  update(rate: Range, time: number, table: FloatTable, since: Vector2): number {
    if (this.follow(rate, time)) this.#upload(table)
    const elapsed = time - this.changedAt
    if (this.length > 0) since.set(Math.trunc(elapsed / EPOCH), elapsed % EPOCH)
    return this.length
  }

  /** Two texels for each past segment: `(gap, rate)` and `(offset)`. */
  #upload(table: FloatTable): void {
    const floats = this.rows().flatMap(({ gap, rate, offset }) => [gap, ...rate, 0, ...offset, 0, 0])
    table.fill(new Float32Array(floats), 4)
  }

  /** The newest first. */
  rows(): SegmentRow[] {
    let [integral, later]: [Range, Segment | undefined] = [[0, 0], undefined]
    return this.#past.toReversed().map((segment) => {
      const { rate, end } = segment
      const gap = this.changedAt - end
      integral = perEnd((part) => integral[part] + (later ? later.rate[part] * (later.end - end) : 0))
      later = segment
      return { gap, rate, offset: perEnd((part) => integral[part] - rate[part] * gap) }
    })
  }

  /** Joins the two segments whose mean rate shifts a phase least, for their age. Only particles born in them shift. */
  #mergeCheapest(): void {
    const merges = this.#past.slice(2).map((second, i) => {
      const first = this.#past[i + 1]!
      const [a, b] = [first.end - this.#past[i]!.end, second.end - first.end]
      const rate = perEnd((end) => (first.rate[end] * a + second.rate[end] * b) / (a + b))
      const shift = a * Math.hypot(...perEnd((end) => rate[end] - first.rate[end]))
      return { at: i + 1, merged: { rate, end: second.end }, cost: shift / (this.changedAt - first.end) ** 2 }
    })
    const { at, merged } = merges.reduce((best, each) => (each.cost < best.cost ? each : best))
    this.#past.splice(at, 2, merged)
  }
}
