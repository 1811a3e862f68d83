import type { Backend } from '../gpu/backend.js'
import { checkDomain } from '../module/domains.js'
import type { ModuleInstance } from '../module/instance.js'
import { createModule, instanceOf } from '../module/object.js'
import { fieldPlane, fieldVolume } from '../modules/fields/views.js'
import { Runtime } from '../runtime/runtime.js'
import type { Owner } from '../runtime/runtime.js'
import type { Data } from '../state/transfer.js'
import { jointCompileError, withErrorContext } from '../validation/errors.js'
import { FieldShared } from './cell-scope.js'
import type { ChannelTextures } from './channel-textures.js'
import { Grid } from './grid.js'
import { planField } from './plan.js'
import { FieldProgram } from './program.js'
import type { FieldSettings } from './settings.js'
import { FieldWorld } from './world.js'

/** Builds the programs of a field. */
export class FieldRuntime extends Runtime<FieldSettings, FieldWorld> {
  readonly #globals = new FieldShared(this.owner.tree)
  readonly #pictures: ChannelTextures
  readonly #defaultViews = { 2: instanceOf(createModule(fieldPlane))!, 3: instanceOf(createModule(fieldVolume))! }
  /** Held only until there is memory to put it in. */
  initial: readonly Data[] = []

  constructor(owner: Owner<FieldSettings>, pictures: ChannelTextures) {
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
    checkDomain(modules, 'ComputeField')
    const filtered = modules.find(({ values }) => values.where)
    if (filtered) throw new Error(`${filtered.label}: where chooses particles, and a field has none.`)
    const grid = new Grid(this.settings)
    const views = modules.some(({ definition }) => 'view' in definition) ? [] : [this.#defaultViews[grid.dimensions]]
    const plan = await this.guard(planField(backend, this.#globals, grid, [...modules, ...views]))
    let program: FieldProgram | undefined
    try {
      program = new FieldProgram(backend, this.#globals, plan)
      await this.guard(Promise.all([...program.passes, ...program.starts].map((kernel) => kernel.compile()))).catch(
        jointCompileError(modules),
      )
      return program
    } catch (cause) {
      program?.dispose()
      return withErrorContext(this.owner.label())(cause)
    }
  }

  protected install(program: FieldProgram): void {
    this.owner.tree.updatePoses()
    if (this.world) return this.world.switchTo(program, this.settings)
    this.world = new FieldWorld(program, this.#globals, this.#pictures, this.fail)
    this.restart(this.initial)
    this.initial = []
  }
}
