import { Fn, If, instanceIndex, localId, numWorkgroups, storage, uint, workgroupId } from 'three/tsl'
import { IndirectStorageBufferAttribute } from 'three/webgpu'
import type { ComputeNode, Node, WebGPURenderer } from 'three/webgpu'
import { minUint } from '../../tsl/dynamic.js'
import { asError } from '../../validation/errors.js'
import type { Formula, GroupKernelSpec, Kernel, KernelSpec, Workgroups } from '../backend.js'
import { gpuContextOf } from '../context.js'
import { measureTraffic, recordAccess } from '../memory-traffic.js'
import type { KernelReport } from '../memory-traffic.js'
import {
  checkUniformSize,
  compileCompute,
  computeBuilder,
  pipelineOf,
  swapping,
  uploadUniformsWhole,
} from '../three-compat/compute.js'
import { deviceOf } from '../three-compat/internals.js'
import { codeFrom } from '../three-compat/node-builder.js'
import { PipelineErrors } from '../three-compat/pipeline-errors.js'
import { swap } from './storage.js'
import type { BufferStorage } from './storage.js'
import type { VertexTextureCopy } from './vertex-texture-copy.js'

/** For kernels that nobody has tuned. Every device allows it. */
const PLAIN_WORKGROUP_SIZE = 128
const LIGHT = { size: PLAIN_WORKGROUP_SIZE, perThread: 2 }
const SCATTER = { size: 256, perThread: 2 }

export class ComputeKernel implements Kernel {
  readonly name: string
  /** None if there is nothing to do. */
  readonly nodes: readonly ComputeNode[]
  /** What it writes, which may have copies for drawing. */
  readonly outdates: readonly { readonly vertexCopies: readonly VertexTextureCopy[] }[]
  isChecked = false
  readonly #renderer: WebGPURenderer

  constructor(
    renderer: WebGPURenderer,
    name: string,
    nodes: readonly ComputeNode[],
    outdates: ComputeKernel['outdates'] = [],
  ) {
    this.name = name
    this.nodes = nodes.map((node) => node.setName(name))
    this.outdates = nodes.length > 0 ? outdates : []
    this.#renderer = renderer
  }

