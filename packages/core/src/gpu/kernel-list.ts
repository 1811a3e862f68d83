import type { Backend, DeviceArray, ElementType, Formula, Kernel } from './backend.js'

/** Kernels that run one after another, and the scratch memory between them. An algorithm appends itself to one. */
export class KernelList {
  readonly backend: Backend
  readonly kernels: Kernel[] = []
  readonly #arrays: DeviceArray[] = []

  /** Frees what `describe` made if it throws, as it does when an array is too large for the device. */
  constructor(backend: Backend, describe: (sequence: KernelList) => void) {
    this.backend = backend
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

  array<Type extends ElementType>(type: Type, length: number, drawn = false): DeviceArray<Type> {
    const array = this.backend.createArray(type, length, { drawn })
    this.#arrays.push(array)
    return array
  }

  add(kernel: Kernel): void {
    this.kernels.push(kernel)
  }

  fill<Type extends ElementType>(name: string, array: DeviceArray<Type>, value: Formula): DeviceArray<Type> {
    this.add(this.backend.createFill(name, array, value))
    return array
  }

  run(): void {
    this.backend.run(this.kernels)
  }

  dispose(): void {
    for (const each of [...new Set(this.kernels), ...this.#arrays]) each.dispose()
  }
}
