import type { BufferGeometry, ComputeNode, Node, NodeBuilder, Texture } from 'three/webgpu'
import type { ShaderInput } from '../tsl/inputs.js'
import type { Vec3 } from '../tsl/vectors.js'
import type { Capacity, Length } from './capacity.js'
import type { BackendName, Renderer } from './renderer.js'

export interface StorageSpec {
  /** When it grows, the elements keep their values. */
  readonly count: Length
  /** Every slot once. A kernel writes whole groups. */
  readonly groups: readonly (readonly number[])[]
  /** How many floats of each slot are in use. The others may not be kept. */
  readonly lanes: readonly number[]
  /** Whether the vertex stage will read it. */
  readonly drawn: boolean
  /** Whether it may be scattered, or gathered from by a kernel that writes it. That takes a second copy. */
  readonly doubled?: boolean
  /** How many arrays a kernel may bind beside its two copies. By default 2. */
  readonly arrays?: number
  /** Each slot by itself, and no wider than its lanes need. It cannot be drawn or scattered. */
  readonly tight?: boolean
  /** The elements are a grid with rows of this length. */
  readonly width?: number
}

export interface Rows {
  split(index: Node<'uint'>): [column: Node<'uint'>, row: Node<'uint'>]
  join(column: Node<'uint'>, row: Node<'uint'>): Node<'uint'>
}

/** Arrays of vec4 on the GPU, one for each slot, that start as zeros. */
export interface Storage {
  readonly capacity: Capacity
  readonly bytes: number
  /** @internal */
  readonly inputs: readonly ShaderInput[]
  /** A shortcut between indices and places in a grid, where the memory has the same rows. */
  readonly rows?: Rows
  load(slot: number, index: Node<'uint'>): Node<'vec4'>
  loadForDrawing(slot: number, index: Node<'uint'>): Node<'vec4'>

  dispose(): void
}

/** Writes the thread's own element. An element that is not stored keeps its value. */
export type Store = (slot: number, value: Node<'vec4'>) => void

/** One thread for each element of `target`. It may load any element of another storage, and its own of `target`. */
export interface KernelSpec {
  readonly name: string
  readonly target: Storage
  readonly writes: readonly number[]
  /** Those of them that few elements store. */
  readonly sparseWrites?: readonly number[]
  /** Whether it stores every element of every slot in `writes`, so that their old values need no texture unit. */
  readonly overwrites?: boolean
  /** Slots of `target` that it loads at other elements too. It sees them as they were before it began. */
  readonly gathers?: readonly number[]
  readonly workgroupSize?: number
  /** Whether it has barriers. Spare threads then run it too, for the last element, and store nothing. */
  readonly hasBarriers?: boolean
  body(index: Node<'uint'>, store: Store): void
}

export interface Kernel {
  readonly name: string
  readonly nodes: readonly Node[]
  /** Rejects with the compiler's message. A kernel that is run without it compiles on the spot, and fails to `onError`. */
  compile(): Promise<void>
  /** New builders of its shaders, for a profiler to run. @internal */
  builders(): NodeBuilder[]
  dispose(): void
}

export const TYPED_ARRAYS = {
  float: Float32Array,
  int: Int32Array,
  uint: Uint32Array,
  uvec2: Uint32Array,
  vec2: Float32Array,
  vec4: Float32Array,
} as const
export type ElementType = keyof typeof TYPED_ARRAYS
export const WORDS_OF = { float: 1, int: 1, uint: 1, uvec2: 2, vec2: 2, vec4: 4 } as const
export const QUAD_OF = {
  float: 'vec4',
  int: 'ivec4',
  uint: 'uvec4',
  uvec2: 'uvec4',
  vec2: 'vec4',
  vec4: 'vec4',
} as const
export type TypedArray = Float32Array | Int32Array | Uint32Array

/** A number for each index. */
export type Formula<Result = Node> = (index: Node<'uint'>) => Result

/** One array on the GPU, which starts as zeros. Its integers have all 32 bits. */
export interface DeviceArray<Type extends ElementType = ElementType> {
  readonly type: Type
  /** When it grows, the contents are lost. */
  readonly capacity: Capacity
  readonly length: number
  readonly bytes: number
  /** The caller says what it takes the element for. */
  load<As extends string = 'uint'>(index: Node<'uint'>): Node<As>
  /** For any stage of a material. */
  loadForDrawing<As extends string = 'uint'>(index: Node<'uint'>): Node<As>
  /** The contents as they are at the call. */
  read(start?: number, count?: number): Promise<TypedArray>
  write(values: TypedArray, start?: number): void
  dispose(): void
}

export interface ArrayOptions {
  /** Whether the vertex stage will read it. It may anyway, but then `bytes` may be too low. */
  readonly drawn?: boolean
  /** Gives it an element past its end, for spare threads to write to. */
  readonly padded?: boolean
}

/** Says of a variable whether the inspected code assigns to it. */
export type Assigned = (variable: Node) => boolean

/** Sees each node before it is built, and may give a reason to refuse it. The default is for modules. */
export type NodeScreen = (node: Node) => string | undefined

/** Workgroups that divide the work among their threads as they like, and write anywhere. */
export interface GroupKernelSpec {
  readonly name: string
  readonly groups: Length
  readonly size: number
  /** There may be a few groups more than were asked for. */
  readonly body: (group: Node<'uint'>, thread: Node<'uint'>) => void
}