  async compile(): Promise<void> {
    this.isChecked = true
    const device = deviceOf(this.#renderer)
    for (const node of this.nodes) {
      // A limit shows when the bindings are laid out, and a fault of the code when the pipeline is made.
      device.pushErrorScope('validation')
      const compiled = compileCompute(this.#renderer, node).catch(asError)
      const [thrown, refused] = await Promise.all([compiled, device.popErrorScope().catch(asError)])
      const early = thrown ?? (refused && new Error(refused.message))
      const late = await this.#check(node).catch(asError)
      if (early && late) throw new Error(`${late.message.trim()} ${early.message}`)
      if (early ?? late) throw early ?? late
      uploadUniformsWhole(this.#renderer, node)
    }
  }

  /** Rejects if a pipeline that three made on the spot was refused. */
  async check(): Promise<void> {
    this.isChecked = true
    await Promise.all(this.nodes.map((node) => this.#check(node)))
  }

  report(): KernelReport {
    return measureTraffic(() =>
      this.nodes.map((node) => codeFrom(computeBuilder(this.#renderer, node), 'compute')).join('\n'),
    )
  }

  dispose(): void {
    for (const node of this.nodes) node.dispose()
  }

  /** `compileComputeAsync` resolves even when the pipeline failed, and three then skips the dispatch. */
  async #check(node: ComputeNode): Promise<void> {
    const pipeline = pipelineOf(this.#renderer, node)
    if (!pipeline) return
    checkUniformSize(this.#renderer, node)
    const error = await gpuContextOf(this.#renderer).service(PipelineErrors).errorOf(pipeline)
    if (error) throw error
  }
}

/** One thread for each index. */
export function forEachIndex(
  count: number,
  body: (index: Node<'uint'>) => void,
  workgroupSize = PLAIN_WORKGROUP_SIZE,
): ComputeNode[] {
  return count > 0 ? [Fn(() => body(instanceIndex))().compute(count, [workgroupSize])] : []
}

export function elementNodes(spec: KernelSpec, limits: GPUSupportedLimits): ComputeNode[] {
  const { writes, gathers = [], hasBarriers } = spec
  const target = spec.target as BufferStorage
  // What other threads read must not change under them, so it is written to the spare copy.
  const written = target.buffers.filter(({ slots }) => slots.some((slot) => writes.includes(slot)))
  const doubled = written.filter(({ slots }) => slots.some((slot) => writes.includes(slot) && gathers.includes(slot)))

  /** Gives what stores the results that go to the spare copy. With `mayBeSpare`, a thread past the end stores nothing. */
  const begin = (thread: Node<'uint'>, mayBeSpare: boolean): (() => void) => {
    for (const slot of writes)
      if (!spec.sparseWrites?.includes(slot)) recordAccess(target, `store ${slot}`, target.bytesOf(slot))
    const index = mayBeSpare ? minUint(thread, target.count - 1).toVar() : thread
    const store = (slot: number, value: Node<'vec4'>, copy: 'writable' | 'spare'): void =>
      mayBeSpare
        ? void If(thread.equal(index), () => target.store(slot, index, value, copy))
        : target.store(slot, index, value, copy)
    const results = new Map(
      doubled.flatMap(({ slots }) => slots.map((slot) => [slot, target.load(slot, index).toVar()] as const)),
    )
    spec.body(index, (slot, value) =>
      results.has(slot) ? void results.get(slot)!.assign(value) : store(slot, value, 'writable'),
    )
    return () => {
      for (const [slot, result] of results) {
        recordAccess(target, `store ${slot}`, target.bytesOf(slot))
        store(slot, result, 'spare')
      }
    }
  }

  // With so few bytes to a thread, starting workgroups takes longer than the work. All loads start before the first store.
  const isLight = doubled.length === 1 && written.length === 1 && written[0]!.width < 4
  const { size, perThread } = LIGHT
  const several = (group: Node<'uint'>, thread: Node<'uint'>): void =>
    Array.from({ length: perThread }, (_, i) =>
      begin(group.mul(uint(perThread)).add(uint(i)).mul(uint(size)).add(thread).toVar(), true),
    ).forEach((finish) => finish())
  // three leaves out its bounds guard when it sees a barrier.
  const nodes = isLight
    ? groupNodes({ name: '', groups: Math.ceil(target.count / (size * perThread)), size, body: several }, limits)
    : forEachIndex(target.count, (thread) => begin(thread, hasBarriers === true)(), spec.workgroupSize)
  return nodes.map((node) => {
    target.changedBy.set(
      node,
      written.filter((buffer) => !doubled.includes(buffer)),
    )
    return swapping(
      node,
      doubled.map((buffer) => () => swap(buffer)),
    )
  })
}

export function groupNodes({ groups, size, body }: GroupKernelSpec, limits: GPUSupportedLimits): ComputeNode[] {
  if (groups === 0) return []
  const rows = Math.ceil(groups / limits.maxComputeWorkgroupsPerDimension)
  const columns = Math.ceil(groups / rows)
  const main = Fn(() => body(workgroupId.y.mul(numWorkgroups.x).add(workgroupId.x).toVar(), localId.x))
  return [main().compute([columns, rows, 1], [size])]
}

/** A thread moves single slots, so that the slots of one element are written together, by neighboring threads. */
export function scatterNodes(
  storage: BufferStorage,
  place: Formula<Node<'uint'>>,
  limits: GPUSupportedLimits,
): ComputeNode[] {
  const size = Math.min(SCATTER.size, limits.maxComputeInvocationsPerWorkgroup, limits.maxComputeWorkgroupSizeX)
  return storage.buffers.flatMap((buffer) => {
    const [stride, length] = [uint(buffer.slots.length), buffer.slots.length * storage.count]
    const body = (group: Node<'uint'>, thread: Node<'uint'>): void => {
      recordAccess(buffer, 'load and store', 2 * buffer.slots.length * storage.bytesOf(0))
      // All loads start before the first store. Spare threads move the last slot again.
      const moves = Array.from({ length: SCATTER.perThread }, (_, i) => {
        const from = minUint(
          group.mul(uint(SCATTER.perThread)).add(uint(i)).mul(uint(size)).add(thread),
          length - 1,
        ).toVar()
        return {
          value: buffer.writable.element(from).toVar(),
          to: place(from.div(stride).toVar()).mul(stride).add(from.mod(stride)).toVar(),
        }
      })
      for (const { value, to } of moves) buffer.spare!.element(to).assign(value)
    }
    const groups = Math.ceil(length / (size * SCATTER.perThread))
    return groupNodes({ name: '', groups, size, body }, limits).map((node) => swapping(node, [() => swap(buffer)]))
  })
}

export function drawCountNodes(...[geometry, counts]: Parameters<Workgroups['createDrawCount']>): ComputeNode[] {
  const attribute = new IndirectStorageBufferAttribute(new Uint32Array(5), 1)
  geometry.setIndirect(attribute)
  const [node] = forEachIndex(
    1,
    () => {
      const { vertices, instances } = counts()
      const words = storage(attribute, 'uint')
      words.element(0).assign(vertices)
      words.element(1).assign(instances)
    },
    1,
  )
  node!.addEventListener('dispose', () => attribute.dispose())
  return [node!]
}
