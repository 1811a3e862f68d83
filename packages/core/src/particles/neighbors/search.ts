import { If, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { AttributeReader } from '../../state/registers.js'
import { maxUint, minUint, typed, type Uint, unroll } from '../../tsl/dynamic.js'
import { For } from '../../tsl/for-loop.js'
import { While } from '../../tsl/while-loop.js'
import type { Visit } from '../neighbor-loops.js'
import type { CellGrid } from './cell-grid.js'

export interface Search {
  readonly grid: CellGrid
  /** The index of a bucket's first particle. */
  readonly starts: (bucket: Uint) => Uint
  /** The index of the query particle. */
  readonly self: Uint
  readonly center: Node<'vec3'>
  readonly radius: Node<'float'>
  /** The unroll factor: so many candidates are loaded at once, which overlaps their memory latency. */
  readonly together: number
  readonly otherAt: (index: Uint) => AttributeReader
  /** The neighbor count above which a sample will do. By default every neighbor is visited. */
  readonly sampleAbove?: number
}

/** Candidates in memory: `length` of them, `stride` apart. None lies at `end` or beyond. */
interface CandidateRun {
  readonly first: Uint
  readonly end: Uint
  readonly length: Uint
  readonly stride?: Uint
}

/** A sweep takes at most this many candidates from each run of cells. */
const SWEEP_LENGTH = 512
/** So a sampling loop is exact up to 16,384 candidates in one run. */
const MAX_SWEEPS = 32

const divideUp = (a: Uint, b: Uint): Uint => a.add(b).sub(uint(1)).div(b)

function forEachRun({ grid, starts, center, radius }: Search, body: (first: Uint, end: Uint) => void): void {
  grid.search(center, radius, (first, end) => body(starts(first).toVar(), starts(end).toVar()))
}

function visitRun(
  search: Search,
  limit: Node<'float'>,
  { first, end, length, stride }: CandidateRun,
  visit: Visit,
): void {
  const { grid, self, center, together, otherAt } = search
  For(0, length.add(uint(together - 1)).div(uint(together)), (round) => {
    const candidates = unroll(together, (i) => {
      const index = round
        .mul(stride ?? uint(together))
        .add(first)
        .add(uint(i))
        .toVar()
      const offset = typed<'vec3'>(otherAt(index)('position')!).sub(center).toVar()
      return { index, offset, squared: offset.dot(offset).toVar() }
    })
    const isAcross = grid.mayBeShorter(
      candidates.map(({ squared }): Node<'float'> => squared).reduce((a, b) => a.max(b)),
    )
    if (isAcross) {
      If(isAcross, () => {
        for (const { offset, squared } of candidates) {
          offset.assign(grid.shortest(offset))
          squared.assign(offset.dot(offset))
        }
      })
    }
    candidates.forEach(({ index, offset, squared }, i) => {
      const isNeighbor = squared.lessThan(limit).and(index.notEqual(self))
      If(i === 0 ? isNeighbor : isNeighbor.and(index.lessThan(end)), () => visit(otherAt(index), offset, squared))
    })
  })
}

/**
 * Strided sampling of the runs longer than `SWEEP_LENGTH`. Each sweep takes every n-th candidate, at a different
 * phase. Sweeps go on until all are seen, or enough neighbors are found.
 */
function sampleLongRuns(search: Search, limit: Node<'float'>, enough: number, visit: Visit): void {
  const [sweep, sweeps, found] = [uint(0).toVar(), uint(1).toVar(), uint(0).toVar()]
  While(sweep.lessThan(sweeps), () => {
    forEachRun(search, (first, end) => {
      const stride = divideUp(end.sub(first), uint(SWEEP_LENGTH)).toVar()
      sweeps.assign(maxUint(sweeps, minUint(stride, MAX_SWEEPS)))
      If(stride.greaterThan(maxUint(sweep, 1)), () => {
        const start = first.add(sweep.add(search.self).mod(stride)).toVar()
        const run = { first: start, end, stride, length: divideUp(end.sub(start), stride) }
        visitRun({ ...search, together: 1 }, limit, run, (...pair) => {
          found.addAssign(uint(1))
          visit(...pair)
        })
      })
    })
    sweep.addAssign(uint(1))
    sweeps.mulAssign(uint(found.lessThanEqual(uint(enough))))
  })
}

export function visitNeighbors(given: Search, visit: Visit): void {
  const search = { ...given, radius: given.radius.max(0).toVar() }
  const limit = search.radius.mul(search.radius).toVar()
  const { sampleAbove } = search
  if (sampleAbove === undefined)
    return forEachRun(search, (first, end) => visitRun(search, limit, { first, end, length: end.sub(first) }, visit))

  // Long runs are skipped here and sampled afterward. A variable stride in this loop would slow a flock by a seventh.
  const longest = uint(0).toVar()
  forEachRun(search, (first, end) => {
    const length = end.sub(first).toVar()
    longest.assign(maxUint(longest, length))
    visitRun(search, limit, { first, end, length: length.mul(uint(length.lessThanEqual(uint(SWEEP_LENGTH)))) }, visit)
  })
  If(longest.greaterThan(uint(SWEEP_LENGTH)), () => sampleLongRuns(search, limit, sampleAbove, visit))
}