export interface Thread {
  readonly index: Node<'uint'>
  readonly coord: Node<'uvec3'>
  /** False for the spare threads that fill up the last workgroups. */
  readonly isActive: Node<'bool'>
}

/** Threads in a row or a block, each of which may store its own element of some arrays. */
export interface ArrayKernelSpec {
  readonly name: string
  readonly threads: Vec3
  readonly workgroupSize: Vec3
  readonly writes: readonly DeviceArray[]
  /** Those of them that it loads at other elements too. It sees them as they were before it began. */
  readonly gathers: readonly DeviceArray[]
  /** Whether spare threads run it too, for the sake of its barriers. */
  readonly hasBarriers: boolean
  body(this: void, thread: Thread, store: (array: DeviceArray, value: Node) => void): void
}

/** What only compute shaders can do. */
export interface Workgroups {
  readonly maxSize: number
  /** Bytes of memory that the threads of one group can share. */
  readonly maxMemory: number
  createKernel(spec: GroupKernelSpec): Kernel
  /** Runs a node that stays its owner's. @internal */
  adopt(name: string, node: ComputeNode): Kernel
  /** Moves each element of a doubled storage to `place`, which is a permutation. @internal */
  createScatter(name: string, storage: Storage, place: Formula<Node<'uint'>>): Kernel
  /** Views that can be assigned to: an element, four at once, its raw bits, or for atomics. A kernel may use one for each array. */
  element<As extends string = 'uint'>(array: DeviceArray, index: Node<'uint'>): Node<As>
  quad(array: DeviceArray, index: Node<'uint'>): Node<'vec4'>
  bits(array: DeviceArray, index: Node<'uint'>): Node<'uint'>
  atomic(array: DeviceArray<'uint'>, index: Node<'uint'>): Node<'uint'>
  /** A view that cannot be assigned to. WGSL takes what all threads load from it for uniform, so it may guard a barrier. */
  constant(array: DeviceArray<'uint'>, index: Node<'uint'>): Node<'uint'>
  /** The most elements of four bytes that one array can have. */
  readonly maxLength: number
  /** Gives an array new memory, of zeros. Shaders that use it go on working. */
  resize(array: DeviceArray, length: number): void
  /** Lets the GPU say how much of a geometry is drawn. @internal */
  createDrawCount(geometry: BufferGeometry, counts: () => { vertices: Node<'uint'>; instances: Node<'uint'> }): Kernel
  /** Runs kernels, and gives the milliseconds that they took. @internal */
  time(kernels: readonly Kernel[]): Promise<number>
}

/** A 2D or 3D texture of half floats that any material can filter, with its first texel at the coordinates 0. */
export interface ChannelTexture {
  readonly texture: Texture
  /** X varies fastest. */
  createKernel(backend: Backend, name: string, texelAt: Formula<Node<'vec4'>>): Kernel
  /** Gives the texture memory: at first, and after a lost GPU. Throws, naming the limit, if it is too large. */
  allocate(): void
  dispose(): void
}

export interface Backend {
  readonly name: BackendName
  /** Whether a kernel may put a loop around code of any size. */
  readonly loopsFreely: boolean
  /** `null` without compute shaders. */
  readonly maxWorkgroupSize: number | null
  readonly renderer: Renderer
  /** Set by a profiler. It is given each kernel, and must call `run`, which sends that kernel by itself. */
  observe?: (kernel: Kernel, run: () => void) => void
  /** Told when a kernel that was run without `compile` has failed to. */
  onError: (pass: string, cause: Error) => void
  /** Throws, naming what the device lacks, if a shader would read a texture as black. */
  checkTexture?(texture: Texture): void
  /** The same for each texture among a module's values. */
  checkValues?(owner: string, values: object): void
  /** Throws, naming the limit, before it allocates more than the device can hold. */
  createStorage(spec: StorageSpec): Storage

  createKernel(spec: KernelSpec): Kernel
  /** A builder for a shader that outputs some TSL, and the stage that it is in. */
  builderFor(this: void, body: () => Node<'vec4'>): NodeBuilder
  readonly stage: 'compute' | 'fragment'
  /** Has the driver check a shader of that stage, without a word to the console. */
  verify(code: string): Promise<void>
  /** Runs kernels in order; on WebGPU, in one submit. */
  run(kernels: readonly Kernel[]): void
  dispose(): void
}

/** What `withArrays` adds to a backend. A simple simulation needs none of it, and does not download it. */
export interface ArraySupport {
  /** `null` where there are none. */
  readonly workgroups: Workgroups | null
  /** Whether the GPU can time a kernel. */
  readonly hasTimer: boolean
  /** Calls `run` at once, and gives the GPU's milliseconds for it, or `null` where the GPU does not say. */
  time(run: () => void): Promise<number | null>
  /** Throws, naming the limit, before it allocates more than the device can hold. */
  createArray<Type extends ElementType>(
    this: void,
    type: Type,
    length: Length,
    options?: ArrayOptions,
  ): DeviceArray<Type>
  createArrayKernel(spec: ArrayKernelSpec): Kernel
  /** `array[i] = value(i)`. Without workgroups, `value` may load any element of `array`; with them, only `i`. */
  createFill(name: string, array: DeviceArray, value: Formula): Kernel
  /** `array[place(i)] = i`, where `place` is a permutation. */
  createInverse(name: string, array: DeviceArray<'uint'>, place: Formula<Node<'uint'>>): Kernel
  /** Lets a storage follow its capacity. */
  makeGrowable(storage: Storage): void
}

export interface ArrayBackend extends Backend, ArraySupport {}
