import { If, instanceIndex, uint, uniform } from 'three/tsl'
import type { Node, Object3D } from 'three/webgpu'
import type { Kernel } from '../gpu/backend.js'
import type { Renderer } from '../gpu/renderer.js'
import type { DrawContext, Drawing } from '../module/definition.js'
import type { ModuleValues } from '../module/instance.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { watchDrawing } from '../render/draw-errors.js'
import { easels } from '../render/easel.js'
import type { Easel, Recorder } from '../render/easel.js'
import { ParticleMesh } from '../render/particle-mesh.js'
import { isShown } from '../runtime/module-tree.js'
import type { Space } from '../runtime/module-tree.js'
import { asError } from '../validation/errors.js'
import { appearanceFor, styleParticle } from './appearance.js'
import type { StyledParticle } from './appearance.js'
import type { Program } from './program.js'
import type { GlobalUniforms } from './shared.js'
import type { Audience } from './timeline.js'

import type * as Lists from './draw-lists.js'

export type DrawLists = typeof Lists

/** With fewer vertices than this, drawing the dead as nothing costs less than listing the living. */
const WORTH_LISTING = 300_000

interface Entry {
  readonly module: ModuleSnapshot
  readonly drawing: Drawing
  readonly byId: { value: number }
  /** The particle at one of the drawing's indices. */
  readonly lookAt: (nth: Node<'uint'>) => StyledParticle
  readonly hasFailed: () => boolean
  shown?: ModuleValues
}

/** The display that each simulation's group shows now. */
export const displays = /* @__PURE__ */ new WeakMap<Object3D, DrawingSet>()

/** The groups of simulations whose particles a material of the app looks up by id. */
export const readById = /* @__PURE__ */ new WeakSet<Object3D>()

/** The objects that draw one program. They hang in the simulation's group, whatever wraps their modules. */
export class DrawingSet implements Audience {
  readonly #entries: Entry[] = []
  readonly #recorders: Recorder[] = []
  readonly #orders: Lists.DepthOrder[] = []
  readonly #program: Program
  readonly #globals: GlobalUniforms
  #living: Lists.LiveList | null = null
  #group: Object3D | null = null

  constructor(renderer: Renderer, program: Program, globals: GlobalUniforms, fail: (error: Error) => void) {
    this.#program = program
    this.#globals = globals
    for (const module of program.plan.modules) {
      try {
        if (module.instance.definition.draw)
          this.#add({ renderer, program, globals, module, recorders: this.#recorders }, fail)
      } catch (cause) {
        this.dispose()
        throw new Error(`${module.instance.label} failed to draw: ${asError(cause).message}`, { cause })
      }
    }
  }

  get isAttentive(): boolean {
    return this.#recorders.length > 0
  }

  afterStep(time: number, isLast: boolean): Kernel[] {
    const records = this.#recorders.flatMap((recorder) => recorder.record(time))
    const finding = records.length > 0 ? (this.#program.neighbors?.idMap?.due() ?? []) : []
    return [...finding, ...records, ...(isLast ? [...this.#finding(), ...(this.#living?.ahead() ?? [])] : [])]
  }

  restart(): void {
    for (const recorder of this.#recorders) recorder.forget()
  }

  /** The particle with an id. In one of the drawings, `instanceIndex` is the particle that is being drawn. */
  lookAt(object: Object3D, id: Node<'uint'>): StyledParticle {
    const entry = id === instanceIndex && this.#entries.find(({ drawing }) => drawing.object === object)
    if (entry) return entry.lookAt(id)
    const index = uint(id).toVar()
    return this.#lookInMemory(this.#program.neighbors?.idMap?.indexForDrawing(index).toVar() ?? index)
  }

  update(group: Object3D, space: Space): void {
    this.#group = group
    displays.set(group, this)
    for (const entry of this.#entries) {
      const { object } = entry.drawing
      const { values, isActive, guard } = entry.module.instance
      if (object.parent !== group) group.add(object)
      if (entry.shown !== values) guard.call('update', () => entry.drawing.update?.(values))
      entry.shown = values
      object.visible =
        this.#program.plan.count > 0 && isActive && !entry.hasFailed() && isShown(entry.module.instance.object, group)
      entry.byId.value = Number(object.visible && entry.drawing.ordered === true)
      object.layers.mask = group.layers.mask
      object.matrixWorldAutoUpdate = space === 'local'
      if (space === 'world') object.matrixWorld.identity()
    }
    this.#program.backend.run(this.#finding())
  }

  hide(): void {
    for (const { drawing } of this.#entries) drawing.object.visible = false
  }

  dispose(): void {
    if (this.#group && displays.get(this.#group) === this) displays.delete(this.#group)
    for (const { module, drawing } of this.#entries) {
      drawing.object.removeFromParent()
      module.instance.guard.call('dispose', () => drawing.dispose())
    }
    for (const each of [...this.#orders, this.#living]) each?.dispose()
  }

  #add(easel: Easel, fail: (error: Error) => void): void {
    const { program, globals, module } = easel
    const { definition, values, label, guard } = module.instance
    const { plan, backend } = program
    const { lists } = program.chunks
    const idMap = program.neighbors?.idMap
    const ownById = uniform(0)
    let list: Lists.IndexList | null = null

    const lookAt = (nth: Node<'uint'>): StyledParticle => {
      const index = (list ? list.at(nth) : uint(nth)).toVar()
      if (idMap) If((list?.byId ?? ownById).greaterThan(0), () => void index.assign(idMap.indexForDrawing(index)))
      return this.#lookInMemory(index)
    }
    const context: DrawContext = {
      count: plan.count,
      values,
      appearance: (nth) => appearanceFor(module, lookAt(nth)),
    }
    easels.set(context, easel)
    const drawing = definition.draw!(context)
    const hasFailed = watchDrawing(easel.renderer, drawing.object, label, fail)
    this.#entries.push({ module, drawing, byId: ownById, lookAt, hasFailed })
    if (!backend.workgroups && drawing.object instanceof ParticleMesh) drawing.object.splitDraws()

    if (!lists || !drawing.repeats) return
    if (backend.workgroups && plan.canDie && plan.count * lists.verticesOf(drawing.repeats) >= WORTH_LISTING) {
      list = this.#living ??= new lists.LiveList(program, globals)
      this.#living.limit(drawing.object, drawing.repeats)
    }
    if (guard.call('sortsByDepth', () => definition.sortsByDepth?.(values)))
      this.#orders.push((list = new lists.DepthOrder(easel, drawing.object, ownById)))
  }

  #lookInMemory(index: Node<'uint'>): StyledParticle {
    const { plan, storage } = this.#program
    return styleParticle(plan, this.#globals, index, (slot) => storage.loadForDrawing(slot, index))
  }

  /** The kernels that a drawing in id order needs before the next picture. */
  #finding(): readonly Kernel[] {
    const byId = this.#entries.some((entry) => entry.byId.value > 0)
    if (this.#living) this.#living.byId.value = Number(byId)
    return ((byId || readById.has(this.#group!)) && this.#program.neighbors?.idMap?.due()) || []
  }
}
