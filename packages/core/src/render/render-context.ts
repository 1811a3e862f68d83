import { Object3D, PerspectiveCamera } from 'three/webgpu'
import type { Camera, Scene } from 'three/webgpu'
import { gpuContextOf } from '../gpu/context.js'
import type { Renderer } from '../gpu/renderer.js'
import type { CallbackGuard } from '../validation/callback-guard.js'

type BeforeDraw = (scene: Scene, camera: Camera, object: Object3D) => void

/** One drawing's ties to the renderer. */
export class RenderContext {
  readonly renderer: Renderer
  /** The camera and the mesh of the latest draw. @internal */
  readonly view = { camera: new PerspectiveCamera() as Camera, object: new Object3D() }
  readonly #beforeDraw: BeforeDraw[] = []
  readonly #onDispose: (() => void)[] = []

  /** @internal */
  constructor(renderer: Renderer) {
    this.renderer = renderer
  }

  /** Calls back before each draw of a mesh of the drawing, for each camera. Kernels and passes may run there. */
  beforeDraw(callback: BeforeDraw): void {
    this.#beforeDraw.push(callback)
  }

  /** Calls back when the drawing has been disposed, or has failed to build. */
  onDispose(callback: () => void): void {
    this.#onDispose.push(callback)
  }

  /** @internal */
  attach(root: Object3D, guard: CallbackGuard, onShaderError: (cause: Error) => void): void {
    root.traverse((object) => {
      gpuContextOf(this.renderer).onShaderError(object, onShaderError)
      const own = object.onBeforeRender.bind(object)
      object.onBeforeRender = (...args) => {
        own(...args)
        Object.assign(this.view, { camera: args[2], object })
        guard.call('beforeDraw', () => this.#beforeDraw.forEach((callback) => callback(args[1], args[2], object)))
      }
    })
  }

  /** @internal */
  dispose(): void {
    // An object of the app's may outlive its drawing, and keeps the hook.
    this.#beforeDraw.length = 0
    for (const callback of this.#onDispose.splice(0)) callback()
  }
}
