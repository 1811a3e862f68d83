// What a user's kernel is made of.
import type { ComputeNode, Node } from 'three/webgpu'
import type { Thread } from '../gpu/backend.js'
import type { PlainValues, SchemaFor } from '../params/inline.js'
import type { Schema, Shaders } from '../params/param.js'
import type { Vec2, Vec3 } from '../tsl/vectors.js'
import { checked, invalid, ValidationError } from '../validation/errors.js'
import { isWithin } from '../validation/parse.js'
import type { ComputeArray, Index } from './compute-array.js'
import type { ArrayType, NodeOf } from './formats.js'

/** A `ComputeArray` of any type. */
export type AnyArray = Pick<ComputeArray, 'type' | 'length'>
export type Arrays = Readonly<Record<string, AnyArray>>

export interface ArrayReader<Type extends ArrayType = ArrayType> {
  readonly length: number
  element(index: Index): NodeOf<Type>
}

/** Its element at the kernel's own `index` can be assigned to on every host, and any other on WebGPU. */
export interface ArrayWriter<Type extends ArrayType = ArrayType> extends ArrayReader<Type> {
  /** An element for TSL's `atomicAdd` and its kin. WebGPU only. */
  atomic(index: Index): NodeOf<Type>
}

export type Accessors<Reads extends Arrays, Writes extends Arrays> = {
  readonly [Name in keyof Reads]: ArrayReader<Reads[Name]['type']>
} & { readonly [Name in keyof Writes]: ArrayWriter<Writes[Name]['type']> }

export interface KernelContext<S extends Schema = Schema> extends Thread {
  readonly params: Shaders<S>
  /** The length of this frame, and the seconds before it. */
  readonly dt: Node<'float'>
  readonly time: Node<'float'>
  /** A plain value, to size workgroup memory by. */
  readonly workgroupSize: Vec3
}

export type Extent = number | Vec2 | Vec3

interface Scheduling {
  /** Names it in errors, the panel and the profiler. */
  readonly name?: string
  /** Runs it once in each frame, and not only at `dispatch()`. */
  readonly everyFrame?: boolean
  /** Leaves out the frames in which the canvas is off screen or the tab is hidden. Default `true`. */
  readonly pauseWhenHidden?: boolean
  readonly enabled?: boolean
  readonly onError?: (error: Error) => void
  /** The device or context is gone. Each array starts over from its first contents when the GPU is back. */
  readonly onDeviceLost?: (reason: string) => void
}

export interface KernelOptions<
  Reads extends Arrays = Arrays,
  Writes extends Arrays = Arrays,
  Params extends PlainValues = PlainValues,
> extends Scheduling {
  readonly reads?: Reads
  /** It may read these too. */
  readonly writes?: Writes
  /** Live values. */
  readonly params?: Params
  /** Threads, in a row or a block. Default: the length of the first array that it writes. */
  readonly count?: Extent
  /** Workgroups, in place of `count`. */
  readonly dispatchSize?: Extent
  readonly workgroupSize?: Extent | 'auto'
  readonly body: Body<Accessors<Reads, Writes>, KernelContext<SchemaFor<Params>>>
  /** Takes the place of `body` on WebGL, with a thread for each element of the first array that it writes. */
  readonly fallback?: Body<Accessors<Reads, Writes>, KernelContext<SchemaFor<Params>>>
}

type Body<First, Second> = { call(arrays: First, context: Second): void }['call']

/** A node from TSL's `compute`, which stays its owner's. */
export interface NodeOptions extends Scheduling {
  readonly node: ComputeNode
}

export const DEFAULT_WORKGROUPS = [
  [128, 1, 1],
  [16, 8, 1],
  [8, 4, 4],
] as const

export const volumeOf = ([x, y, z]: Vec3): number => x * y * z
export const dimensionsOf = ([, y, z]: Vec3): 1 | 2 | 3 => (z > 1 ? 3 : y > 1 ? 2 : 1)

export function parseExtent(input: unknown, atLeast: number): Vec3 {
  const sides: unknown[] = Array.isArray(input) ? input : [input]
  if (
    sides.length < 1 ||
    sides.length > 3 ||
    !sides.every((side) => isWithin(side, { integer: true, atLeast, atMost: 2 ** 32 - 1 }))
  )
    throw new ValidationError(`one to three integers ≥ ${atLeast}`)
  return [sides[0]!, sides[1] ?? 1, sides[2] ?? 1]
}

/** How many threads there are, and the size of a workgroup if that is settled. */
export function parseShapeOfWork(
  owner: string,
  { count, dispatchSize, workgroupSize, writes = {} }: KernelOptions,
): { threads: Vec3; workgroupSize: Vec3 | 'auto' | undefined } {
  const isOpen = workgroupSize === undefined || workgroupSize === 'auto'
  const size = isOpen ? workgroupSize : checked(owner, 'workgroupSize', workgroupSize, parseExtent, 1)
  if (dispatchSize === undefined) {
    const threads = checked(owner, 'count', count ?? Object.values(writes)[0]?.length, parseExtent, 0)
    if (volumeOf(threads) >= 2 ** 32) throw invalid(owner, 'count', 'below 2³² in all', count)
    return { threads, workgroupSize: size }
  }
  if (count !== undefined) throw new Error(`${owner}: it takes count or dispatchSize, and got both.`)
  if (!Array.isArray(size))
    throw invalid(owner, 'workgroupSize, beside dispatchSize,', 'given in numbers', workgroupSize)
  const groups = checked(owner, 'dispatchSize', dispatchSize, parseExtent, 0)
  return { threads: groups.map((side, axis) => side * size[axis]!) as unknown as Vec3, workgroupSize: size }
}
