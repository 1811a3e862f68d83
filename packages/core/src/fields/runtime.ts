import type { Backend } from '../backends/backend.js'
import { Runtime } from '../engine/runtime.js'
import type { Owner } from '../engine/runtime.js'
import { blaming, blamingAll } from '../errors.js'
import { checkPlaces } from '../module/places.js'
import type { ModuleInstance } from '../module/instance.js'
import { createModule, instanceOf } from '../module/object.js'
import { fieldPlane, fieldVolume } from '../modules/fields/views.js'
import type { Data } from '../particles/data.js'
import { draftField } from './blueprint.js'
import { Grid } from './grid.js'
import type { Pictures } from './pictures.js'
import { FieldProgram } from './program.js'
import type { FieldSettings } from './settings.js'
import { FieldShared } from './site.js'
import { FieldWorld } from './world.js'

/** Builds the programs of a field. */
export class FieldRuntime extends Runtime<FieldSettings, FieldWorld> {
  readonly #shared = new FieldShared(this.owner.tree)
  readonly #pictures: Pictures
  readonly #defaultViews = { 2: instanceOf(createModule(fieldPlane))!, 3: instanceOf(createModule(fieldVolume))! }
  /** Held only until there is memory to put it in. */
  initial: readonly Data[] = []

  constructor(owner: Owner<FieldSettings>, pictures: Pictures) {
    super(owner)
    this.#pictures = pictures
  }

  restart(initial: readonly Data[]): void {
    this.owner.tree.updatePoses()
    this.world?.restart(initial, this.settings, this.prewarmSteps)
  }

  override dispose(): void {
    super.dispose()
    this.#pictures.release(new Grid(this.settings))
    for (const view of Object.values(this.#defaultViews)) view.dispose()
  }

  protected shapeOf(): unknown {
    return [this.settings.size, this.settings.edges]
  }

  protected async build(modules: readonly ModuleInstance[], backend: Backend): Promise<FieldProgram> {
    checkPlaces(modules, 'ComputeField')
    const filtered = modules.find(({ values }) => values.where)
    if (filtered) throw new Error(`${filtered.label}: where chooses particles, and a field has none.`)
    const grid = new Grid(this.settings)
    const views = modules.some(({ definition }) => 'view' in definition) ? [] : [this.#defaultViews[grid.dimensions]]
    const blueprint = await this.guard(draftField(backend, this.#shared, grid, [...modules, ...views]))
    let program: FieldProgram | undefined
    try {
      program = new FieldProgram(backend, this.#shared, blueprint)
      await this.guard(Promise.all([...program.passes, ...program.starts].map((kernel) => kernel.compile()))).catch(
        blamingAll(modules),
      )
      return program
    } catch (cause) {
      program?.dispose()
      return blaming(this.owner.label())(cause)
    }
  }

  protected install(program: FieldProgram): void {
    this.owner.tree.updatePoses()
    if (this.world) return this.world.switchTo(program, this.settings)
    this.world = new FieldWorld(program, this.#shared, this.#pictures, this.fail)
    this.restart(this.initial)
    this.initial = []
  }
}
