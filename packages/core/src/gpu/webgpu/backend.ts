import { Fn, instancedArray } from 'three/tsl'
import type { Node, NodeBuilder, WebGPURenderer } from 'three/webgpu'
import { storageWithInputs } from '../../tsl/inputs.js'
import type { Backend, Kernel, KernelSpec, Storage, StorageSpec } from '../backend.js'
import { type GpuContext, gpuContextOf } from '../context.js'
import { logPassError } from '../pass-error.js'
import { computeBuilder, ComputePass } from '../three-compat/compute.js'
import { deviceOf } from '../three-compat/internals.js'
import { checkWGSL, PipelineErrors } from '../three-compat/pipeline-errors.js'
import { elementNodes } from './element-kernel.js'
import { ComputeKernel } from './kernel.js'
import { BufferStorage, prepareStorages } from './storage.js'

/** Numbers the calls of `run`, over all backends. */
let runs = 0

export class WebGPUBackend implements Backend {
  readonly name = 'webgpu'
  readonly stage = 'compute'
  readonly loopsFreely = true
  readonly maxWorkgroupSize: number
  readonly renderer: WebGPURenderer
  observe: Backend['observe']
  onError: Backend['onError'] = logPassError
  readonly #context: GpuContext
  readonly #pass: ComputePass
  #isDisposed = false

  /** One that can also make storages for drawing. */
  static async load(renderer: WebGPURenderer): Promise<WebGPUBackend> {
    await prepareStorages(deviceOf(renderer).limits)
    return new WebGPUBackend(renderer)
  }

  constructor(renderer: WebGPURenderer) {
    const { limits } = deviceOf(renderer)
    this.maxWorkgroupSize = Math.min(limits.maxComputeWorkgroupSizeX, limits.maxComputeInvocationsPerWorkgroup)
    this.renderer = renderer
    this.#context = gpuContextOf(renderer)
    this.#context.service(PipelineErrors).watch()
    this.#pass = this.#context.service(ComputePass)
  }

  createStorage(spec: StorageSpec): Storage {
    return storageWithInputs(() => new BufferStorage(this.renderer, spec))
  }

  createKernel(spec: KernelSpec): Kernel {
    return new ComputeKernel(this.renderer, spec.name, elementNodes(spec, deviceOf(this.renderer).limits), [
      spec.target as BufferStorage,
    ])
  }

  readonly builderFor = (body: () => Node<'vec4'>): NodeBuilder =>
    computeBuilder(
      this.renderer,
      Fn(() => void instancedArray(1, 'vec4').element(0).assign(body()))().computeKernel([1]),
    )

  verify(code: string): Promise<void> {
    return checkWGSL(deviceOf(this.renderer), code)
  }

  run(kernels: readonly Kernel[]): void {
    const { observe } = this
    if (!observe) return this.dispatch(kernels, !this.#context.isBatching)
    this.#pass.submit()
    for (const kernel of kernels) observe(kernel, () => this.dispatch([kernel], true))
  }

  dispatch(kernels: readonly Kernel[], submits: boolean): void {
    // A trial of workgroup sizes outlives its simulation, and the renderer may have gone with that.
    if (this.#isDisposed) return
    const [all, run] = [new Set(kernels as readonly ComputeKernel[]), runs++]
    try {
      for (const kernel of kernels as readonly ComputeKernel[]) kernel.dispatch(this.#pass, run, this.onError)
      const copies = new Set<{ kernel: ComputeKernel }>()
      for (const { outdates } of all)
        for (const { vertexCopies } of outdates) for (const copy of vertexCopies) copies.add(copy)
      for (const { kernel } of copies) kernel.dispatch(this.#pass, run, this.onError)
    } finally {
      if (submits) this.#pass.submit()
    }
  }

  dispose(): void {
    this.#isDisposed = true
  }
}
