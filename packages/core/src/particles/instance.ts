import { backendOf } from '../gpu/backend-choice.js'
import type { Backend } from '../gpu/backend.js'
import type { ModuleInstance } from '../module/instance.js'
import { parentEmitterOf } from '../module/object.js'
import type { Where } from '../params/filter.js'
import type { StepRun } from '../runtime/clock.js'
import { SimulationInstance } from '../runtime/simulation-instance.js'
import type { InstanceHost } from '../runtime/simulation-instance.js'
import type { AttributeData } from '../state/transfer.js'
import { asError, withErrorContext } from '../validation/errors.js'
import { storedAs } from './attributes.js'
import type { ParticleCompiler } from './compile.js'
import type { EmissionState } from './emission/emission.js'
import { FrameBudget } from './frame-budget.js'
import type { ParticleProgram } from './program.js'
import { DEFAULT_COUNT } from './settings.js'
import type { ParticleSettings } from './settings.js'

/** One start of a particle simulation. It knows what the app has given, and how far the emitters have come. */
export class ParticleSimulationInstance extends SimulationInstance<ParticleSettings, ParticleProgram> {
  /** There once an emitter has taken ids over. They stay the emitters' when it leaves. */
  emission: EmissionState | null = null
  readonly isReadById: () => boolean
  readonly #loading: Promise<ParticleCompiler>
  #compiler: ParticleCompiler | undefined
  /** Attributes that the app has set. They keep their memory. */
  readonly #given = new Set<string>()
  #initialCount: number | undefined
  /** How many particles the app has written before any emitter was mounted. */
  #written = 0
  /** Ids below this are the app's, from `initial` or `write`. The rest are the emitters'. */
  #appIds = 0
  #budgeted = { key: '', budget: new FrameBudget() }

  /** A page can show before the compiler has arrived. It loads beside the backend. */
  constructor(host: InstanceHost<ParticleSettings>, loading: Promise<ParticleCompiler>, isReadById: () => boolean) {
    super(host)
    this.isReadById = isReadById
    this.#loading = loading
    // The build that waits for it reports a failure.
    loading.catch(asError)
  }

  /** Another budget or count starts from all particles again. */
  get budget(): FrameBudget {
    const key = `${this.settings.frameBudget} ${this.count}`
    if (key !== this.#budgeted.key) this.#budgeted = { key, budget: new FrameBudget() }
    return this.#budgeted.budget
  }

  /** Those of `count` that the frame budget leaves. */
  get active(): number {
    return Math.ceil(this.count * this.budget.share)
  }

  get count(): number {
    const { count = this.#initialCount ?? DEFAULT_COUNT } = this.settings
    return typeof count === 'number' ? count : count[backendOf(this.renderer).backend]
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

  structureOf(modules: readonly ModuleInstance[]): unknown {
    const emitters = modules.map((module) => {
      const { definition, object } = module
      if (!definition.emission) return null
      const isNamed = modules.some((each) => (each.values.where as Where | null)?.emitter === object.name)
      return [isNamed && object.name, module.trigger && parentEmitterOf(module)?.id]
    })
    return [emitters, this.active, this.settings.workgroupSize, this.settings.precision]
  }

  async compile(modules: readonly ModuleInstance[], backend: Backend): Promise<ParticleProgram> {
    const { unlessDisposed } = this.builder
    this.#compiler ??= await unlessDisposed(this.#loading).catch(withErrorContext(this.host.label()))
    return this.#compiler.compile(backend, {
      host: this,
      label: this.host.label(),
      modules,
      count: this.active,
      given: [...this.#given],
      initial: this.initial.map(({ name }) => name),
      settings: this.settings,
      previous: this.program,
      unlessDisposed,
    })
  }

  override install(program: ParticleProgram): void {
    if (!this.program) this.#appIds = this.#written
    super.install(program)
    const {
      births,
      neighbors,
      plan: { count },
    } = program
    this.#written = Math.min(this.#written, count)
    const ofEmitters = births
      ? this.emission!.warnings(this.host.label(), births, count, count > 0 && this.#appIds >= count)
      : []
    for (const warning of [...ofEmitters, ...(neighbors?.warnings ?? [])]) console.warn(warning)
  }

  /** Starts over, and gives the ids that the app has written back to the emitters. */
  replay(initial: readonly AttributeData[]): void {
    this.#appIds = 0
    this.restart(initial)
  }

  override dispose(): void {
    this.emission?.completion.dispose()
    super.dispose()
    this.#compiler?.defaultDrawing.dispose()
  }

  protected populate(program: ParticleProgram, initial: readonly AttributeData[]): void {
    const { count, layout } = program.plan
    this.emission?.completion.dispose()
    this.emission = null
    this.#appIds = Math.min(count, Math.max(this.#appIds, initial[0]?.count ?? 0))
    this.#admitEmitters(program)
    program.start(
      initial.filter(({ name }) => name === 'alive' || layout.has(name)),
      program.births ? this.#appIds : count,
    )
  }

  protected migrate(next: ParticleProgram, previous: ParticleProgram): void {
    const { count } = next.plan
    this.#appIds = Math.min(count, this.emission ? this.#appIds : Math.max(this.#written, this.#appIds))
    const firstDead = this.emission ? previous.plan.count : next.births ? this.#appIds : count
    this.#admitEmitters(next)
    next.takeOver(previous, firstDead)
  }

  protected override beforeDispatch(run: StepRun, first: number, isPrewarm: boolean): void {
    const [program, { seed }] = [this.program!, this.settings]
    if (first === 0 && program.stepPasses.feedsBack) program.measure()
    if (!program.births) return
    if (first === 0) this.emission!.divideIds(program.births, this.#appIds, program.plan.count, seed)
    this.emission!.plan(program.births, this.globals, { run, first, seed, bursts: !isPrewarm })
  }

  protected override async review(urgent: boolean): Promise<void> {
    this.program!.neighbors?.crowding?.check(this.clock.steps)
    await this.emission?.completion.check(this.program!, urgent)
  }

  protected override forgetMotion(): void {
    super.forgetMotion()
    this.emission?.forgetMotion(this.program!.instances, this.globals)
  }

  /** Starts a program's new emitters from where they are now. */
  #admitEmitters({ births, chunks, plan }: ParticleProgram): void {
    if (!births) return
    this.emission ??= new chunks.emission!.EmissionState()
    this.emission.admit(births, this.globals)
    this.emission.divideIds(births, this.#appIds, plan.count, 0)
  }

  /** Makes sure that the attributes have memory. */
  #keep(data: readonly AttributeData[]): void {
    const names = data.flatMap((each) => storedAs(each.name))
    const layout = this.host.store.getState().status === 'ready' ? this.program?.plan.layout : null
    const needsMemory = names.some((name) => !this.#given.has(name) && !layout?.has(name))
    for (const name of names) this.#given.add(name)
    this.builder.invalidate(needsMemory)
  }
}
