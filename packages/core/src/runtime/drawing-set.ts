import type { Object3D } from 'three/webgpu'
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
  /** For a shader that compiles at its first use, and so fails after the build. */
  fail(this: void, error: Error): void
}

interface MountedDrawing {
  readonly instance: ModuleInstance
  readonly drawing: Drawing
  /** The values of its last `update`. */
  values?: ModuleValues
  hasFailed?: boolean
}

/** The objects that draw one program. They hang in the simulation's group, whatever wraps their modules. */
export class DrawingSet {
  readonly #all: MountedDrawing[] = []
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
    const mounted: MountedDrawing = { instance, drawing: create(render) }
    this.#all.push(mounted)
    render.attach(mounted.drawing.object, instance.guard, (cause) => {
      if (mounted.hasFailed) return
      mounted.hasFailed = true
      // A listener of the store may change the scene, which is being drawn.
      queueMicrotask(() => this.#host.fail(withContext(instance.label, cause, 'its drawing failed to compile: ')))
    })
    return mounted.drawing
  }

  /** Hands each drawing its module's latest values. */
  restyle(): void {
    for (const mounted of this.#all) {
      const { values, guard } = mounted.instance
      if (mounted.values !== values) guard.call('update', () => mounted.drawing.update?.(values))
      mounted.values = values
    }
  }

  show(isVisible = true): void {
    const group = this.#host.object
    for (const { instance, drawing, hasFailed } of this.#all) {
      if (drawing.object.parent !== group) group.add(drawing.object)
      drawing.object.visible = isVisible && instance.isActive && !hasFailed && isShown(instance.object, group)
      drawing.object.layers.mask = group.layers.mask
    }
  }

  afterStep(time: number): Kernel[] {
    return this.#all.flatMap(
      ({ instance: { guard, isActive }, drawing }) =>
        guard.call('afterStep', () => (isActive ? drawing.afterStep?.(time) : (drawing.reset?.(), []))) ?? [],
    )
  }

  reset(): void {
    for (const { instance, drawing } of this.#all) instance.guard.call('reset', () => drawing.reset?.())
  }

  dispose(): void {
    for (const { instance, drawing } of this.#all) {
      drawing.object.removeFromParent()
      instance.guard.call('dispose', () => drawing.dispose())
    }
    for (const render of this.#contexts) render.dispose()
  }
}
