import type { Node } from 'three/webgpu'
import type { Backend, Kernel } from '../gpu/backend.js'
import { gpuContextOf } from '../gpu/context.js'
import { FloatTable } from '../gpu/float-table.js'
import type { SharedShaders } from '../gpu/shader-cache.js'
import { convert, lanesOf } from '../tsl/dynamic.js'
import { inputUniform } from '../tsl/inputs.js'
import { getOrCreate } from '../validation/memo.js'
import { sizeOf } from './attributes.js'
import type { AttributeType } from './attributes.js'
import type { AttributeData } from './transfer.js'

/** Sets attributes from the CPU. A kernel does it, because an attribute shares its slot with others. */
export class Uploader {
  /** How many it has made. */
  writes = 0
  readonly #backend: Backend
  readonly #table = new FloatTable()
  readonly #count = inputUniform(0, 'uint')
  readonly #kernels = new Map<string, Kernel>()

  readonly #shaders: SharedShaders

  constructor(backend: Backend, shaders: SharedShaders) {
    this.#shaders = shaders
    this.#backend = backend
  }

  /** In a kernel: whether the data reaches an element. */
  covers(id: Node<'uint'>): Node<'bool'> {
    return id.lessThan(this.#count)
  }

  valueAt(id: Node<'uint'>, type: AttributeType): Node {
    return convert(type, lanesOf(this.#table.load(id), 0, sizeOf(type)))
  }

  /** `create` is called once for each key. */
  write(key: string, { values, count }: AttributeData, size: number, create: (upload: Uploader) => Kernel): void {
    const kernel = getOrCreate(this.#kernels, key, () =>
      this.#shaders.section(`write ${key}`, () => create(this), [...this.#table.inputs, this.#count]),
    )
    this.writes++
    this.#table.fill(values, size)
    this.#count.value = count
    this.#backend.run([kernel])
    gpuContextOf(this.#backend.renderer).flush()
    this.#table.clear()
  }

  dispose(): void {
    for (const each of [...this.#kernels.values(), this.#table]) each.dispose()
  }
}
