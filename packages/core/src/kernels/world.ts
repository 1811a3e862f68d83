import { inDependencyOrder } from '../compiler/dependency-order.js'
import type { Dependent } from '../compiler/dependency-order.js'
import type { Backend, Kernel } from '../gpu/backend.js'
import type { ModuleInstance } from '../module/instance.js'
import { Clock } from '../runtime/clock.js'
import type { ClockSettings, StepRun } from '../runtime/clock.js'
import type { Compiled, Running } from '../runtime/runtime.js'
import type { ClockedSettings } from '../runtime/settings.js'
import type { Built } from './build.js'
import { isDisposed, partsOf } from './compute-array.js'
import type { AnyArray, KernelOptions, NodeOptions } from './options.js'

/** What each kernel's module was made from. */
export const kernelOptions = /* @__PURE__ */ new WeakMap<ModuleInstance, KernelOptions | NodeOptions>()

export interface KernelEntry extends Dependent {
  readonly instance: ModuleInstance
  readonly variantKey: string
  readonly reads: readonly AnyArray[]
  readonly writes: readonly AnyArray[]
  /** One that fails leaves the others running. */
  readonly result: Built | Error
}

/** The kernels of a renderer, in the order that they run. They outlive it, if the next one has them too. */
export class KernelProgram implements Compiled {
  readonly backend: Backend
  readonly entries: readonly KernelEntry[]
  readonly workgroupSize = null

  constructor(backend: Backend, entries: readonly KernelEntry[]) {
    this.backend = backend
    this.entries = inDependencyOrder(entries)
  }

  get instances(): ModuleInstance[] {
    return this.entries.map(({ instance }) => instance)
  }

  get passes(): Kernel[] {
    return this.entries.flatMap(({ result }) => (result instanceof Error ? [] : [result.kernel]))
  }

  get bytes(): number {
    const arrays = new Set(
      this.entries.flatMap(({ reads, writes, result }) => (result instanceof Error ? [] : [...reads, ...writes])),
    )
    return [...arrays].reduce((sum, array) => sum + (isDisposed(array) ? 0 : partsOf('', '', array).array.bytes), 0)
  }

  dispose(): void {}
}

/** It takes one step in each frame, as long as that frame. */
class FrameClock extends Clock {
  override frame(delta: number, { timeStep, maxSteps, timeScale }: ClockSettings): StepRun {
    this.useTimeStep(Math.min(delta > 0 ? delta : 0, timeStep * maxSteps) * timeScale)
    return { steps: 1, tail: 0, stride: 1 }
  }
}

/** Whether a kernel is to run in this frame. */
export type IsDue = (instance: ModuleInstance) => boolean

export class KernelWorld implements Running<ClockedSettings> {
  program: KernelProgram
  clock = new FrameClock()
  readonly #moment: Record<'dt' | 'time', { value: number }>
  readonly #isDue: IsDue

  constructor(program: KernelProgram, moment: Record<'dt' | 'time', { value: number }>, isDue: IsDue) {
    this.#isDue = isDue
    this.program = program
    this.#moment = moment
  }

  restart(): void {
    this.clock = new FrameClock()
  }

  play({ steps, stride }: StepRun, { timeStep }: ClockedSettings): void {
    if (stride === 0) this.clock.useTimeStep(timeStep)
    const due = this.program.entries.filter(({ instance }) =>
      stride === 0 ? instance.values.everyFrame : this.#isDue(instance),
    )
    for (let nth = 0; nth < steps; nth++, this.clock.steps++) this.run(due, this.clock.epoch.timeStep)
  }

  run(entries: readonly KernelEntry[], dt: number): void {
    this.#moment.dt.value = dt
    this.#moment.time.value = this.clock.time
    const canRun = ({ instance, reads, writes }: KernelEntry): boolean =>
      instance.host !== null && instance.values.enabled === true && ![...reads, ...writes].some(isDisposed)
    this.program.backend.run(
      entries.filter(canRun).flatMap(({ result }) => (result instanceof Error ? [] : [result.kernel])),
    )
  }

  async alive(): Promise<number> {
    return this.program.entries.reduce((sum, { result }) => sum + (result instanceof Error ? 0 : result.threads), 0)
  }

  show(): void {}
  restyle(): void {}
  hide(): void {}
  dispose(): void {}
}
