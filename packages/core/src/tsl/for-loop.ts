import { Break, Fn, If, Loop, uint } from 'three/tsl'
import { type Node, type NodeBuilder, WebGPUCoordinateSystem } from 'three/webgpu'
import { typed, type Uint } from './dynamic.js'

function countedLoop(start: Uint, end: Uint, body: (index: Uint) => void): void {
  const range = { type: 'uint', name: 'counted', start, end, condition: '<' } as const
  // The body gets a copy of the index, which a nested loop's `counted` cannot shadow.
  Loop(range, (names) => body(typed<'uint'>(Reflect.get(names, range.name) as Node).toConst()))
}

/**
 * A loop from `first` up to before `end`. Dawn only proves that a loop ends if it counts by one to a constant. Any other
 * gets a 64-bit guard counter, which costs two registers, and five instructions an iteration. So in WGSL a variable
 * `end` becomes a `break`.
 */
export function For(first: Uint | number, end: Uint | number, body: (index: Uint) => void): void {
  const start = typeof first === 'number' ? uint(first) : first.toConst()
  if (typeof end === 'number') return countedLoop(start, uint(end), body)
  const limit = end.toConst()
  Fn(({ renderer }: NodeBuilder) => {
    if (renderer.coordinateSystem !== WebGPUCoordinateSystem) return countedLoop(start, limit, body)
    countedLoop(start, uint(2 ** 32 - 1), (index) => {
      If(index.greaterThanEqual(limit), () => void Break())
      body(index)
    })
  }, 'void')()
}
