// Cells go into a table of any length by `(x + A·y + B·z) mod length`. That needs no bounds, and keeps a row's cells
// together. A and B are held as fractions of the table, in 32 bits, so that integer overflow does the modulo.

/** The most cells that a search covers on each side of its own. */
export const MAX_SPAN = 3

export interface RowSteps {
  readonly y: number
  readonly z: number
}

type Triple = readonly [number, number, number]

const WHOLE = 2 ** 32
const GOLDEN = (Math.sqrt(5) - 1) / 2
const TRIED = 192
const APART = 2 * MAX_SPAN
/** Two rows must start this far apart, rounding included, for a search never to meet a bucket in both. */
const CLEARANCE = APART + 2

/** Half a bucket for each particle: a longer table costs more to scan than it saves in collisions. */
export function tableLength(count: number, isSmall = false): number {
  // The rest keeps the cells of one search apart, which takes more room where they may wrap.
  return Math.ceil(count / 2) + (isSmall ? 2 ** 11 : 2 ** 14)
}

/** The most cells that can lie along the x side of a box that wraps, so that its two ends stay apart in the table. */
export function mostCellsAcross(length: number): number {
  return length - 2 * CLEARANCE
}

/** The cyclic distance in buckets between two cells that are (dx, dy, dz) apart. */
function gap({ y, z }: RowSteps, length: number, dx: number, dy: number, dz: number): number {
  const buckets = (((Math.imul(y, dy) + Math.imul(z, dz)) | 0) / WHOLE) * length + dx
  return Math.abs(buckets - Math.round(buckets / length) * length)
}

/** Rows adjacent in y lie about √length apart: near enough to share a cache, and far enough that a 2D system does not collide. */
function candidate(length: number, i: number): RowSteps {
  const stretch = 0.8 + 0.6 * ((i * Math.SQRT2) % 1)
  return { y: Math.round((WHOLE * stretch) / Math.sqrt(length)), z: Math.floor(((i * GOLDEN) % 1) * WHOLE) }
}

/** A hash's quality: the side of its largest collision-free cube or square, as a fraction of the ideal side. */
export function roominess(steps: RowSteps, length: number): number {
  let cube = Math.cbrt(length)
  for (let dz = 0; dz < cube; dz++) {
    for (let dy = dz === 0 ? 1 : -Math.floor(cube); dy < cube; dy++)
      cube = Math.min(cube, Math.max(dz, Math.abs(dy), gap(steps, length, 0, dy, dz)))
  }
  let square = Math.sqrt(length)
  const rowStep = (steps.y / WHOLE) * length
  for (let dz = 1; dz < square; dz++) {
    square = Math.min(square, Math.max(dz, gap(steps, length, 0, 0, dz)))
    // In a plane of one x, only the row that comes nearest to cancelling `dz` can collide.
    const dy = -Math.round(Math.imul(steps.z, dz) / steps.y)
    if (gap(steps, length, 0, dy, dz) < 1) square = Math.min(square, Math.max(dz, Math.abs(dy)))
  }
  return Math.min(cube / Math.cbrt(length), Math.min(square, rowStep) / Math.sqrt(length))
}

/** Whether all cells of any one search fall into different buckets. A period of 0 stands for an open axis. */
export function keepsApart(steps: RowSteps, length: number, [periodX, periodY, periodZ]: Triple): boolean {
  const near = Array.from({ length: 2 * APART + 1 }, (_, i) => i - APART)
  // Across a wall, cells that are near have coordinates that are almost a period apart.
  const differences = (period: number): number[] =>
    period === 0 ? near : near.flatMap((d) => [d, d - period, d + period]).filter((d) => Math.abs(d) < period)
  const [ys, zs] = [differences(periodY), differences(periodZ)]
  const isClear = (dy: number, dz: number): boolean =>
    (dy === 0 && dz === 0) || [0, periodX, -periodX].every((dx) => gap(steps, length, dx, dy, dz) > CLEARANCE)
  return ys.every((dy) => zs.every((dz) => isClear(dy, dz)))
}

/** Chooses A and B for one table. */
export class CellHash {
  readonly #length: number
  readonly #ranked: readonly RowSteps[]

  constructor(length: number) {
    const tried = Array.from({ length: TRIED }, (_, i) => candidate(length, i + 1))
    const scored = tried.map((steps) => ({ steps, score: roominess(steps, length) }))
    this.#length = length
    this.#ranked = scored.toSorted((a, b) => b.score - a.score).map(({ steps }) => steps)
  }

  /** The best-ranked steps with which no search visits a bucket twice. At worst, about one in three qualifies. */
  stepsFor(periods: Triple): RowSteps {
    for (let i = 0; ; i++) {
      const steps = this.#ranked[i] ?? candidate(this.#length, i + 1)
      if (keepsApart(steps, this.#length, periods)) return steps
    }
  }
}
