import { If, instanceIndex, uint, uniform } from 'three/tsl'
import type { Node, Object3D } from 'three/webgpu'
import type { Kernel, Renderer } from '../backends/backend.js'
import { watchDrawing } from '../drawing/draw-errors.js'
import { easels } from '../drawing/easel.js'
import type { Easel, Recorder } from '../drawing/easel.js'
import { ParticleMesh } from '../drawing/particle-mesh.js'
import { isShown } from '../engine/module-tree.js'
import type { Space } from '../engine/module-tree.js'
import { asError } from '../errors.js'
import type { DrawContext, Drawing } from '../module/definition.js'
import type { ModuleValues } from '../module/instance.js'
import type { Mounted } from '../module/mounted.js'
import { appearanceFor, lookOf } from './appearance.js'
import type { Look } from './appearance.js'
import type { Program } from './program.js'
import type { Shared } from './shared.js'
import type { Audience } from './timeline.js'

import type * as Lists from '../drawing/lists.js'

export type DrawLists = typeof Lists

/** With fewer vertices than this, drawing the dead as nothing costs less than listing the living. */
const WORTH_LISTING = 300_000

interface Entry {
  readonly module: Mounted
  readonly drawing: Drawing
  readonly byId: { value: number }
  /** The particle at one of the drawing's indices. */
  readonly lookAt: (nth: Node<'uint'>) => Look
  readonly hasFailed: () => boolean
  shown?: ModuleValues
}

/** The display that each simulation's group shows now. */
export const displays = /* @__PURE__ */ new WeakMap<Object3D, Display>()

/** The groups of simulations whose particles a material of the app looks up by id. */
export const readById = /* @__PURE__ */ new WeakSet<Object3D>()

/** The objects that draw one program. They hang in the simulation's group, whatever wraps their modules. */
export class Display implements Audience {
  readonly #entries: Entry[] = []
  readonly #recorders: Recorder[] = []
  readonly #orders: Lists.DepthOrder[] = []
  readonly #program: Program
  readonly #shared: Shared
  #living: Lists.LiveList | null = null
  #group: Object3D | null = null

  constructor(renderer: Renderer, program: Program, shared: Shared, fail: (error: Error) => void) {
    this.#program = program
    this.#shared = shared
    for (const module of program.blueprint.modules) {
      try {
        if (module.instance.definition.draw)
          this.#add({ renderer, program, shared, module, recorders: this.#recorders }, fail)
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
    const finding = records.length > 0 ? (this.#program.society?.directory?.due() ?? []) : []
    return [...finding, ...records, ...(isLast ? [...this.#finding(), ...(this.#living?.ahead() ?? [])] : [])]
  }

  restart(): void {
    for (const recorder of this.#recorders) recorder.forget()
  }

  /** The particle with an id. In one of the drawings, `instanceIndex` is the particle that is being drawn. */
  lookAt(object: Object3D, id: Node<'uint'>): Look {
    const entry = id === instanceIndex && this.#entries.find(({ drawing }) => drawing.object === object)
    if (entry) return entry.lookAt(id)
    const index = uint(id).toVar()
    return this.#lookInMemory(this.#program.society?.directory?.indexForDrawing(index).toVar() ?? index)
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
        this.#program.blueprint.count > 0 &&
        isActive &&
        !entry.hasFailed() &&
        isShown(entry.module.instance.object, group)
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
    const { program, shared, module } = easel
    const { definition, values, label, guard } = module.instance
    const { blueprint, backend } = program
    const { lists } = program.chunks
    const directory = program.society?.directory
    const ownById = uniform(0)
    let list: Lists.IndexList | null = null

    const lookAt = (nth: Node<'uint'>): Look => {
      const index = (list ? list.at(nth) : uint(nth)).toVar()
      if (directory)
        If((list?.byId ?? ownById).greaterThan(0), () => void index.assign(directory.indexForDrawing(index)))
      return this.#lookInMemory(index)
    }
    const context: DrawContext = {
      count: blueprint.count,
      values,
      appearance: (nth) => appearanceFor(module, lookAt(nth)),
    }
    easels.set(context, easel)
    const drawing = definition.draw!(context)
    const hasFailed = watchDrawing(drawing.object, label, fail)
    this.#entries.push({ module, drawing, byId: ownById, lookAt, hasFailed })
    if (!backend.workgroups && drawing.object instanceof ParticleMesh) drawing.object.splitDraws()

    if (!lists || !drawing.repeats) return
    if (
      backend.workgroups &&
      blueprint.mortal &&
      blueprint.count * lists.verticesOf(drawing.repeats) >= WORTH_LISTING
    ) {
      list = this.#living ??= new lists.LiveList(program, shared)
      this.#living.limit(drawing.object, drawing.repeats)
    }
    if (guard.call('sortsByDepth', () => definition.sortsByDepth?.(values)))
      this.#orders.push((list = new lists.DepthOrder(easel, drawing.object, ownById)))
  }

  #lookInMemory(index: Node<'uint'>): Look {
    const { blueprint, storage } = this.#program
    return lookOf(blueprint, this.#shared, index, (slot) => storage.loadForDrawing(slot, index))
  }

  /** The kernels that a drawing in id order needs before the next picture. */
  #finding(): readonly Kernel[] {
    const byId = this.#entries.some((entry) => entry.byId.value > 0)
    if (this.#living) this.#living.byId.value = Number(byId)
    return ((byId || readById.has(this.#group!)) && this.#program.society?.directory?.due()) || []
  }
}
