import type { Backend } from '../gpu/backend.js'
import { checkDomain } from '../module/domains.js'
import type { ModuleInstance } from '../module/instance.js'
import { instanceOf } from '../module/object.js'
import type { Pace } from '../module/stage-types.js'
import type { StepRun } from '../runtime/clock.js'
import { compileProgram } from '../runtime/program.js'
import { SimulationInstance } from '../runtime/simulation-instance.js'
import type { InstanceHost } from '../runtime/simulation-instance.js'
import type { AttributeData } from '../state/transfer.js'
import type { ChannelTextures } from './channel-textures.js'
import { Grid } from './grid.js'
import { planField } from './plan.js'
import { FieldProgram } from './program.js'
import type { FieldSettings } from './settings.js'

/** The simulations that step with a field. */
export interface Followers {
  settling(): Promise<unknown> | undefined
  changed(): void
  beforeStep(field: FieldSimulationInstance, isSilent: boolean): void
  review(steps: number, isUrgent: boolean): Promise<void> | undefined
}

/** One start of a field. */
export class FieldSimulationInstance extends SimulationInstance<FieldSettings, FieldProgram> {
  readonly #textures: ChannelTextures
  readonly #followers: Followers
  /** What shows a field that has no view, by its dimensions. */
  readonly #defaultViews: Record<2 | 3, ModuleInstance>

  constructor(
    host: InstanceHost<FieldSettings>,
    textures: ChannelTextures,
    defaultViews: Record<2 | 3, object>,
    followers: Followers,
  ) {
    super(host)
    this.#followers = followers
    this.#textures = textures
    this.#defaultViews = { 2: instanceOf(defaultViews[2])!, 3: instanceOf(defaultViews[3])! }
  }

  protected override get pace(): Pace {
    return this.program!.plan.grid.paceOf(this.settings)
  }

  override structureOf(): unknown {
    return [this.settings.size, this.settings.edges]
  }

  async compile(modules: readonly ModuleInstance[], backend: Backend): Promise<FieldProgram> {
    checkDomain(modules, 'ComputeField')
    const filtered = modules.find(({ values }) => values.where)
    if (filtered) throw new Error(`${filtered.label}: where chooses particles, and a field has none.`)
    const grid = new Grid(this.settings)
    const views = modules.some(({ definition }) => 'view' in definition) ? [] : [this.#defaultViews[grid.dimensions]]
    const planned = (verifies: boolean) =>
      this.builder.unlessDisposed(planField(backend, this.globals, grid, [...modules, ...views], verifies))
    const plan = await planned(false)
    if (!this.program && this.settings.prewarm > 0)
      await this.builder.unlessDisposed(Promise.resolve(this.#followers.settling()))
    const create = (): FieldProgram => new FieldProgram(this, backend, plan, this.#textures)
    return compileProgram(
      this.host.label(),
      modules,
      create,
      ({ kernels, starts }) => [...kernels, ...starts],
      () => planned(true),
    )
  }

  override install(program: FieldProgram): void {
    super.install(program)
    this.#textures.release(program.plan.grid, new Grid(this.settings))
    this.#followers.changed()
  }

  override dispose(): void {
    super.dispose()
    this.#textures.release(new Grid(this.settings))
    for (const view of Object.values(this.#defaultViews)) view.dispose()
  }

  protected override beforeDispatch(_run: StepRun, _first: number, isSilent: boolean): void {
    this.#followers.beforeStep(this, isSilent)
  }

  protected override review(isUrgent: boolean): Promise<void> | undefined {
    return this.#followers.review(this.clock.steps, isUrgent)
  }

  protected override populate(program: FieldProgram, initial: readonly AttributeData[]): void {
    const { globals, settings } = this
    globals.spacing.value = program.plan.grid.paceOf(settings).spacing
    globals.step.setSingle(this.clock, settings.timeStep)
    program.backend.run(program.starts)
    program.passList.invalidate()
    for (const data of initial) if (program.plan.types.has(data.name)) program.write(data)
  }

  protected override migrate(next: FieldProgram, previous: FieldProgram): void {
    this.populate(next, [])
    next.inherit(previous)
  }
}
