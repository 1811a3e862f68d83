// Turns a user's kernel into one of the backend's.
import { float, select, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { accessOf } from '../compiler/access.js'
import type { CompiledPass } from '../compiler/pass-list.js'
import { indexOfFastest } from '../gpu/autotune.js'
import type { ArrayBackend, DeviceArray, Kernel, Thread } from '../gpu/backend.js'
import { paramsAlong } from '../module/snapshot.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { convert, minUint, typed } from '../tsl/dynamic.js'
import type { Vec3 } from '../tsl/vectors.js'
import { withErrorContext } from '../validation/errors.js'
import { partsOf } from './compute-array.js'
import type { Index } from './compute-array.js'
import { decodeNode, encodeNode, FORMATS } from './formats.js'
import { DEFAULT_WORKGROUPS, dimensionsOf, parseShapeOfWork, volumeOf } from './options.js'
import type { AnyArray, ArrayWriter, KernelOptions, NodeOptions } from './options.js'
import { ARRAYS, traceKernel } from './trace.js'
import type { ArrayUse, KernelUsage } from './trace.js'

export interface KernelBuildContext {
  readonly backend: ArrayBackend
  readonly dt: Node<'float'>
  readonly time: Node<'float'>
  unlessDisposed<Result>(this: void, work: Promise<Result>): Promise<Result>
}

export interface BuiltKernel extends CompiledPass {
  readonly threads: number
  readonly workgroupSize: Vec3 | null
}

/** Workgroups of 32 to 256 threads, as near to a square or a cube as powers of two allow. */
function candidatesFor(dimensions: number): Vec3[] {
  const side = (power: number, axis: number): number =>
    axis < dimensions ? 2 ** Math.ceil((power - axis) / dimensions) : 1
  return [5, 6, 7, 8].map((power) => [side(power, 0), side(power, 1), side(power, 2)])
}

type Memory = ReadonlyMap<AnyArray, DeviceArray>

/** The accessors of one thread. Its own elements are variables, which `finish` stores. */
function accessorsOf(
  { workgroups }: ArrayBackend,
  usage: KernelUsage,
  memory: Memory,
  { index, isActive }: Thread,
  store: (array: DeviceArray, value: Node) => void,
) {
  const stores: (() => void)[] = []
  const accessors = new Map<AnyArray, ArrayWriter>()
  for (const [array, use] of usage.arrays) {
    const [held, { type, length }] = [memory.get(array)!, array]
    const load = (at: Node<'uint'>): Node => decodeNode(type, held.load(at))
    // What spare threads write anywhere goes to the element past the end.
    const guarded = (at: Index): Node<'uint'> => {
      const place = typed<'uint'>(convert('uint', at))
      return minUint(usage.hasBarriers ? select(isActive, place, uint(length)) : place, length)
    }
    const own = use.stores && !use.scatters ? convert(FORMATS[type].node, load(index)).toVar() : null
    if (own) stores.push(() => store(held, encodeNode(type, own)))
    accessors.set(array, {
      length,
      element(at) {
        if (own && at === index) return typed(own)
        return typed(load(use.scatters ? guarded(at) : at === index ? index : typed(convert('uint', at))))
      },
      atomic: (at) => typed(workgroups!.atomic(held as DeviceArray<'uint'>, guarded(at))),
    })
  }
  return { accessors, finish: () => stores.forEach((each) => each()) }
}

export async function buildKernel(
  { backend, dt, time, unlessDisposed }: KernelBuildContext,
  module: ModuleSnapshot,
  given: KernelOptions,
): Promise<BuiltKernel> {
  const { workgroups, renderer } = backend
  const { label, object } = module.instance
  const usesFallback = !workgroups && given.fallback !== undefined
  const options = usesFallback ? { ...given, body: given.fallback, count: undefined, dispatchSize: undefined } : given
  const named = Object.entries({ ...options.reads, ...options.writes })
  const memory: Memory = new Map(
    named.map(([name, array]) => {
      const parts = partsOf(label, name, array)
      if (parts.renderer !== renderer) throw new Error(`${label}: ${name} belongs to another renderer.`)
      return [array, parts.array]
    }),
  )
  const { threads, workgroupSize: wish } = parseShapeOfWork(label, options)
  const usual = DEFAULT_WORKGROUPS[dimensionsOf(threads) - 1]!
  const sizes =
    wish === 'auto' && workgroups
      ? candidatesFor(dimensionsOf(threads)).filter((size) => volumeOf(size) <= workgroups.maxSize)
      : [Array.isArray(wish) ? (wish as Vec3) : usual]
  if (workgroups && volumeOf(sizes[0]!) > workgroups.maxSize)
    throw new Error(
      `${label}: a workgroup has ${volumeOf(sizes[0]!)} threads, but this device's maxComputeInvocationsPerWorkgroup is ${workgroups.maxSize}.`,
    )

  const run =
    (workgroupSize: Vec3) =>
    (accessors: Record<string, ArrayWriter>, thread: Thread): void => {
      options.body(accessors, {
        ...thread,
        dt,
        time,
        workgroupSize,
        params: paramsAlong(module, () => float(0)) as never,
      })
    }
  const create = (usage: KernelUsage, workgroupSize: Vec3, held: Memory): Kernel => {
    const those = (test: (use: ArrayUse) => boolean): DeviceArray[] =>
      [...usage.arrays].flatMap(([array, use]) => (test(use) ? [held.get(array)!] : []))
    return backend.createArrayKernel({
      name: object.name || 'kernel',
      threads,
      workgroupSize,
      hasBarriers: usage.hasBarriers,
      writes: those(({ stores, scatters, isAtomic }) => stores || scatters || isAtomic),
      gathers: those(({ stores, gathers, scatters }) => stores && gathers && !scatters),
      body(thread, store) {
        const { accessors, finish } = accessorsOf(backend, usage, held, thread, store)
        run(workgroupSize)(Object.fromEntries(named.map(([name, array]) => [name, accessors.get(array)!])), thread)
        finish()
      },
    })
  }

  /** The trials write to arrays of their own. */
  const fastest = async (usage: KernelUsage): Promise<Vec3> => {
    const written = Object.values(options.writes ?? {})
    const scratch = new Map(
      [...memory].map(([array, held]) => [
        array,
        written.includes(array) ? backend.createArray(held.type, held.length, { padded: true }) : held,
      ]),
    )
    const trials = sizes.map((size) => [create(usage, size, scratch)])
    try {
      await unlessDisposed(Promise.all(trials.flat().map((each) => each.compile())))
      return sizes[await unlessDisposed(indexOfFastest(workgroups!, trials, volumeOf(threads)))]!
    } finally {
      for (const each of [...trials.flat(), ...written.map((array) => scratch.get(array)!)]) each.dispose()
    }
  }

  let kernel: Kernel | undefined
  try {
    const usage = await unlessDisposed(traceKernel(backend, options, run(sizes[0]!)))
    const workgroupSize = sizes.length > 1 ? await fastest(usage) : sizes[0]!
    kernel = create(usage, workgroupSize, memory)
    await unlessDisposed(kernel.compile())
    return { ...usage, kernel, threads: volumeOf(threads), workgroupSize: workgroups && workgroupSize }
  } catch (cause) {
    kernel?.dispose()
    return withErrorContext(label)(cause)
  }
}

export async function adoptNode(
  { backend, unlessDisposed }: KernelBuildContext,
  { instance }: ModuleSnapshot,
  { node }: NodeOptions,
): Promise<BuiltKernel> {
  if (!backend.workgroups)
    throw new Error(`${instance.label}: a ComputeNode needs WebGPU. useKernel runs on WebGL too.`)
  const kernel = backend.workgroups.adopt(instance.object.name || 'node', node)
  await unlessDisposed(kernel.compile()).catch(withErrorContext(instance.label))
  return { ...accessOf(ARRAYS), kernel, threads: Number(node.count) || 0, workgroupSize: null }
}
