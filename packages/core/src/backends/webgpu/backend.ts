import { Fn, instancedArray, instanceIndex } from 'three/tsl'
import { GPUTimer } from 'three/webgpu'
import type { ComputeNode, Node, WebGPURenderer } from 'three/webgpu'
import type { Assigned, Backend, Kernel, KernelSpec, Storage, StorageSpec, Workgroups } from '../backend.js'
import { generate } from '../node-builder.js'
import { collectTimestamps, computeBuilder, deviceOf, pipelineFailed, uploadUniformsWhole } from './internals.js'
import { BufferStorage } from './storage.js'

/** For kernels that nobody has tuned. Every device allows it. */
const PLAIN_WORKGROUP_SIZE = 64

/** Calls `work`, and throws the first validation error that it caused before its first `await`. */
async function validated<Result>(device: GPUDevice, work: () => Promise<Result>): Promise<Result> {
  device.pushErrorScope('validation')
  const [result, error] = await Promise.all([work(), device.popErrorScope()])
  if (error) throw new Error(error.message)
  return result
}

class ComputeKernel implements Kernel {
  readonly name: string
  readonly nodes: readonly [ComputeNode]
  readonly target: BufferStorage
  readonly #renderer: WebGPURenderer

  constructor(renderer: WebGPURenderer, spec: KernelSpec) {
    const { name, target, workgroupSize = PLAIN_WORKGROUP_SIZE } = spec
    const main = Fn(() =>
      spec.body(instanceIndex, (slot, value) => void target.load(slot, instanceIndex).assign(value)),
    )
    this.name = name
    this.nodes = [main().compute(target.count, [workgroupSize]).setName(name)]
    this.target = target as BufferStorage
    this.#renderer = renderer
  }

  async compile(): Promise<void> {
    const [node] = this.nodes
    await validated(deviceOf(this.#renderer), () => this.#renderer.compileComputeAsync(node))
    if (pipelineFailed(this.#renderer, node)) throw new Error('the device refused the pipeline; three has logged why.')
    uploadUniformsWhole(this.#renderer, node)
  }

  dispose(): void {
    this.nodes[0].dispose()
  }
}

export class WebGPUBackend implements Backend {
  readonly name = 'webgpu'
  readonly loopsFreely = true
  readonly workgroups: Workgroups
  readonly #renderer: WebGPURenderer

  constructor(renderer: WebGPURenderer) {
    const { limits } = deviceOf(renderer)
    this.#renderer = renderer
    this.workgroups = {
      maxSize: Math.min(limits.maxComputeWorkgroupSizeX, limits.maxComputeInvocationsPerWorkgroup),
      time: (kernels) => this.#time(kernels),
    }
  }

  createStorage(spec: StorageSpec): Storage {
    return new BufferStorage(this.#renderer, spec)
  }

  createKernel(spec: KernelSpec): Kernel {
    return new ComputeKernel(this.#renderer, spec)
  }

  async inspect(body: () => Node<'vec4'>): Promise<Assigned> {
    const sink = instancedArray(1, 'vec4')
    const node = Fn(() => void sink.element(0).assign(body()))().computeKernel([1])
    const { code, assigned } = generate(computeBuilder(this.#renderer, node), 'compute')
    const device = deviceOf(this.#renderer)
    await validated(device, async () => device.createShaderModule({ code }))
    return assigned
  }

  run(kernels: readonly Kernel[]): void {
    const busy = (kernels as readonly ComputeKernel[]).filter(({ target }) => target.count > 0)
    if (busy.length === 0) return
    const mirrors = new Set(busy.flatMap(({ target }) => target.mirrorKernels))
    void this.#renderer.compute([...busy.flatMap(({ nodes }) => nodes), ...mirrors])
  }

  dispose(): void {}

  /** By timestamps where the device has them, and otherwise by the wall clock from one idle queue to the next. */
  async #time(kernels: readonly Kernel[]): Promise<number> {
    const { queue } = deviceOf(this.#renderer)
    await queue.onSubmittedWorkDone()
    const timer = new GPUTimer(this.#renderer)
    const began = performance.now()
    timer.begin()
    this.run(kernels)
    const timing = timer.end()
    await queue.onSubmittedWorkDone()
    const wall = performance.now() - began
    // three only collects timestamps at the start of a frame, which a hidden page never has.
    collectTimestamps(this.#renderer)
    return (await timing)?.delta ?? wall
  }
}
