import { buffer, uint, uniform } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { elementOf } from '../shading/dynamic.js'

/** Enough for any ordinary frame, and short enough that a long `step(n)` does not trip a GPU watchdog. */
const MOST_STEPS = 16

/**
 * What differs between the steps of one dispatch: a row of vec4 for each. Uniforms cannot carry it, because three
 * writes them through the queue, so that every step of a submit would see the last value.
 */
export class StepTable {
  /** How many rows the next dispatch is to run. */
  readonly steps = uniform(0, 'uint')
  readonly capacity: number
  readonly data: Float32Array
  readonly width: number
  readonly #node: Node

  /** `width` and `limit`, the size of a uniform buffer, are in vec4. */
  constructor(width: number, limit: number) {
    if (width > limit) {
      throw new Error(
        `its modules' transforms take ${width * 16} bytes a step, and a uniform buffer here holds ${limit * 16}.`,
      )
    }
    this.width = width
    this.capacity = Math.min(MOST_STEPS, Math.floor(limit / width))
    this.data = new Float32Array(this.capacity * width * 4)
    this.#node = buffer(this.data, 'vec4', this.capacity * width)
  }

  /** Returns a reader for the columns of one step. */
  row(step: Node<'uint'>): (column: number) => Node<'vec4'> {
    const start = step.mul(uint(this.width)).toVar()
    return (column) => elementOf(this.#node, start.add(uint(column)))
  }
}
