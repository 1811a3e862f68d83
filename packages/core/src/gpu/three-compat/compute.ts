// Storage buffers, compute pipelines and their bindings on WebGPU.
import { StorageBufferAttribute } from 'three/webgpu'
import type { ComputeNode, Node, NodeBuilder, WebGPURenderer } from 'three/webgpu'
import { gpuContextOf } from '../context.js'
import type { Renderer } from '../renderer.js'
import { backendDataOf, deviceOf, intercept, requireBehavior, requireInternal } from './internals.js'
import { ownComputeNodes } from './shader-errors.js'

export function computeBuilder(renderer: WebGPURenderer, node: ComputeNode): NodeBuilder {
  return Object.assign(requireInternal(renderer.backend, 'createNodeBuilder')(null, renderer), { compute: node })
}

interface BindGroup {
  readonly name: string
  readonly bindings: readonly { clone(): object; isUniformBuffer?: boolean }[]
}

/** The same bindings, with uniform buffers of their own. */
function cloneGroups(groups: readonly BindGroup[]): BindGroup[] {
  return groups.map((group) => {
    const Group = group.constructor as new (name: string, bindings: object[]) => BindGroup
    return new Group(
      group.name,
      group.bindings.map((binding) => binding.clone()),
    )
  })
}

const dataOf = (renderer: WebGPURenderer, manager: '_nodes' | '_pipelines', node: ComputeNode): object =>
  requireInternal(requireInternal(renderer, manager), 'get')(node)

/** A compute node's shader and pipeline. It holds no memory, and outlives the node. */
export class ComputeShader {
  /** Resolves once three is done with the pipeline, which may have been refused. */
  readonly compiled: Promise<void>
  readonly pipeline: object
  readonly #renderer: WebGPURenderer
  readonly #state: object
  readonly #groups: readonly BindGroup[]

  /** With `isUrgent`, the pipeline can be used at once. */
  constructor(renderer: WebGPURenderer, node: ComputeNode, isUrgent: boolean) {
    ownComputeNodes.add(node)
    const state = requireInternal(requireInternal(renderer, '_nodes'), 'getForCompute')(node)
    const groups = requireInternal(state, 'bindings') as unknown as BindGroup[]
    const limit = deviceOf(renderer).limits.maxUniformBufferBindingSize
    for (const binding of groups.flatMap(({ bindings }) => bindings).filter((each) => each.isUniformBuffer)) {
      // A block that is too large leaves a valid pipeline, and fails in every dispatch.
      const bytes = requireInternal(binding, 'byteLength')
      if (bytes > limit)
        throw new Error(
          `their uniforms take ${bytes} bytes, but this device's maxUniformBufferBindingSize is ${limit}.`,
        )
    }
    this.#renderer = renderer
    this.#groups = cloneGroups(groups)
    // A compute node dispatches itself before any other node whose shader holds it.
    const updateBeforeNodes = requireInternal(state, 'updateBeforeNodes').filter((each) => each !== node)
    this.#state = Object.assign(Object.create(state) as object, { updateBeforeNodes })

    const [pipelines, bindings] = [requireInternal(renderer, '_pipelines'), requireInternal(renderer, '_bindings')]
    const compiling: Promise<unknown>[] = []
    try {
      const bound = requireInternal(bindings, 'getForCompute')(node)
      this.pipeline = requireInternal(pipelines, 'getForCompute')(node, bound, isUrgent ? null : compiling)
    } finally {
      this.release(node)
    }
    const bound = this.bind(node)
    const kept = requireInternal(requireInternal(renderer, '_nodes'), 'getForCompute')(bound)
    requireBehavior('nodeBuilderState', Object.getPrototypeOf(kept) === this.#state)
    this.compiled = Promise.all(compiling).then(() => {})
  }

  /** A node that runs this shader with bindings of its own, and with the dispatch size of `node`. */
  bind(node: ComputeNode): ComputeNode {
    const [bound, { version }] = [Object.create(node) as ComputeNode, node]
    const nodeBuilderState = Object.assign(Object.create(this.#state) as object, {
      bindings: cloneGroups(this.#groups),
    })
    Object.assign(dataOf(this.#renderer, '_nodes', bound), { nodeBuilderState, version })
    Object.assign(dataOf(this.#renderer, '_pipelines', bound), { pipeline: this.pipeline, version })

    return bound
  }

  /** Frees the uniform buffers of a node from `bind`. */
  release(node: ComputeNode): void {
    const bindings = requireInternal(this.#renderer, '_bindings')
    if (requireInternal(bindings, 'has')(node)) requireInternal(bindings, 'deleteForCompute')(node)
  }

  /** Takes the pipeline of the node that it was built from out of three's caches. */
  forget(node: ComputeNode): void {
    for (const manager of ['_pipelines', '_nodes'] as const)
      requireInternal(requireInternal(this.#renderer, manager), 'delete')(node)
  }
}

/** Makes a node's bounds check read a uniform of ours, and not one that three ties to this very node. */
export function guardWith(node: ComputeNode, count: Node<'uint'>): void {
  requireInternal(node, 'countNode')
  Object.assign(node, { countNode: count })
}

/** Keeps one compute pass open over many calls of `renderer.compute`, each of which would be a submit. */
export class ComputePass {
  /** Counts the submits. */
  number = 0
  readonly #renderer: WebGPURenderer
  readonly #group: ComputeNode[] = []
  #backend: object | undefined
  #finish: (() => void) | undefined
  #isOpen = false

  constructor(renderer: Renderer) {
    this.#renderer = renderer as WebGPURenderer
    gpuContextOf(renderer).flush = () => this.submit()
  }

  dispatch(node: ComputeNode): void {
    const [{ backend }, group] = [this.#renderer, this.#group]
    if (backend !== this.#backend) {
      intercept<[object]>(backend, 'beginCompute', (begin, each) => {
        if (each !== group || !this.#isOpen) begin()
        this.#isOpen ||= each === group
      })
      const finish = requireInternal(backend, 'finishCompute')
      intercept<[object]>(backend, 'finishCompute', (proceed, each) => (each === group ? undefined : proceed()))
      this.#finish = () => finish(group)
      this.#backend = backend
    }
    group[0] = node
    void this.#renderer.compute(group)
  }

  submit(): void {
    if (!this.#isOpen) return
    this.#isOpen = false
    this.number++
    this.#finish!()
    this.#group.length = 0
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

/**
 * A storage attribute of zeros with no copy on the CPU. three would upload and keep an array of the full size, unless
 * it finds a buffer already in place.
 */
export function allocate(renderer: WebGPURenderer, bytes: number, usage = 0): Allocation {
  const attribute = new StorageBufferAttribute(1, 4)
  const buffer = deviceOf(renderer).createBuffer({ label: 'r3f-compute', size: bytes, usage: STORAGE_USAGE | usage })
  const data = Object.assign(backendDataOf(renderer, attribute), { buffer })
  // Canary: three must not make a buffer of its own.
  requireInternal(renderer.backend, 'createStorageAttribute')(attribute)
  requireBehavior(
    'createStorageAttribute',
    Object.values(data).every((value) => value === buffer || !(value instanceof buffer.constructor)),
  )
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
