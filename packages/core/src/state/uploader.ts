import { uniform } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Backend, Kernel, KernelSpec } from '../gpu/backend.js'
import { FloatTable } from '../gpu/float-table.js'
import { convert, lanesOf } from '../tsl/dynamic.js'
import { sizeOf } from './attributes.js'
import type { AttributeType } from './attributes.js'
import type { AttributeData } from './transfer.js'

/** Sets attributes from the CPU. A kernel does it, because an attribute shares its slot with others. */
export class Uploader {
  readonly #backend: Backend
  readonly #table = new FloatTable()
  readonly #count = uniform(0, 'uint')
  readonly #kernels = new Map<string, Kernel>()

  constructor(backend: Backend) {
    this.#backend = backend
  }

  /** In a kernel: whether the data reaches an element. */
  covers(id: Node<'uint'>): Node<'bool'> {
    return id.lessThan(this.#count)
  }

  valueAt(id: Node<'uint'>, type: AttributeType): Node {
    return convert(type, lanesOf(this.#table.load(id), 0, sizeOf(type)))
  }

  /** `describe` is called once for each name. */
  write({ name, values, count }: AttributeData, size: number, describe: (upload: Uploader) => KernelSpec): void {
    if (!this.#kernels.has(name)) this.#kernels.set(name, this.#backend.createKernel(describe(this)))
    this.#table.fill(values, size)
    this.#count.value = count
    this.#backend.run([this.#kernels.get(name)!])
    this.#table.clear()
  }

  dispose(): void {
    for (const each of [...this.#kernels.values(), this.#table]) each.dispose()
  }
}
