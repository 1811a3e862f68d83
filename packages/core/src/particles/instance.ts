import { backendOf } from '../gpu/backend-choice.js'
import type { Backend } from '../gpu/backend.js'
import type { ModuleInstance } from '../module/instance.js'
import { instanceOf, parentEmitterOf } from '../module/object.js'
import type { Where } from '../params/filter.js'
import type { Body } from '../params/param.js'
import type { StepRun } from '../runtime/clock.js'
import { type InstanceHost, SimulationInstance } from '../runtime/simulation-instance.js'
import type { AttributeData } from '../state/transfer.js'
import { storedAs } from './attributes.js'
import { transfersChunk } from './chunks.js'
import { compileParticles } from './compile.js'
import type { EmissionState } from './emission/emission.js'
import type { FrameBudget } from './frame-budget.js'
import type { InstanceObject, InstanceOwner } from './instance-object.js'
import type { InstanceSet } from './instancing/instance-set.js'
import type { ParticleProgram } from './program.js'
import { DEFAULT_COUNT, type ParticleSettings } from './settings.js'

/** What a start needs of its handle. */
export interface ParticleOwner extends InstanceOwner {
  isReadById(): boolean
  readInitial(): readonly AttributeData[]
  createDefaultDrawing(): object
}

/** One start of a particle simulation. It knows what the app has given, and how far the emitters have come. */
export class ParticleSimulationInstance extends SimulationInstance<ParticleSettings, ParticleProgram> {
  /** There once an emitter has taken ids over. They stay the emitters' when it leaves. */
  emission: EmissionState | null = null
  /** `null` unless the running program is instanced. */
  instances: InstanceSet | null = null
  budget: FrameBudget | undefined
  /** Ids below this are the app's, from `initial` or `write`. The rest are the emitters'. */
  appIds = 0
  readonly #handle: ParticleOwner
  /** What the particles of each instance start from. */
  #startData: readonly AttributeData[] = []
  #defaultDrawing: ModuleInstance | undefined
  /** Attributes that the app has set. They keep their memory. */
  readonly #given = new Set<string>()

  #initialCount: number | undefined
  /** How many particles the app has written before any emitter was mounted. */
  #written = 0

  constructor(host: InstanceHost<ParticleSettings>, handle: ParticleOwner) {
    super(host)
    this.#handle = handle
  }

  protected override get settings(): ParticleSettings {
    return this.program?.pool.field?.settingsOf(super.settings) ?? super.settings
  }

  override step(count: number): Promise<unknown> | undefined {
    return this.program!.pool.field?.forward(count) ?? super.step(count)
  }

  isReadById(): boolean {
    return this.#handle.isReadById()
  }

  /** What a budget is for. Another one starts from all particles again. */
  get budgetKey(): string {
    return `${this.settings.frameBudget} ${this.count}`
  }

  /** Those of `count` that the frame budget leaves. */
  get active(): number {
    return this.body?.count ?? Math.ceil(this.count * (this.budget?.key === this.budgetKey ? this.budget.share : 1))
  }

  get body(): Body | undefined {
    return this.host.tree.ordered.find(({ body }) => body)?.body
  }

