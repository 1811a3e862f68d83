// Everything that the WebGPU backend needs from three beyond its public API.
import { StorageBufferAttribute } from 'three/webgpu'
import type { ComputeNode, NodeBuilder, WebGPURenderer } from 'three/webgpu'
import { deviceOf } from './host.js'

interface Binding {
  readonly isUniformBuffer?: boolean
  readonly byteLength?: number
  addUniformUpdateRange?: () => void
}

interface OpenRenderer {
  readonly backend: {
    get(resource: object): { buffer?: GPUBuffer; module: { module: GPUShaderModule } }
    resolveTimestamps(): void
    createNodeBuilder(object: null, renderer: WebGPURenderer): NodeBuilder
  }
  readonly _bindings: { getForCompute(node: ComputeNode): { bindings: Binding[] }[] }
  readonly _pipelines: { get(node: ComputeNode): { pipeline?: object } }
}

const open = (renderer: WebGPURenderer): OpenRenderer => renderer as unknown as OpenRenderer

/** Calls `work`, and throws the first validation error that it caused before its first `await`. */
export async function validated<Result>(device: GPUDevice, work: () => Promise<Result>): Promise<Result> {
  device.pushErrorScope('validation')
  const [result, error] = await Promise.all([work(), device.popErrorScope()])
  if (error) throw new Error(error.message)
  return result
}

export function collectTimestamps(renderer: WebGPURenderer): void {
  open(renderer).backend.resolveTimestamps()
}

export function computeBuilder(renderer: WebGPURenderer, node: ComputeNode): NodeBuilder {
  return Object.assign(open(renderer).backend.createNodeBuilder(null, renderer), { compute: node })
}

export function pipelineOf(renderer: WebGPURenderer, node: ComputeNode): object | undefined {
  return open(renderer)._pipelines.get(node).pipeline
}

export function shaderModuleOf(renderer: WebGPURenderer, program: object): GPUShaderModule {
  return open(renderer).backend.get(program).module.module
}

/** A block of uniforms that is too large leaves a valid pipeline, and fails in every dispatch. */
export function checkUniformSize(renderer: WebGPURenderer, node: ComputeNode): void {
  const limit = deviceOf(renderer).limits.maxUniformBufferBindingSize
  for (const { bindings } of open(renderer)._bindings.getForCompute(node)) {
    for (const { isUniformBuffer, byteLength = 0 } of bindings) {
      if (isUniformBuffer && byteLength > limit)
        throw new Error(
          `their uniforms take ${byteLength} bytes, but this device's maxUniformBufferBindingSize is ${limit}.`,
        )
    }
  }
}

/** three makes one queue write for each run of changed uniforms, and each costs more than sending the whole block. */
export function uploadUniformsWhole(renderer: WebGPURenderer, node: ComputeNode): void {
  for (const { bindings } of open(renderer)._bindings.getForCompute(node)) {
    for (const binding of bindings) binding.addUniformUpdateRange &&= () => {}
  }
}

// GPUBufferUsage: STORAGE, COPY_SRC and COPY_DST.
const STORAGE_USAGE = 0x80 | 0x04 | 0x08

export interface Allocation {
  readonly attribute: StorageBufferAttribute
  readonly buffer: GPUBuffer
  readonly bytes: number
  dispose(): void
}

export function mostElements(limits: GPUSupportedLimits, elementBytes: number): number {
  return Math.floor(Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize) / elementBytes)
}

/** Throws, naming the limit, if one buffer cannot hold so many elements. `name` is what the user calls their number. */
export function checkBufferSize(limits: GPUSupportedLimits, name: string, length: number, elementBytes: number): void {
  const most = mostElements(limits, elementBytes)
  if (length <= most) return
  const limit =
    limits.maxBufferSize < limits.maxStorageBufferBindingSize ? 'maxBufferSize' : 'maxStorageBufferBindingSize'
  throw new Error(`${name} is ${length}, but this device's ${limit} of ${limits[limit]} bytes allows at most ${most}.`)
}

/**
 * A storage attribute of zeros with no copy on the CPU. Left to itself, three wants an array of the full size,
 * uploads it and keeps it; when it finds a buffer already in place it uses that.
 */
export function allocate(renderer: WebGPURenderer, bytes: number): Allocation {
  const attribute = new StorageBufferAttribute(1, 4)
  const buffer = deviceOf(renderer).createBuffer({ label: 'r3f-compute', size: bytes, usage: STORAGE_USAGE })
  open(renderer).backend.get(attribute).buffer = buffer
  return {
    attribute,
    buffer,
    bytes,
    dispose() {
      attribute.dispose()
      buffer.destroy()
    },
  }
}
