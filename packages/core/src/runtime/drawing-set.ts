import type { Camera, Mesh, Object3D, Scene } from 'three/webgpu'
import type { Kernel } from '../gpu/backend.js'
import type { Renderer } from '../gpu/renderer.js'
import type { Drawing } from '../module/drawing.js'
import type { ModuleInstance, ModuleValues } from '../module/instance.js'
import { RenderContext } from '../render/render-context.js'
import { withContext } from '../validation/errors.js'
import type { GlobalUniforms } from './global-uniforms.js'
import { isShown } from './module-tree.js'

/** What a program needs of the simulation that it is compiled for. */
export interface ProgramHost {
  readonly renderer: Renderer
  readonly object: Object3D
  readonly globals: GlobalUniforms
  /** Makes and compiles a program's drawings. */
  prepare(program: Preparable): Promise<void>
  /** For a shader that compiles at its first use, and so fails after the build. */
  fail(this: void, error: Error): void
}

export interface Preparable {
  readonly drawings: DrawingSet
  readonly isDisposed: boolean
  createDrawings?(): readonly Kernel[]
}

interface MountedDrawing {
  readonly instance: ModuleInstance
  readonly drawing: Drawing
  readonly render: RenderContext
  /** The values of its last `update`. */
  values?: ModuleValues
  all?: readonly ModuleValues[]
  hasFailed?: boolean
}

/** The objects that draw one program. They hang in the simulation's group, whatever wraps their modules. */
export class DrawingSet {
  /** The values that instances give a module, after its own. The list is replaced when it changes. */
  valuesOf?: (instance: ModuleInstance) => readonly ModuleValues[] | undefined
  readonly #all: MountedDrawing[] = []
  /** Errors from before it was first shown. */
  #early: Error[] | null = []
  readonly #contexts: RenderContext[] = []
  readonly #host: ProgramHost

  constructor(host: ProgramHost) {
    this.#host = host
  }

  /** Whether a drawing must see every step, and not only the last of a run. */
  get recordsSteps(): boolean {
    return this.#all.some(({ drawing }) => drawing.afterStep !== undefined)
  }

  add(instance: ModuleInstance, create: (render: RenderContext) => Drawing): Drawing {
    const render = new RenderContext(this.#host.renderer)
    this.#contexts.push(render)
    const mounted: MountedDrawing = { instance, render, drawing: create(render) }
    this.#all.push(mounted)
    const { object } = mounted.drawing
    if (instance.definition.sharesDrawing) render.shareMaterial(object as Mesh)
    render.attach(object, instance.guard, (cause) => {
      if (mounted.hasFailed) return
      mounted.hasFailed = true
      const error = withContext(instance.label, cause, 'its drawing failed to compile: ')
      if (this.#early) this.#early.push(error)
      else this.#fail(error)
    })
    return mounted.drawing
  }

  /** Compiles the materials in the background, for the scene's lights and the renderer's current target. */
  async compile(scene: Scene, camera: Camera): Promise<void> {
    await Promise.all(this.#all.map(({ render, drawing }) => render.compile(drawing.object, scene, camera)))
  }

  /** Frees one drawing. */
  remove(drawing: Drawing): void {
    const index = this.#all.findIndex((mounted) => mounted.drawing === drawing)
    this.#all.splice(index, 1).forEach(disposeDrawing)
  }

  /** Hands each drawing its module's latest values. */
  restyle(): void {
    for (const mounted of this.#all) {
      const { values, guard } = mounted.instance
      const all = this.valuesOf?.(mounted.instance)
      if (mounted.values !== values || mounted.all !== all)
        guard.call('update', () => mounted.drawing.update?.(values, all))
      mounted.values = values
      mounted.all = all
    }
  }

  show(isVisible = true): void {
    const group = this.#host.object
    for (const error of this.#early ?? []) this.#fail(error)
    this.#early = null
    for (const { instance, drawing, hasFailed } of this.#all) {
      if (drawing.object.parent !== group) group.add(drawing.object)
      drawing.object.visible = isVisible && instance.isActive && !hasFailed && isShown(instance.object, group)
      drawing.object.layers.mask = group.layers.mask
    }
  }

  afterStep(time: number): Kernel[] {
    if (!this.recordsSteps) return []
    return this.#all.flatMap(
      ({ instance: { guard, isActive }, drawing }) =>
        guard.call('afterStep', () => (isActive ? drawing.afterStep?.(time) : (drawing.reset?.(), []))) ?? [],
    )
  }

  reset(): void {
    for (const { instance, drawing } of this.#all) instance.guard.call('reset', () => drawing.reset?.())
  }

  dispose(): void {
    this.#all.forEach(disposeDrawing)
    for (const render of this.#contexts) render.dispose()
  }

  #fail(error: Error): void {
    // A listener of the store may change the scene, which is being drawn.
    queueMicrotask(() => this.#host.fail(error))
  }
}

function disposeDrawing({ instance, drawing, render }: MountedDrawing): void {
  drawing.object.removeFromParent()
  render.dispose()
  instance.guard.call('dispose', () => drawing.dispose())
}
