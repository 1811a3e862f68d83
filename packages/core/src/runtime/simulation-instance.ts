import type { Camera, Object3D, Scene } from 'three/webgpu'
import type { Backend } from '../gpu/backend.js'
import { inSlice } from '../gpu/main-thread.js'
import type { Renderer } from '../gpu/renderer.js'
import { VisibilityObserver } from '../gpu/visibility-observer.js'
import { substepsOf } from '../module/counts.js'
import type { ModuleInstance } from '../module/instance.js'
import type { Pace } from '../module/stage-types.js'
import type { AttributeData } from '../state/transfer.js'
import { BEAT } from '../tsl/duration.js'
import { salt } from '../tsl/hash.js'
import { asError, withErrorContext } from '../validation/errors.js'
import { Clock, MAX_PREWARM_STEPS, type StepRun } from './clock.js'
import type { Preparable, ProgramHost } from './drawing-set.js'
import { GlobalUniforms } from './global-uniforms.js'
import type { StepInfo } from './handle.js'
import { type BuildHost, type BuildTarget, ProgramBuilder } from './program-builder.js'
import type { Program } from './program.js'
import type { Recorder } from './recorder.js'
import type { ClockedSettings } from './settings.js'
import { MAX_DISPATCHES, planStep, runSteps, type StepPlan } from './step-runner.js'
import { isStructuralChange } from './store.js'

/** What a started simulation needs of its handle. */
export interface InstanceHost<Settings> extends BuildHost<Settings> {
  readonly object: Object3D
  readonly structuralSettings: readonly string[]
  stepped(step: StepInfo): void
  camera(): Camera | null
  /** Asks for a frame. */
  invalidate(): void
}

/** What a still picture is prewarmed by, unless `prewarm` says. Most effects have filled out by then. */
const STILL = { seconds: 3, maxSteps: 600 }

/**
 * One start of a simulation, until it is disposed or its GPU is lost: the clock, and the program that it plays. It follows
 * the store. Each domain extends it with how its state begins, and how that moves to another program.
 */
export abstract class SimulationInstance<
  Settings extends ClockedSettings = ClockedSettings,
  Compiled extends Program = Program,
