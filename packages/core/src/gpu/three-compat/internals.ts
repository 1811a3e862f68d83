import {
  type ComputeNode,
  type Material,
  type Mesh,
  type Node,
  type NodeBuilder,
  REVISION,
  type Scene,
  type StorageBufferAttribute,
  type WebGPURenderer,
  type WebGPURendererParameters,
} from 'three/webgpu'

/** Every member of three's objects that this folder reads and three's type declarations leave out. */
interface Internals {
  // WebGPURenderer and its managers
  _animation: { dispose(): void }
  _bindings: object
  _initPromise: unknown
  _isDeviceLost: boolean
  _nodes: object
  _pipelines: object
  delete(resource: object): void
  deleteForCompute(node: ComputeNode): void
  getForCompute(node: ComputeNode, bindings?: object, promises?: Promise<unknown>[] | null): object
  has(resource: object): boolean
  get(resource: object): object
  // Backends
  compatibilityMode: boolean
  createNodeBuilder(object: null, renderer: WebGPURenderer): NodeBuilder
  createStorageAttribute(attribute: StorageBufferAttribute): void
  device: GPUDevice
  encoder: GPUCommandEncoder
  finishCompute(group: object): void
  parameters: WebGPURendererParameters
  // Render objects, pipelines, bindings and textures
  bindings: { isUniformBuffer?: boolean }[]
  byteLength: number
  clone(): object
  groupNode: { shared: boolean }
  offset: number
  computeProgram: object
  currentProgram: { diagnostics?: Record<'vertexShader' | 'fragmentShader', { log: string }> }
  fragmentProgram: object
  module: object
  pipeline: object
  programGPU: WebGLProgram
  textureGPU: WebGLTexture
  vertexProgram: object
  __webglTexture: WebGLTexture
  // Node builders and nodes
  build(material?: Material, object?: object, parameters?: object): void
  computeShader: string
  countNode: Node | null
  fragmentShader: string
  getBindings(): object[]
  getDataFromNode(node: Node, stage: string): { assign?: boolean }
  shaderStage: string
  snippet: string
  targetNode: Node
  updateBeforeNodes: Node[]
  // WebGLNodesHandler
  getOutput(color: Node<'vec4'>): Node<'vec4'>
  onUpdateProgram(material: Material, program: object, properties: object): void
  renderer: object
  renderStack: { sceneContext: { scene: Scene } }[]
  setObject(mesh: Mesh, material: Material): void
}

/** Throws, naming a private member or behavior of three, unless a test of it has passed. */
export function requireBehavior(name: string, holds: unknown): void {
  if (!holds) throw new Error(`three's ${name} has changed in r${REVISION}. Use a three in r3f-compute's peer range.`)
}

/** Reads a private member, and throws by name if it is gone. A method comes bound to its object. */
export function requireInternal<Name extends keyof Internals>(object: object, name: Name): Internals[Name] {
  const member = (object as Record<string, unknown>)[name]
  requireBehavior(name, member !== undefined)
  return (typeof member === 'function' ? member.bind(object) : member) as Internals[Name]
}

/** Wraps a method of one object, and throws by name if it is gone. Returns a function that removes the wrapper. */
export function intercept<Args extends unknown[], Result = void>(
  target: object,
  method: string,
  wrapper: (proceed: () => Result, ...args: Args) => Result,
): () => void {
  const methods = target as Record<string, (...args: Args) => Result>
  const [original, isOwn] = [methods[method]!, Object.hasOwn(target, method)]
  requireBehavior(method, original)
  methods[method] = (...args) => wrapper(() => original.apply(target, args), ...args)
  return () => (isOwn ? (methods[method] = original) : delete methods[method])
}

/** Wraps a method for the length of `work` only. */
export function interceptDuring<Args extends unknown[], Result = void>(
  work: () => Result,
  ...wrapping: Parameters<typeof intercept<Args>>
): Result {
  const restore = intercept(...wrapping)
  try {
    return work()
  } finally {
    restore()
  }
}

export const deviceOf = (renderer: WebGPURenderer): GPUDevice => requireInternal(renderer.backend, 'device')

/** The record in which a backend keeps the GPU objects of a resource. */
export const backendDataOf = (renderer: WebGPURenderer, resource: object): object =>
  requireInternal(renderer.backend, 'get')(resource)
