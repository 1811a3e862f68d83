import { Vector2, Vector3 } from 'three/webgpu'
import { GPU_INFINITY, inputUniform, viewportOf } from '../../authoring.js'
import type { CurveValue, DrawContext } from '../../authoring.js'

/** Blending this many fragments takes a laptop's GPU about a second. Much longer, and the browser resets it. */
const MAX_FRAGMENTS = 2 ** 33

/** So few shapes that all of them could fill a screen of this size need no estimate. */
const MAX_SCREEN_PIXELS = 3840 * 2160

export function peakOf(curve: CurveValue): number {
  const stops = typeof curve === 'object' && 'stops' in curve ? curve.stops : [curve].flat()
  return Math.max(...stops.map((stop) => (typeof stop === 'number' ? stop : stop[1])))
}

/**
 * Keeps a mistyped size from hanging the GPU. It estimates a draw's fragments from the drawing's values, as they look at
 * the simulation's origin. Only past the limit does it count the living, and shrink what is drawn if they are too many.
 */
export class OverdrawLimit {
  /** The longest side that a shape may have, in pixels. */
  readonly maxSide = inputUniform(GPU_INFINITY)
  /** The width and length of the largest shape, in units. */
  readonly size = new Vector2()
  #alive: number
  #isCounting = false
  #hasWarned = false

  /** Each particle has `shapes` shapes, and `culprits` names the values to lower. */
  constructor(
    { capacity, render, countAlive }: Pick<DrawContext, 'capacity' | 'render' | 'countAlive'>,
    shapes: number,
    culprits: string,
  ) {
    this.#alive = capacity.value
    render.beforeDraw((_scene, camera, object) => {
      const count = capacity.value
      if (count * shapes * MAX_SCREEN_PIXELS <= MAX_FRAGMENTS) return
      const viewport = viewportOf(render.renderer)
      const origin = new Vector3().setFromMatrixPosition(object.matrixWorld).applyMatrix4(camera.matrixWorldInverse)
      const distance = 'isPerspectiveCamera' in camera ? Math.max(1, origin.length()) : 1
      const scale =
        (object.matrixWorld.getMaxScaleOnAxis() * camera.projectionMatrix.elements[5] * viewport.y) / 2 / distance
      const { x, y } = this.size.clone().multiplyScalar(Math.abs(scale)).clampScalar(1, viewport.length())
      const each = shapes * Math.min(x * y, viewport.x * viewport.y)
      const isOver = this.#alive * each > MAX_FRAGMENTS
      this.maxSide.value = isOver ? Math.sqrt(MAX_FRAGMENTS / shapes / this.#alive) : GPU_INFINITY
      if (count * each <= MAX_FRAGMENTS) this.#alive = count
      else if (!this.#isCounting) void this.#count(countAlive, each, culprits)
    })
  }

  async #count(countAlive: () => Promise<number>, each: number, culprits: string): Promise<void> {
    this.#isCounting = true
    // A count only fails with its GPU or its simulation, and then nothing is drawn.
    this.#alive = await countAlive().catch(() => 0)
    this.#isCounting = false
    if (this.#hasWarned || this.#alive * each <= MAX_FRAGMENTS) return
    this.#hasWarned = true
    console.warn(
      `${culprits} would cover ${(this.#alive * each).toExponential(1)} pixels in each frame, so they are drawn smaller.`,
    )
  }
}
