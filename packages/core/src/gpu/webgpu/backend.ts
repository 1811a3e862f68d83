import { Fn, instancedArray } from 'three/tsl'
import type { Node, NodeBuilder, WebGPURenderer } from 'three/webgpu'
import { typed } from '../../tsl/dynamic.js'
import type {
  ArrayKernelSpec,
  ArrayOptions,
  Assigned,
  Backend,
  DeviceArray,
  ElementType,
  Formula,
  Kernel,
  KernelSpec,
  NodeScreen,
  Observer,
  Storage,
  StorageSpec,
  Workgroups,
} from '../backend.js'
import { gpuContextOf } from '../context.js'
import { computeBuilder, PassTimer } from '../three-compat/compute.js'
import { deviceOf } from '../three-compat/internals.js'
import { generate } from '../three-compat/node-builder.js'
import { checkWGSL, PipelineErrors } from '../three-compat/pipeline-errors.js'
import { passError } from '../three-compat/shader-errors.js'
import { arrayKernelNodes } from './array-kernel.js'
import { BufferArray } from './array.js'
import { ComputeKernel, drawCountNodes, elementNodes, forEachIndex, groupNodes, scatterNodes } from './kernel.js'
import { mostElements } from './limits.js'
import { BufferStorage } from './storage.js'

export class WebGPUBackend implements Backend {
  readonly name = 'webgpu'
  readonly loopsFreely = true
  readonly workgroups: Workgroups
  readonly hasTimer: boolean
  readonly observers = new Set<Observer>()
  onError: Backend['onError'] = console.error
  readonly #renderer: WebGPURenderer

  constructor(renderer: WebGPURenderer) {
    gpuContextOf(renderer).service(PipelineErrors).watch()
    const { limits, features } = deviceOf(renderer)
    this.hasTimer = features.has('timestamp-query')
    this.#renderer = renderer
    this.workgroups = {
      maxSize: Math.min(limits.maxComputeWorkgroupSizeX, limits.maxComputeInvocationsPerWorkgroup),
      maxMemory: limits.maxComputeWorkgroupStorageSize,
      createKernel: (spec) => new ComputeKernel(renderer, spec.name, groupNodes(spec, limits)),
      adopt: (name, node) => Object.assign(new ComputeKernel(renderer, node.name || name, [node]), { dispose() {} }),
      createScatter: (name, storage, place) =>
        new ComputeKernel(renderer, name, scatterNodes(storage as BufferStorage, place, limits), [
          storage as BufferStorage,
        ]),
      element: (array, index) => array.load(index),
      quad: (array, index) => (array as BufferArray).view('quad', index),
      bits: (array, index) => (array as BufferArray).view('bits', index),
      atomic: (array, index) => (array as BufferArray).view('atomic', index),
      maxLength: mostElements(limits, 4),
      resize: (array, length) => (array as BufferArray).resize(length),
      createDrawCount: (geometry, counts) =>
        new ComputeKernel(renderer, 'draw count', drawCountNodes(geometry, counts)),
      time: (kernels) => this.#time(kernels),
    }
  }

  /** three filters in the shader what the device cannot. */
  checkTexture(): void {}

  createStorage(spec: StorageSpec): Storage {
    return new BufferStorage(this.#renderer, spec)
  }

  createArray<Type extends ElementType>(type: Type, length: number, options: ArrayOptions = {}): DeviceArray<Type> {
    return new BufferArray(this.#renderer, type, length, options)
  }

  createArrayKernel(spec: ArrayKernelSpec): Kernel {
    const nodes = arrayKernelNodes(spec, deviceOf(this.#renderer).limits)
    return new ComputeKernel(this.#renderer, spec.name, nodes, spec.writes as readonly BufferArray[])
  }

  createKernel(spec: KernelSpec): Kernel {
    return new ComputeKernel(this.#renderer, spec.name, elementNodes(spec, deviceOf(this.#renderer).limits), [
      spec.target as BufferStorage,
    ])
  }

  createFill(name: string, array: DeviceArray, value: Formula): Kernel {
    return this.#arrayKernel(name, array, (index) => void array.load(index).assign(typed<'uint'>(value(index))))
  }

  createInverse(name: string, array: DeviceArray<'uint'>, place: Formula<Node<'uint'>>): Kernel {
    return this.#arrayKernel(name, array, (index) => void array.load(place(index)).assign(index))
  }

  async inspect(body: () => Node<'vec4'>, screen?: NodeScreen): Promise<Assigned> {
    const sink = instancedArray(1, 'vec4')
    const builderFor = (main: typeof body): NodeBuilder =>
      computeBuilder(this.#renderer, Fn(() => void sink.element(0).assign(main()))().computeKernel([1]))
    const { code, assigned } = generate(builderFor, body, 'compute', this, screen)
    await checkWGSL(deviceOf(this.#renderer), code)
    return assigned
  }

  run(kernels: readonly Kernel[]): void {
    if (this.observers.size === 0) return this.#submit(kernels)
    for (const kernel of kernels) {
      const timing = this.#stamp([kernel])
      for (const observe of this.observers) observe(kernel, timing)
    }
  }

  dispose(): void {}

  #submit(kernels: readonly Kernel[]): void {
    const all = kernels as readonly ComputeKernel[]
    const vertexCopies = new Set(
      all.flatMap((kernel) => kernel.outdates.flatMap((each) => each.vertexCopies.map((mirror) => mirror.kernel))),
    )
    const nodes = [...all.flatMap((kernel) => kernel.nodes), ...vertexCopies]
    if (nodes.length > 0) void this.#renderer.compute(nodes)
    for (const kernel of all)
      if (!kernel.isChecked) kernel.check().catch((cause: Error) => this.onError(passError(kernel.name, cause)))
  }

  #arrayKernel(name: string, array: DeviceArray, body: (index: Node<'uint'>) => void): Kernel {
    return new ComputeKernel(this.#renderer, name, forEachIndex(array.length, body), [array as BufferArray])
  }

  /** By timestamps where the device has them, and otherwise by the wall clock from one idle queue to the next. */
  async #time(kernels: readonly Kernel[]): Promise<number> {
    const { queue } = deviceOf(this.#renderer)
    await queue.onSubmittedWorkDone()
    const began = performance.now()
    const timing = this.#stamp(kernels)
    await queue.onSubmittedWorkDone()
    const wall = performance.now() - began
    return (await timing) ?? wall
  }

  #stamp(kernels: readonly Kernel[]): Promise<number | null> {
    return gpuContextOf(this.#renderer)
      .service(PassTimer)
      .time(this.#renderer, () => this.#submit(kernels))
  }
}
