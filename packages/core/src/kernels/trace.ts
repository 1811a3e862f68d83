// Finds out how a kernel's body uses its arrays, and refuses what cannot run.
import { uint, uvec3 } from 'three/tsl'
import { IndexNode } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import type { Access } from '../compiler/access.js'
import { trace } from '../compiler/tracer.js'
import type { Probe } from '../compiler/tracer.js'
import type { ArrayBackend, DeviceArray, NodeScreen, Thread } from '../gpu/backend.js'
import { exitsEarly } from '../gpu/three-compat/node-builder.js'
import { Registers } from '../state/registers.js'
import { convert, typed } from '../tsl/dynamic.js'
import { inspection, partsOf } from './compute-array.js'
import { FORMATS } from './formats.js'
import type { AnyArray, ArrayWriter, KernelOptions } from './options.js'

export interface ArrayUse {
  /** Whether it stores its own element, loads others, stores others, and uses atomics. */
  readonly stores: boolean
  readonly gathers: boolean
  readonly scatters: boolean
  readonly isAtomic: boolean
}

/** The domain of kernels over arrays. */
export const ARRAYS = 'arrays'

export interface KernelUsage extends Access {
  readonly arrays: ReadonlyMap<AnyArray, ArrayUse>
  readonly hasBarriers: boolean
}

const ONLY_WEBGPU: Readonly<Record<string, string>> = {
  BarrierNode: 'a barrier',
  WorkgroupInfoNode: 'workgroup memory',
  AtomicFunctionNode: 'an atomic operation',
  SubgroupFunctionNode: 'a subgroup operation',
  ComputeBuiltinNode: 'a thread or workgroup id',
  StorageBufferNode: 'a storage buffer of its own',
  StorageTextureNode: 'a storage texture',
}

export const onlyWebGPU = (what: string): string => `it uses ${what}, which needs WebGPU. Give it a fallback for WebGL.`

/** Not every one of three's nodes has a flag or a type. */
function featureOf(node: Node): string | undefined {
  if ('isBarrierNode' in node) return ONLY_WEBGPU.BarrierNode
  if ('isWorkgroupInfoNode' in node) return ONLY_WEBGPU.WorkgroupInfoNode
  return node instanceof IndexNode ? ONLY_WEBGPU.ComputeBuiltinNode : ONLY_WEBGPU[node.type ?? '']
}

/** `run` writes the body for some accessors. */
export async function traceKernel(
  backend: ArrayBackend,
  { reads = {}, writes = {} }: KernelOptions,
  run: (accessors: Record<string, ArrayWriter>, thread: Thread) => void,
): Promise<KernelUsage> {
  const named = Object.entries({ ...reads, ...writes })
  // An array that has two names is traced under the first.
  const nameOf = (array: AnyArray): string => named.find(([, each]) => each === array)![0]
  const types = new Map(named.map(([name, { type }]) => [name, FORMATS[type].node]))
  const atomics = new Set<AnyArray>()
  let hasBarriers = false
  const screen: NodeScreen = (node) => {
    if (exitsEarly(node)) return 'Return() and Discard() would skip its stores. Use If().'
    hasBarriers ||= 'isBarrierNode' in node || node.type === 'SubgroupFunctionNode'
    const feature = backend.workgroups ? undefined : featureOf(node)
    return feature && onlyWebGPU(feature)
  }

  const body = ({ unknown, other }: Probe): Registers => {
    const registers = new Registers(types, () => unknown.y)
    const index = uint(unknown.x).toVar()
    const accessorOf = (name: string, array: AnyArray): ArrayWriter => ({
      length: array.length,
      element: (at) => typed((at === index ? registers.read : other)(nameOf(array))!),
      atomic(at) {
        if (!backend.workgroups) throw new Error(onlyWebGPU('an atomic operation'))
        if (!Object.values(writes).includes(array)) throw new Error(`it changes ${name}, which is not in writes.`)
        if (array.type !== 'int' && array.type !== 'uint')
          throw new Error(`${name} holds ${array.type}, and atomics need int or uint.`)
        atomics.add(array)
        return typed(
          backend.workgroups.atomic(partsOf('', name, array).array as DeviceArray<'uint'>, typed(convert('uint', at))),
        )
      },
    })
    const accessors = named.map(([name, array]) => [name, accessorOf(name, array)] as const)
    run(Object.fromEntries(accessors), { index, coord: uvec3(unknown.xyz).toVar(), isActive: unknown.w.greaterThan(0) })
    return registers
  }
  inspection.onElement = () => {
    throw new Error("it uses an array from outside. Put that in reads, and take it from the body's first argument.")
  }
  let tracing: Promise<Access>
  try {
    tracing = trace(backend, { domain: ARRAYS, types, screen, verifies: true }, body)
  } finally {
    inspection.onElement = null
  }
  const access = await tracing

  const arrays = new Map<AnyArray, ArrayUse>()
  for (const [name, array] of named) {
    const has = (names: ReadonlySet<string>): boolean => names.has(nameOf(array))
    const use = {
      stores: has(access.writes),
      gathers: has(access.gathers),
      scatters: has(access.scatters),
      isAtomic: atomics.has(array),
    }
    if ((use.stores || use.scatters) && !Object.values(writes).includes(array))
      throw new Error(`it changes ${name}, which is not in writes.`)
    if (use.scatters && !backend.workgroups) throw new Error(onlyWebGPU(`a scattered write to ${name}`))
    if (use.scatters && array.type.startsWith('half'))
      throw new Error(`it scatters to ${name}, and only a thread's own element of halves can be assigned to.`)
    if (use.isAtomic && (has(access.reads) || use.gathers || use.scatters))
      throw new Error(`it uses ${name} with atomic and with element. Use atomicLoad and atomicStore.`)
    arrays.set(array, use)
  }
  return { ...access, arrays, hasBarriers }
}
