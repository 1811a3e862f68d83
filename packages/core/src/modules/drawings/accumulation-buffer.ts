import { atomicAdd, atomicOr, float, If, uint, uvec3, uvec4, vec2, vec3, workgroupBarrier } from 'three/tsl'
import { Vector2 } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { inputUniform, pcgHash, sharedArray, typed, unitFloat, While } from '../../authoring.js'
import type { arraysOf, Capacity, DeviceArray, Kernel, Workgroups } from '../../authoring.js'

/** Sums are kept in 32 bits, this many of them for fractions. A pixel that is full is still a finite half float. */
const FRACTION_BITS = 18
const BRIGHTEST = 2 ** (32 - FRACTION_BITS)
/** Red, green, blue, and a bit for each that says that it has overflowed. */
const WORDS = 4
/** What a point adds: three colors to each of four pixels. */
const SHARES = 12
const CLEARING_GROUPS = 1024

/**
 * Gives light to a square of four pixels, whose first may lie one before the edge. `lightAt` is told how far each is
 * from the first, and must give nothing to those that are outside.
 */
export type Splat = (first: Node<'vec2'>, lightAt: (x: number, y: number) => Node<'vec3'>) => void

/** The light in each pixel of a screen, added up by kernels. */
export class AccumulationBuffer {
  /** In pixels. */
  readonly size = inputUniform(new Vector2())
  readonly #workgroups: Workgroups
  readonly #groupSize: number
  readonly #sums: DeviceArray<'uint'>

  constructor(createArray: ReturnType<typeof arraysOf>['createArray'], workgroups: Workgroups) {
    this.#workgroups = workgroups
    this.#groupSize = workgroups.maxSize >= 256 ? 256 : 128
    this.#sums = createArray('uint', WORDS)
  }

  /** A screen with more pixels than the device can hold gets coarser light. */
  fit(viewport: Vector2): void {
    const scale = Math.min(1, Math.sqrt(this.#workgroups.maxLength / (WORDS * viewport.x * viewport.y)))
    const { x, y } = this.size.value.copy(viewport).multiplyScalar(scale).floor()
    if (WORDS * x * y > this.#sums.length) this.#workgroups.resize(this.#sums, WORDS * x * y)
  }

  createClear(): Kernel {
    const size = this.#groupSize
    const body = (group: Node<'uint'>, thread: Node<'uint'>): void => {
      const pixel = group.mul(uint(size)).add(thread).toVar()
      While(pixel.lessThan(uint(this.size.x).mul(uint(this.size.y))), () => {
        this.#workgroups.quad(this.#sums, pixel).assign(typed<'vec4'>(uvec4(0)))
        pixel.addAssign(uint(size * CLEARING_GROUPS))
      })
    }
    return this.#workgroups.createKernel({ name: 'glow: clear', size, groups: CLEARING_GROUPS, body })
  }

  /**
   * Each thread works out one point, and leaves its shares in workgroup memory. Then twelve threads at a time add the
   * shares of one point. Those lie side by side in two rows, so the GPU sends them to its cache together.
   */
  createAdd(count: Capacity, point: (index: Node<'uint'>, splat: Splat) => void): Kernel {
    // A multiple of twelve, so that a thread has the same corner and color in every round.
    const size = (this.#groupSize * 3) / 4
    const body = (group: Node<'uint'>, thread: Node<'uint'>): void => {
      // The index of a point's first pixel follows its shares.
      const memory = sharedArray<'uint'>('shares', 'uint', size * (SHARES + 1))
      const cell = (owner: Node<'uint'>, nth: Node<'uint'>): Node<'uint'> =>
        memory(owner.mul(uint(SHARES + 1)).add(nth))
      const width = uint(this.size.x).toVar()

      const index = group.mul(uint(size)).add(thread).toVar()
      const splat: Splat = (first, lightAt) => {
        cell(thread, uint(SHARES)).assign(this.#indexOf(first.add(1)).sub(width).sub(uint(1)))
        // Rounding at random keeps the sum of many faint points right.
        const dither = unitFloat(pcgHash(index)).toVar()
        Array.from({ length: 4 }, (_, corner) =>
          uvec3(
            lightAt(corner % 2, corner >> 1)
              .mul(2 ** FRACTION_BITS)
              .add(dither),
          ).toVar(),
        )
          .flatMap(({ x, y, z }) => [x, y, z])
          .forEach((share, nth) => cell(thread, uint(nth)).assign(share))
      }
      If(index.lessThan(count.node), () => point(index, splat))
      workgroupBarrier()

      const nth = thread.mod(uint(SHARES)).toVar()
      const [corner, color] = [nth.div(uint(3)).toVar(), nth.mod(uint(3)).toVar()]
      const offset = corner
        .div(uint(2))
        .mul(width)
        .add(corner.mod(uint(2)))
        .toVar()
      const additions = Array.from({ length: SHARES }, (_, round) => {
        const owner = thread
          .div(uint(SHARES))
          .add(uint((round * size) / SHARES))
          .toVar()
        const pixel = cell(owner, uint(SHARES)).add(offset).toVar()
        const [share, before] = [cell(owner, nth).toVar(), uint(0).toVar()]
        If(
          share.greaterThan(uint(0)),
          () => void before.assign(typed<'uint'>(atomicAdd(this.#word(pixel, color), share))),
        )
        return { pixel, share, before }
      })
      // Looking at each result at once would make a thread wait for it.
      for (const { pixel, share, before } of additions)
        If(before.add(share).lessThan(share), () => void atomicOr(this.#word(pixel, uint(3)), uint(1).shiftLeft(color)))
    }
    return this.#workgroups.createKernel({
      name: 'glow: add',
      size,
      groups: count.map((points) => Math.ceil(points / size)),
      body,
    })
  }

  dispose(): void {
    this.#sums.dispose()
  }

  /** For a material. `point` runs from 0 to 1 across the screen. */
  at(point: Node<'vec2'>): Node<'vec3'> {
    const pixel = point.mul(this.size).clamp(vec2(0), this.size.sub(1))
    const sums = typed<'uvec4'>(this.#workgroups.quad(this.#sums, this.#indexOf(pixel))).toVar()
    const isFull = (color: number): Node<'float'> => float(sums.w.shiftRight(uint(color)).bitAnd(uint(1)))
    return vec3(sums.xyz)
      .mul(2 ** -FRACTION_BITS)
      .max(vec3(isFull(0), isFull(1), isFull(2)).mul(BRIGHTEST))
      .toVar()
  }

  #word(pixel: Node<'uint'>, nth: Node<'uint'>): Node<'uint'> {
    return this.#workgroups.atomic(this.#sums, pixel.mul(uint(WORDS)).add(nth))
  }

  #indexOf(pixel: Node<'vec2'>): Node<'uint'> {
    return uint(pixel.y).mul(uint(this.size.x)).add(uint(pixel.x))
  }
}
