import { If, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray } from '../backends/backend.js'
import type { Visit } from '../particles/others.js'
import type { View } from '../particles/view.js'
import { times } from '../primitives/workgroup.js'
import { For, typed } from '../shading/dynamic.js'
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
}

export function visitNeighbors({ grid, starts, self, center, radius, together, otherAt }: Search, visit: Visit): void {
  const reach = radius.max(0).toVar()
  const limit = reach.mul(reach).toVar()

  grid.search(center, reach, (firstBucket, endBucket) => {
    const [first, end] = [starts.load(firstBucket).toVar(), starts.load(endBucket).toVar()]
    For(
      0,
      end
        .sub(first)
        .add(uint(together - 1))
        .div(uint(together)),
      (round) => {
        const candidates = times(together, (i) => {
          const index = round.mul(uint(together)).add(first).add(uint(i)).toVar()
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
      },
    )
  })
}
