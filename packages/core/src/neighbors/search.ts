import { If, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray } from '../backends/backend.js'
import type { Visit } from '../particles/others.js'
import type { View } from '../particles/view.js'
import { times } from '../primitives/workgroup.js'
import { For, greater, lesser, typed, While } from '../shading/dynamic.js'
import type { Uint } from '../shading/dynamic.js'
import type { CellGrid } from './cell-grid.js'

export interface Search {
  readonly grid: CellGrid
  readonly starts: DeviceArray<'uint'>
  /** The index of the particle that is looking. */
  readonly self: Uint
  readonly center: Node<'vec3'>
  readonly radius: Node<'float'>
  /** Candidates are loaded this many at a time, so that one's wait for memory hides the other's. */
  readonly together: number
  readonly otherAt: (index: Uint) => View
  /** Without it, every neighbor is visited. */
  readonly sampleAbove?: number
}

/** Candidates in memory: `length` of them, `stride` apart. None lies at `end` or beyond. */
interface Run {
  readonly first: Uint
  readonly end: Uint
  readonly length: Uint
  readonly stride?: Uint
}

/** A sweep takes at most this many candidates from each run of cells. */
const SWEEP_LENGTH = 512
/** So a sampling loop is exact up to 16,384 candidates in one run. */
const MAX_SWEEPS = 32

function visitRun(search: Search, limit: Node<'float'>, { first, end, length, stride }: Run, visit: Visit): void {
  const { grid, self, center, together, otherAt } = search
  For(0, length.add(uint(together - 1)).div(uint(together)), (round) => {
    const candidates = times(together, (i) => {
      const nth = round.mul(uint(together)).add(uint(i))
      const index = (stride ? nth.mul(stride) : nth).add(first).toVar()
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
 * Strided sampling. Each sweep takes every n-th candidate of the long runs, from another start, and the first takes the
 * short runs whole. Sweeps go on until all are seen or enough neighbors are found.
 */
export function visitNeighbors(search: Search, visit: Visit): void {
  const { grid, starts, self, center, radius, sampleAbove } = search
  const reach = radius.max(0).toVar()
  const limit = reach.mul(reach).toVar()
  const eachRun = (body: (run: Run) => void): void =>
    grid.search(center, reach, (firstBucket, endBucket) => {
      const [first, end] = [starts.load(firstBucket).toVar(), starts.load(endBucket).toVar()]
      body({ first, end, length: end.sub(first).toVar() })
    })
  if (sampleAbove === undefined) return eachRun((run) => visitRun(search, limit, run, visit))

  const [sweep, sweeps, found] = [uint(0).toVar(), uint(1).toVar(), uint(0).toVar()]
  While(sweep.lessThan(sweeps), () => {
    eachRun((run) => {
      const { first, length } = run
      const stride = uint(1).toVar()
      If(length.greaterThan(uint(SWEEP_LENGTH)), () => {
        stride.assign(length.add(uint(SWEEP_LENGTH - 1)).div(uint(SWEEP_LENGTH)))
        sweeps.assign(greater(sweeps, lesser(stride, MAX_SWEEPS)))
        const skipped = sweep.add(self).mod(stride).toVar()
        first.addAssign(skipped)
        length.assign(length.sub(skipped).add(stride).sub(uint(1)).div(stride))
      })
      length.mulAssign(uint(sweep.lessThan(stride)))
      visitRun(search, limit, { ...run, stride }, (...pair) => {
        found.addAssign(uint(1))
        visit(...pair)
      })
    })
    sweep.addAssign(uint(1))
    sweeps.mulAssign(uint(found.lessThanEqual(uint(sampleAbove))))
  })
}
