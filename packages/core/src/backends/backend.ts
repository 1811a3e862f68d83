import type { Node, WebGPURenderer } from 'three/webgpu'
import type { WebGLRenderer } from 'three'

export type BackendName = 'webgpu' | 'webgl'
export type Renderer = WebGPURenderer | WebGLRenderer

export interface StorageSpec {
  readonly count: number
  /** Every slot once. A kernel writes whole groups. */
  readonly groups: readonly (readonly number[])[]
  /** How many floats of each slot are in use. The others may not be kept. */
  readonly lanes: readonly number[]
  /** Whether the vertex stage will read it. */
  readonly drawn: boolean
}

/** Arrays of vec4 on the GPU, one for each slot, that start as zeros. */
export interface Storage {
  readonly count: number
  readonly bytes: number
  load(slot: number, index: Node<'uint'>): Node<'vec4'>
  loadForDrawing(slot: number, index: Node<'uint'>): Node<'vec4'>
  /** The slot as it is at the call, four floats to an element. */
  read(slot: number, start: number, count: number): Promise<Float32Array>
  dispose(): void
}

/** Writes the thread's own element. An element that is not stored keeps its value. */
export type Store = (slot: number, value: Node<'vec4'>) => void

/** One thread for each element of `target`. It may load any element of another storage, and its own of `target`. */
export interface KernelSpec {
  readonly name: string
  readonly target: Storage
  readonly writes: readonly number[]
  readonly workgroupSize?: number
  body(index: Node<'uint'>, store: Store): void
}

export interface Kernel {
  readonly name: string
  readonly nodes: readonly Node[]
  /** Rejects with the compiler's message. A kernel that is run without it compiles on the spot. */
  compile(): Promise<void>
  dispose(): void
}

/** Says of a variable whether the inspected code assigns to it. */
export type Assigned = (variable: Node) => boolean

export interface Workgroups {
  readonly maxSize: number
  /** Runs kernels, and gives the milliseconds that they took. */
  time(kernels: readonly Kernel[]): Promise<number>
}

export interface Backend {
  readonly name: BackendName
  /** Whether a kernel may put a loop around code of any size. */
  readonly loopsFreely: boolean
  /** `null` where there are none. */
  readonly workgroups: Workgroups | null
  /** Throws, naming the limit, before it allocates more than the device can hold. */
  createStorage(spec: StorageSpec): Storage
  createKernel(spec: KernelSpec): Kernel
  /** Generates a shader for some TSL and has the driver check it, without a word to the console. */
  inspect(body: () => Node<'vec4'>): Promise<Assigned>
  /** Runs kernels in order; on WebGPU, in one submit. */
  run(kernels: readonly Kernel[]): void
  dispose(): void
}
