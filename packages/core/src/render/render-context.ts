import { type Camera, type Mesh, Object3D, PerspectiveCamera, type Scene } from 'three/webgpu'
import { gpuContextOf } from '../gpu/context.js'
import { inOwnTask } from '../gpu/main-thread.js'
import type { Renderer } from '../gpu/renderer.js'
import { enterOwnInputs, leaveInputs, linkShader, type ShaderLink } from '../gpu/shader-link.js'
import { forgetBoundMaterial } from '../gpu/three-compat/materials.js'
import { isSeenThrough } from '../gpu/three-compat/transmission.js'
import { shaderInput } from '../tsl/inputs.js'
import type { CallbackGuard } from '../validation/callback-guard.js'

type BeforeDraw = (scene: Scene, camera: Camera, object: Object3D) => void
type Materials = Pick<Mesh, 'material' | 'customDepthMaterial' | 'customDistanceMaterial'>

const materialsOf = ({ material, customDepthMaterial, customDistanceMaterial }: Materials): Materials => ({
  material,
  customDepthMaterial,
  customDistanceMaterial,
})

/** A disposed mesh's compile may still be under way, and only a listener marks its shader as ours. */
const ignore = (): void => {}

/** One drawing's ties to the renderer. */
export class RenderContext {
  readonly renderer: Renderer
  /** The camera and the mesh of the latest draw. @internal */
  readonly view = shaderInput({ value: { camera: new PerspectiveCamera() as Camera, object: new Object3D() } })
  /** Runs the callbacks of a draw in place of a plain call. @internal */
  around: ((prepare: () => void, camera: Camera) => void) | undefined
  readonly #beforeDraw: BeforeDraw[] = []
  readonly #onDispose: (() => void)[] = []
  #link: ShaderLink<Materials & { compiled?: Promise<unknown> }> | undefined
  #isCompiling = false
  #isDisposed = false

  /** @internal */
  constructor(renderer: Renderer) {
    this.renderer = renderer
  }

  /** Calls back before each draw of a mesh of the drawing, for each camera. Kernels and passes may run there. */
  beforeDraw(callback: BeforeDraw): void {
    this.#beforeDraw.push(callback)
  }

  /** Calls back when the drawing is disposed, or has failed to build. */
  onDispose(callback: () => void): void {
    this.#onDispose.push(callback)
  }

  /** Gives a mesh the materials of the first one that was made for the same structure. @internal */
  shareMaterial(mesh: Mesh): void {
    const [link, own] = [(this.#link = linkShader()), materialsOf(mesh)]
    Object.assign(mesh, materialsOf(this.#link.claim(this.renderer, () => own)))
    // three keeps a shader for as long as a mesh has it, so the first mesh stays until nobody needs that.
    const dispose = mesh.dispose.bind(mesh)
    mesh.dispose = () => {
      Object.assign(mesh, materialsOf(own))
      // three's shared nodes keep the last mesh that was drawn or compiled, and these would keep the whole simulation.
      for (const key in mesh) if (/^(on[AB]|dispose)/.test(key)) Reflect.deleteProperty(mesh, key)
      gpuContextOf(this.renderer).onShaderError(mesh, ignore)
      mesh.geometry.dispose()
      link.release(dispose)
    }
  }

  /** @internal */
  attach(root: Object3D, guard: CallbackGuard, onShaderError: (cause: Error) => void): void {
    const enter = (): void => {
      this.#link!.enter()
      forgetBoundMaterial(this.renderer)
    }
    root.traverse((object) => {
      Object.assign(object, { isDrawing: true, isSeenThrough })
      gpuContextOf(this.renderer).onShaderError(object, onShaderError)
      const [beforeRender, beforeShadow] = [object.onBeforeRender.bind(object), object.onBeforeShadow.bind(object)]
      object.onBeforeRender = (...args) => {
        const [, scene, camera] = args
        const prepare = (): void => {
          this.view.value.camera = camera
          this.view.value.object = object
          if (!this.#isCompiling)
            guard.call('beforeDraw', () => this.#beforeDraw.forEach((callback) => callback(scene, camera, object)))
        }
        enterOwnInputs()
        try {
          beforeRender(...args)
          if (this.around && !this.#isCompiling) this.around(prepare, camera)
          else prepare()
        } finally {
          leaveInputs()
        }
        if (this.#link) enter()
      }
      if (!this.#link) return
      object.onBeforeShadow = (...args) => {
        beforeShadow(...args)
        enter()
      }
      object.onAfterRender = object.onAfterShadow = leaveInputs
    })
  }

  /** Compiles an object's materials. One that shares them waits for the first. @internal */
  async compile(object: Object3D, scene: Scene, camera: Camera): Promise<unknown> {
    const shared = this.#link?.shader
    if (shared && !this.#link!.isOwner) return shared.compiled
    const compiled = inOwnTask(() => {
      // An object of the app's may be in use already.
      if (this.#isDisposed || object.parent) return undefined
      this.#isCompiling = true
      const compiling = gpuContextOf(this.renderer).precompile(object, camera, scene)
      this.#isCompiling = false
      return compiling
    })
    if (shared) shared.compiled = compiled
    return compiled
  }

  /** @internal */
  dispose(): void {
    this.#isDisposed = true
    // An object of the app's may outlive its drawing, and keeps the hook.
    this.#beforeDraw.length = 0
    for (const callback of this.#onDispose.splice(0)) callback()
  }
}
