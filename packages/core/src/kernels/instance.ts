import { uniform } from 'three/tsl'
import { type Dependent, inDependencyOrder } from '../compiler/dependency-order.js'
import { withArrays } from '../gpu/arrays.js'
import type { Backend } from '../gpu/backend.js'
import type { ModuleInstance, ModuleValues, Variants } from '../module/instance.js'
import { type ModuleSnapshot, snapshotModules } from '../module/snapshot.js'
import { Clock, type ClockSettings, type StepRun } from '../runtime/clock.js'
import type { ProgramHost } from '../runtime/drawing-set.js'
import { Program } from '../runtime/program.js'
import type { ClockedSettings } from '../runtime/settings.js'
import { type InstanceHost, SimulationInstance } from '../runtime/simulation-instance.js'
import { deliverError } from '../validation/callback-guard.js'
import { asError } from '../validation/errors.js'
import { adoptNode, buildKernel, type BuiltKernel, type KernelBuildContext } from './build.js'
import { isDisposed, partsOf } from './compute-array.js'
import type { AnyArray, KernelOptions, NodeOptions } from './options.js'

interface KernelEntry extends Dependent {
  readonly instance: ModuleInstance
  readonly variants: Variants
  readonly reads: readonly AnyArray[]
  readonly writes: readonly AnyArray[]
  /** One that fails leaves the others running. */
  readonly result: BuiltKernel | Error
}

interface BuiltEntry extends KernelEntry {
  readonly result: BuiltKernel
}

/** The kernels of a renderer, in the order that they run. They outlive it, if the next one has them too. */
class KernelProgram extends Program {
  readonly entries: readonly KernelEntry[]
  readonly built: readonly BuiltEntry[]

  constructor(
    host: ProgramHost,
    backend: Backend,
    entries: readonly KernelEntry[],
    isDue: (entry: KernelEntry) => boolean,
  ) {
    super(host, backend, entries)
    this.entries = inDependencyOrder(entries)
    this.built = this.entries.filter((entry): entry is BuiltEntry => !(entry.result instanceof Error))
    this.passList.passes = this.built.map((entry) => ({ ...entry.result, isDue: () => isDue(entry) }))
  }

  get bytes(): number {
    const arrays = new Set(this.built.flatMap(({ reads, writes }) => [...reads, ...writes]))
    return [...arrays].reduce((sum, array) => sum + (isDisposed(array) ? 0 : partsOf('', '', array).array.bytes), 0)
  }

  async countAlive(): Promise<number> {
    return this.built.reduce((sum, { result }) => sum + result.threads, 0)
  }
}

/** Takes one step in each frame, as long as that frame. */
class FrameClock extends Clock {
  override frame(delta: number, { timeStep, maxSteps, timeScale }: ClockSettings): StepRun {
    this.useTimeStep(Math.min(delta > 0 ? delta : 0, timeStep * maxSteps) * timeScale)
    return { steps: 1, tail: 0, stride: 1 }
  }
}

function canRun({ instance, reads, writes }: KernelEntry): boolean {
  return instance.host !== null && instance.values.enabled === true && ![...reads, ...writes].some(isDisposed)
}

/** What the simulation of a renderer's kernels knows of each. */
export interface KernelSource {
  readonly options: WeakMap<ModuleInstance, KernelOptions | NodeOptions>
  /** Whether a kernel is to run in this frame. */
  isDue(instance: ModuleInstance): boolean
}

/** One start of a renderer's kernels. Their state is in the app's arrays, so there is none to fill or to move. */
export class KernelSimulationInstance extends SimulationInstance<ClockedSettings, KernelProgram> {
  readonly #source: KernelSource
  readonly #moment = { dt: uniform(0), time: uniform(0) }
  readonly #entries = new Set<KernelEntry>()
  #isManual = false

  constructor(host: InstanceHost<ClockedSettings>, source: KernelSource) {
    super(host)
    this.#source = source
  }

  async compile(modules: readonly ModuleInstance[], backend: Backend): Promise<KernelProgram> {
    const context = { backend: withArrays(backend), unlessDisposed: this.builder.unlessDisposed, ...this.#moment }
    const entries: KernelEntry[] = []
    // One by one, so that no trial of workgroup sizes is timed beside another.
    for (const module of snapshotModules(modules)) {
      const known = [...this.#entries].find(
        ({ instance, variants }) => instance === module.instance && variants === module.variants,
      )
      entries.push(known ?? (await this.#build(context, module)))
    }
    const isDue = (entry: KernelEntry): boolean =>
      canRun(entry) && (this.#isManual ? entry.instance.values.everyFrame === true : this.#source.isDue(entry.instance))
    return new KernelProgram(this, backend, entries, isDue)
  }

  override install(program: KernelProgram): void {
    super.install(program)
    this.#keepOnly(program.entries)
  }

  /** Runs one kernel, with the values that it had at the call. */
  dispatch(instance: ModuleInstance): Promise<void> {
    const { values } = instance
    return this.change(({ entries, backend }) => {
      const entry = entries.find((each) => each.instance === instance)
      if (!entry) return
      const { result } = entry
      if (result instanceof Error) throw result
      this.#moment.dt.value = this.settings.timeStep
      this.#moment.time.value = this.clock.time
      withValues(instance, values, () => canRun(entry) && backend.run([result.kernel]))
    })
  }

  override dispose(): void {
    super.dispose()
    this.#keepOnly([])
  }

  protected override createClock(): Clock {
    return new FrameClock()
  }

  protected override beforeDispatch({ stride }: StepRun, first: number): void {
    const { time, epoch } = this.clock
    this.#isManual = stride === 0
    this.#moment.dt.value = epoch.timeStep
    this.#moment.time.value = time + first * epoch.timeStep
  }

  async #build(context: KernelBuildContext, module: ModuleSnapshot): Promise<KernelEntry> {
    const { instance, variants } = module
    const options = this.#source.options.get(instance)
    if (!options) throw new Error(`${instance.label} is no kernel.`)
    const building = 'node' in options ? adoptNode(context, module, options) : buildKernel(context, module, options)
    const result = await context.unlessDisposed(building.catch(asError))
    if (result instanceof Error && instance.host && !this.host.context.loss.isLost)
      deliverError(options.onError ?? this.host.report, result)
    const { reads = {}, writes = {} } = 'node' in options ? {} : options
    const entry = { instance, variants, result, reads: Object.values(reads), writes: Object.values(writes) }
    this.#entries.add(entry)
    return entry
  }

  #keepOnly(kept: readonly KernelEntry[]): void {
    for (const entry of this.#entries) {
      if (kept.includes(entry)) continue
      if (!(entry.result instanceof Error)) entry.result.kernel.dispose()
      this.#entries.delete(entry)
    }
  }
}

/** Does something with a kernel's uniforms as they were for earlier values. */
function withValues(instance: ModuleInstance, earlier: ModuleValues, work: () => void): void {
  const now = instance.values
  const changed = Object.keys(now).filter((key) => now[key] !== earlier[key] && !instance.schema[key]!.load)
  const adopt = (values: ModuleValues): void => {
    instance.values = values
    for (const key of changed) instance.bindings[key]!.set(values[key])
  }
  adopt(earlier)
  try {
    work()
  } finally {
    adopt(now)
  }
}
