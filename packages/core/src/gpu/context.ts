import type { WebGLNodesHandler } from 'three/addons/tsl/WebGLNodesHandler.js'
import type { Camera, NodeBuilder, Object3D, Scene } from 'three/webgpu'
import type { ShaderInput } from '../tsl/inputs.js'
import { getOrCreate } from '../validation/memo.js'
import { DeviceLossMonitor } from './device-loss-monitor.js'
import type { Renderer } from './renderer.js'

/** What all simulations on one renderer share. Making one has no effect on the renderer. */
export class GpuContext {
  readonly renderer: Renderer
  /** Why `createRenderer` chose its backend. */
  backendReason: string | undefined
  /** The classic renderer does not say whether it has one, and a second would orphan the first one's materials. */
  nodesHandler: WebGLNodesHandler | undefined
  /** Fills the uniform blocks of the shaders that are built from now on. */
  packing: { packUniforms(builder: NodeBuilder): void; packedSize(input: ShaderInput): number } | undefined
  /** Runs an array's read or write behind the kernel dispatches that wait for a compile. */
  inTurn = (work: () => void): void => work()
  /** Sends the dispatches of an open batch now. It must precede whatever frees or reads their memory. */
  flush = (): void => {}
  /** Call it through `inOwnTask`. `WebGPURenderer` keeps a compile's state across microtasks, so two in one task would mix. */
  precompile = (object: Object3D, camera: Camera, scene?: Scene): Promise<unknown> =>
    this.renderer.compileAsync(object, camera, scene)
  /** Runs the `setup` of a particle material on `WebGPURenderer`. */
  setupParticles: ((builder: NodeBuilder, setup: () => void) => void) | undefined
  #afterBatch: (() => void)[] | null = null
  readonly #shaderErrorListeners = new WeakMap<object, (error: Error) => void>()
  readonly #services = new Map<unknown, unknown>()

  constructor(renderer: Renderer) {
    this.renderer = renderer
  }

  get loss(): DeviceLossMonitor {
    return this.service(DeviceLossMonitor)
  }

  /** This renderer's one instance of a class, made at first use. Higher layers keep their registries and caches here. */
  service<Service>(Class: new (renderer: Renderer) => Service): Service {
    return getOrCreate(this.#services, Class, () => new Class(this.renderer)) as Service
  }

  get isBatching(): boolean {
    return this.#afterBatch !== null
  }

  /** Sends all that `work` dispatches in one submit. */
  batch(work: () => void): void {
    if (this.#afterBatch) return work()
    const callbacks = (this.#afterBatch = [] as (() => void)[])
    try {
      work()
    } finally {
      this.#afterBatch = null
      this.flush()
      for (const callback of callbacks) callback()
    }
  }

  /** Calls back once what has been dispatched is with the GPU. */
  afterSubmit(callback: () => void): void {
    if (this.#afterBatch) this.#afterBatch.push(callback)
    else callback()
  }

  /** Sets whom to tell when a shader of an object or a material fails. */
  onShaderError(owner: object, listener: (error: Error) => void): void {
    this.#shaderErrorListeners.set(owner, listener)
  }

  shaderErrorListenerOf(object: object, material: object | null): ((error: Error) => void) | undefined {
    return this.#shaderErrorListeners.get(object) ?? this.#shaderErrorListeners.get(material ?? object)
  }
}

const contexts = /* @__PURE__ */ new WeakMap<Renderer, GpuContext>()

export function gpuContextOf(renderer: Renderer): GpuContext {
  return getOrCreate(contexts, renderer, () => new GpuContext(renderer))
}