>
  implements BuildTarget<Compiled>, ProgramHost
{
  /** `null` until the first compile has succeeded. */
  program: Compiled | null = null
  clock = this.createClock()
  /** Held only until there is memory to put it in. */
  initial: readonly AttributeData[] = []
  timeline?: Recorder
  readonly renderer: Renderer
  readonly object: Object3D
  readonly globals: GlobalUniforms
  readonly builder: ProgramBuilder<Settings, Compiled>
  protected readonly host: InstanceHost<Settings>
  readonly #unsubscribe: () => void
  /** Whether time has stood still since the last frame that stepped. */
  #wasStopped = false
  #isOverLimit = false
  #seed = NaN

  constructor(host: InstanceHost<Settings>) {
    this.host = host
    this.renderer = host.context.renderer
    this.object = host.object
    this.globals = new GlobalUniforms(host.tree)
    this.builder = new ProgramBuilder(host, this)
    this.#unsubscribe = host.store.subscribe((now, before) => {
      if (now.settings === before.settings && now.modules === before.modules) return
      if (now.settings.paused || now.settings.timeScale === 0) this.interrupt()
      if (isStructuralChange(now, before, host.structuralSettings)) this.builder.invalidate()
      this.show(false)
    })
  }

  protected get settings(): Settings {
    return this.host.store.getState().settings
  }

  /** Of a whole step. */
  protected get pace(): Pace {
    return { timeStep: this.settings.timeStep, spacing: 0, axes: 3 }
  }

  readonly fail = (error: Error): void => {
    if (this.builder.isDisposed || this.host.context.loss.isLost) return
    this.host.store.setState({ status: 'error', error })
    this.host.report(error)
  }

  structureOf?(modules: readonly ModuleInstance[]): unknown
  abstract compile(modules: readonly ModuleInstance[], backend: Backend): Promise<Compiled>
  /** Called before a frame or a manual step, once the modules' poses are known. */
  beforeRun?(): void
  /** Gives every element its first state. */
  protected populate?(program: Compiled, initial: readonly AttributeData[]): void
  /** Moves the state into another program. */
  protected migrate?(next: Compiled, previous: Compiled): void
  /** Told before each dispatch which step of its run comes first. */
  protected beforeDispatch?(run: StepRun, first: number, isSilent: boolean): void
  /** Asks the GPU what only it knows of the steps that have run. Frames are not `urgent`. */
  protected review?(urgent: boolean): Promise<unknown> | undefined

  async prepare(next: Preparable): Promise<void> {
    const { host, object, builder } = this
    const kernels = await inSlice(() => {
      if (builder.isDisposed || next.isDisposed) return []
      host.tree.updatePoses()
      const needed = next.createDrawings?.() ?? []
      next.drawings.restyle()
      return needed
    })
    let [scene, isSeen] = [object, true]
    for (; scene.parent; scene = scene.parent) isSeen &&= scene.visible
    const camera = host.camera()
    if (!camera || !('isScene' in scene) || !(isSeen || this.settings.preload)) return
    const compiling = [...kernels.map((kernel) => kernel.compile()), next.drawings.compile(scene as Scene, camera)]
    await Promise.all(compiling).catch(withErrorContext(host.label(), 'a drawing failed to compile: '))
  }

  install(next: Compiled): void {
    const { program: previous, host } = this
    host.tree.updatePoses()
    next.drawings.restyle()
    if (previous) {
      host.tree.settle(next.instances, previous.instances)
      this.migrate?.(next, previous)
      previous.dispose()
    }
    this.program = next
    if (!previous) this.restart(this.initial)
    this.initial = []
  }

  /** Starts over from the seed and `initial`. */
  restart(initial: readonly AttributeData[]): void {
    const [program, { prewarm, timeStep }] = [this.program!, this.settings]
    this.host.tree.updatePoses()
    this.clock = this.createClock()
    this.host.tree.settle(program.instances)
    program.drawings.reset()
    this.sync()
    this.populate?.(program, initial)
    this.timeline?.begin()
    const steps = Math.round(prewarm / timeStep)
    if (steps <= MAX_PREWARM_STEPS) return this.play(this.clock.manual(steps, timeStep), true)
    this.host.report(
      new Error(`${this.host.label()}: prewarm takes ${steps} steps, and the limit is ${MAX_PREWARM_STEPS}.`),
    )
  }

  /** Says that frames stop, so that how modules move meanwhile is not taken for a velocity. */
  interrupt(): void {
    this.#wasStopped = true
  }

  /** Takes the modules to have been where they are now since the last step. */
  forgetMotion(): void {
    this.#wasStopped = false
    // Sampled twice, a pose has no travel.
    this.host.tree.updatePoses()
    this.host.tree.settle(this.program!.instances)
  }

  /** The frame loop. Returns whether the clock ran. */
  advance(delta: number): boolean {
    const { builder, host, settings } = this
    const { loss } = host.context
    builder.scheduler.refresh()
    if (!this.program || loss.isLost) return false
    const { isHidden, prefersReducedMotion } = host.context.service(VisibilityObserver)
    const { isHolding } = builder.scheduler
    const isPaused = settings.paused || settings.timeScale === 0
    const isStill = settings.respectReducedMotion && prefersReducedMotion
    host.tree.updatePoses()

    if (settings.preload || (settings.pauseWhenHidden && isHidden)) {
      this.interrupt()
      this.program.drawings.show(false)
      return false
    }
    if (!isHolding) this.beforeRun?.()
    if (isPaused || isStill) {
      this.interrupt()
      const steps = Math.min(STILL.maxSteps, Math.round(STILL.seconds / settings.timeStep))
      if (!isPaused && !isHolding && this.clock.steps === 0) this.play(this.clock.manual(steps, settings.timeStep))
      this.show()
      return false
    }

    if (this.#wasStopped) this.forgetMotion()
    if (isHolding) this.show()
    else {
      const plan = planStep(this.program, this.pace)
      const limit = Math.max(1, Math.floor(MAX_DISPATCHES / plan.dispatches))
      this.#playAndShow(this.clock.frame(delta, settings, limit), plan)
    }
    host.invalidate()
    host.context.afterSubmit(this.#reviewFrame)
    return true
  }

  step(count: number): Promise<unknown> | undefined {
    this.host.tree.updatePoses()
    this.beforeRun?.()
    this.#playAndShow(this.clock.manual(count, this.settings.timeStep))
    return this.review?.(true)
  }

  /** Takes steps, and no more. Those of a prewarm or a seek are silent: bursts wait, and nobody hears of their contacts. */
  play(run: StepRun, isSilent = false, planned?: StepPlan): void {
    if (run.steps === 0) return
    const [program, { host, clock }] = [this.program!, this]
    const pace = { ...this.pace, timeStep: clock.epoch.timeStep }
    const plan = planned ?? planStep(program, pace)
    const [{ dispatches }, wasOverLimit] = [plan, this.#isOverLimit]
    this.#isOverLimit = dispatches > MAX_DISPATCHES
    if (this.#isOverLimit) {
      const problem = `a step takes ${dispatches} passes, and the limit is ${MAX_DISPATCHES}. Lower substeps or iterations`
      if (!wasOverLimit) host.report(new Error(`${host.label()}: ${problem}.`))
      return
    }
    const take = (part: StepRun): void => {
      this.#setPace(pace, plan.substeps)
      host.tree.sweep(program.instances, { program, clock, ...part })
      runSteps(program, this.globals, clock, plan, part, (all, first) => this.beforeDispatch?.(all, first, isSilent))
    }
    if (this.timeline) this.timeline.record(run, take)
    else take(run)
  }

  /** Readies the picture. After an edit it is not thorough, and leaves out what can wait for the next frame. */
  show(isThorough = true): void {
    const { program } = this
    if (!program) return
    this.sync()
    program.drawings.restyle()
    program.drawings.show(!this.settings.preload)
    program.beforePicture?.(isThorough)
    program.passList.submit()
  }

  /** Brings the uniforms that are read outside a step up to date. */
  sync(): void {
    const { clock, globals, settings } = this
    this.#setPace(this.pace, substepsOf(this.program!.instances, this.pace))
    globals.lag.value = settings.timeStep * (1 - clock.alpha)
    if (this.#seed !== settings.seed) globals.stream.value = salt((this.#seed = settings.seed))
    globals.beat.value = clock.time % BEAT
    for (const { clocked } of this.program!.instances)
      for (const binding of clocked) binding.retime?.(clock, globals.lag.value)
  }

  /** Does something that needs no program, after the calls that are waiting. */
  inTurn(work: () => void): void {
    if (this.builder.scheduler.isHolding) void this.builder.scheduler.run(work)
    else work()
  }

  /** Works on the program after any pending compile. Gives `undefined` if it is disposed, or the GPU is lost, first. */
  async run<Result>(work: (program: Compiled) => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await this.builder.scheduler.run(() => {
        this.host.context.flush()
        if (this.program) return work(this.program)
        throw this.host.store.getState().error ?? new Error('Nothing has compiled.')
      })
    } catch (error) {
      if (this.builder.isDisposed || (await this.host.context.loss.explains(error))) return undefined
      throw error
    }
  }

  /** Changes the state in its turn, and asks for a frame to show it. */
  async change(work: (program: Compiled) => unknown): Promise<void> {
    await this.run((program) => {
      const done = work(program)
      this.show()
      this.host.invalidate()
      return done
    })
  }

  dispose(): void {
    this.#unsubscribe()
    this.program?.dispose()
    this.program = null
    this.builder.dispose()
  }

  protected createClock(): Clock {
    return new Clock()
  }

  readonly #reviewFrame = (): void => {
    const { builder, host } = this
    if (builder.isDisposed) return
    this.review?.(false)?.catch(async (error: unknown) => {
      if (!(await host.context.loss.explains(error)) && !builder.isDisposed) host.report(asError(error))
    })
  }

  #setPace({ timeStep, spacing }: Pace, substeps: number): void {
    const { globals } = this
    globals.dt.value = timeStep / substeps
    globals.timeStep.value = this.program!.countsSubsteps ? globals.dt.value : timeStep
    globals.spacing.value = spacing
    globals.time.value = this.clock.time
  }

  #playAndShow(run: StepRun, plan?: StepPlan): void {
    const { clock } = this
    const before = clock.steps
    this.play(run, false, plan)
    this.show()
    const [{ time, steps }, dt] = [clock, clock.epoch.timeStep]
    this.host.context.afterSubmit(() => {
      for (let later = steps - before - 1; later >= 0; later--)
        this.host.stepped({ time: time - later * dt, steps: steps - later, dt })
    })
  }
}
