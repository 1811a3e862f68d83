import { If, Loop, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { typed, type Uint } from './dynamic.js'

/** `Loop` with a condition, which its types leave out. In hot code prefer `For`. */
export function While(condition: Node<'bool'>, body: () => void): void {
  Loop(typed<'int'>(condition), body)
}

/** Bisection: the first index from `first` up to `end` that fails a test, which all before it pass. */
export function partitionPoint(first: Uint, end: Uint, isBefore: (index: Uint) => Node<'bool'>): Uint {
  const [low, high] = [first.toVar(), end.toVar()]
  While(low.lessThan(high), () => {
    const middle = low.add(high).shiftRight(uint(1)).toVar()
    If(isBefore(middle), () => void low.assign(middle.add(uint(1)))).Else(() => void high.assign(middle))
  })
  return low
}
