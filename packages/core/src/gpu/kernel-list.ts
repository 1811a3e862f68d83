import { unroll } from '../tsl/dynamic.js'
import { withArrays } from './arrays.js'
import type { ArrayBackend, Backend, DeviceArray, ElementType, Formula, Kernel } from './backend.js'
import type { Capacity, Length } from './capacity.js'

/** Kernels that run one after another, and the scratch memory between them. An algorithm appends itself to one. */
export class KernelList {
  readonly backend: ArrayBackend
  readonly kernels: Kernel[] = []
  readonly #arrays: DeviceArray[] = []

  /** Frees what `describe` made if it throws, as it does when an array is too large for the device. */
  constructor(backend: Backend, describe: (sequence: KernelList) => void) {
    this.backend = withArrays(backend)
    try {
      describe(this)
    } catch (error) {
      this.dispose()
      throw error
    }
  }

  get bytes(): number {
    return this.#arrays.reduce((sum, { bytes }) => sum + bytes, 0)
  }

  array<Type extends ElementType>(type: Type, length: Length, drawn = false): DeviceArray<Type> {
    const array = this.backend.createArray(type, length, { drawn })
    this.#arrays.push(array)
    return array
  }

  /** `times` may grow. */
  add(kernel: Kernel, times?: Capacity): void {
    const repeat = (count: number): void => {
      const present = this.kernels.filter((each) => each === kernel).length
      this.kernels.splice(this.kernels.indexOf(kernel), 0, ...unroll(count - present, () => kernel))
    }
    this.kernels.push(kernel)
    if (times) repeat(times.value)
    times?.follow({ resize: repeat })
  }

  fill<Type extends ElementType>(name: string, array: DeviceArray<Type>, value: Formula): DeviceArray<Type> {
    this.add(this.backend.createFill(name, array, value))
    return array
  }

  /** A new array, which a kernel fills. */
  derive<Type extends ElementType>(name: string, type: Type, length: Length, value: Formula): DeviceArray<Type> {
    return this.fill(name, this.array(type, length), value)
  }

  run(): void {
    this.backend.run(this.kernels)
  }

  dispose(): void {
    for (const each of [...new Set(this.kernels), ...this.#arrays]) each.dispose()
  }
}