  get count(): number {
    const { count = this.#initialCount ?? DEFAULT_COUNT } = this.settings
    return this.body?.count ?? (typeof count === 'number' ? count : count[backendOf(this.renderer).backend])
  }

  get instanceCount(): number {
    return Math.max(this.#handle.members.size, this.instances?.states.length ?? 0)
  }

  /** Particles that the clock has given birth to. */
  get born(): number {
    return this.instances?.born ?? this.emission?.own.born ?? 0
  }

  /** Throws if a new instance would find no room, or has a bad value. */
  checkInstance(object: InstanceObject): void {
    if (this.host.store.getState().status === 'ready') this.instances?.checkNew(this.program!, object, this.pace)
  }

  /** Gives the instances that have come or gone their first state. */
  override beforeRun(): void {
    const program = this.program!
    if (!this.instances?.sync(program, { clock: this.clock, seed: this.settings.seed, pace: this.pace })) return
    this.sync()
    this.#start(program)
  }

  /** Makes room for the `initial` that the particles are about to start from. */
  startFrom(initial: readonly AttributeData[]): void {
    if (!this.program) this.initial = initial
    this.#initialCount = initial[0]?.count
    this.#written = 0
    this.#keep(initial)
  }

  /** Makes room for a write. It counts from the call, and not from when it reaches the GPU. */
  expect(data: AttributeData): void {
    const hasEmitter = this.host.tree.ordered.some(({ definition }) => definition.emission)
    if (!hasEmitter) this.#written = Math.max(this.#written, data.count)
    this.#keep([data])
  }

  override structureOf(modules: readonly ModuleInstance[]): unknown {
    const isNamed = (name: string): boolean =>
      modules.some(({ values }) => (values.where as Where | null)?.emitter === name)
    const { workgroupSize, precision, instanced, space, dimensions } = this.settings
    const ties = modules.map((module) => {
      const { name } = module.object
      return [(instanced || isNamed(name)) && name, module.trigger && parentEmitterOf(module)?.id]
    })
    return [ties, this.active, workgroupSize, precision, dimensions, instanced && space]
  }

  compile(modules: readonly ModuleInstance[], backend: Backend): Promise<ParticleProgram> {
    return compileParticles(backend, {
      host: this,
      label: this.host.label(),
      modules,
      count: this.active,
      given: [...this.#given],
      initial: this.initial.map(({ name }) => name),
      settings: this.settings,
      previous: this.program,
      defaultDrawing: () => (this.#defaultDrawing ??= instanceOf(this.#handle.createDefaultDrawing())!),
      builder: this.builder,
    })
  }

  override install(program: ParticleProgram): void {
    if (this.program && !program.chunks.migration!.canInherit(program.plan, this.program.plan)) {
      this.program.dispose()
      this.program = null
      this.initial = this.#handle.readInitial()
    }
    if (!this.program) this.appIds = this.#written
    super.install(program)
    this.#written = Math.min(this.#written, program.plan.count)
    const ofEmitters = this.emission?.warnings(this.host.label(), program.pool, this.appIds)
    for (const warning of [ofEmitters ?? [], program.neighbors?.warnings ?? []].flat()) console.warn(warning)
  }

  /** Starts over, and gives the ids that the app has written back to the emitters. */
  replay(initial: readonly AttributeData[]): void {
    this.appIds = 0
    this.restart(initial)
  }

  override dispose(): void {
    this.instances?.monitor.dispose()
    this.emission?.completion.dispose()
    super.dispose()
    this.#defaultDrawing?.dispose()
  }

  protected override populate(program: ParticleProgram, initial: readonly AttributeData[]): void {
    this.emission?.completion.dispose()
    this.instances?.monitor.dispose()
    this.emission = null
    this.appIds = Math.min(program.plan.count, Math.max(this.appIds, initial[0]?.count ?? 0))
    this.#admitEmitters(program)
    this.instances = program.chunks.instancing && new program.chunks.instancing.InstanceSet(this.host, this.#handle)
    this.#startData = initial
    if (this.instances) return this.beforeRun()
    this.#start(program)
    this.#startData = []
  }

  protected override migrate(next: ParticleProgram, previous: ParticleProgram): void {
    const { count } = next.plan
    this.appIds = Math.min(count, this.emission ? this.appIds : Math.max(this.#written, this.appIds))
    const firstDead = this.emission ? previous.plan.count : next.pool.births ? this.appIds : count
    this.#admitEmitters(next)
    const isStarting = this.instances?.sync(next, { clock: this.clock, seed: this.settings.seed, pace: this.pace })
    next.chunks.migration!.takeOver(next, previous, firstDead)
    if (isStarting) this.#start(next)
  }

  protected override beforeDispatch(run: StepRun, first: number, isSilent: boolean): void {
    const program = this.program!
    if (first === 0) {
      this.emission?.divideIds(program.pool, this.appIds, this.settings.seed)
      program.pool.table?.update()
      program.pool.reports?.begin(program.passList, isSilent)
      if (program.stepPasses.feedsBack) program.measure()
    }
    if (program.pool.births)
      this.emission!.plan(program.pool, run, first, !isSilent, this.instances?.groups(program, !isSilent))
  }

  protected override review(urgent: boolean): Promise<unknown> {
    const program = this.program!
    program.neighbors?.check(this.clock.steps)
    return Promise.all([
      program.pool.reports?.deliver(this),
      this.instances
        ? this.instances.monitor.check(program, this.clock, urgent)
        : this.emission?.completion.check(program, urgent),
    ])
  }

  override forgetMotion(): void {
    super.forgetMotion()
    this.emission?.own.forgetMotion(this.program!.instances, this.globals)
    this.instances?.forgetMotion(this.program!)
  }

  /** Starts a program's new emitters from where they are now. */
  #admitEmitters({ pool, chunks }: ParticleProgram): void {
    if (pool.births)
      (this.emission ??= new chunks.emission!.EmissionState()).admit(pool, this.appIds, this.settings.seed)
  }

  #start(program: ParticleProgram): void {
    const { count, layout } = program.plan
    program.start(
      this.#startData.filter(({ name }) => name === 'alive' || layout.has(name)),
      program.pool.births ? this.appIds : count,
    )
  }

  /** Makes sure that the attributes have memory. */
  #keep(data: readonly AttributeData[]): void {
    if (data.length > 0) this.builder.scheduler.waitFor(transfersChunk)
    const names = data.flatMap((each) => storedAs(each.name))
    const layout = this.host.store.getState().status === 'ready' ? this.program?.plan.layout : null
    const needsMemory = names.some((name) => !this.#given.has(name) && !layout?.has(name))
    for (const name of names) this.#given.add(name)
    this.builder.invalidate(needsMemory)
  }
}
