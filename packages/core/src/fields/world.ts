import type { Object3D } from 'three/webgpu'
import { substepsOf } from '../module/counts.js'
import type { Pace } from '../module/definition.js'
import { Clock } from '../runtime/clock.js'
import type { StepRun } from '../runtime/clock.js'
import { MotionTracker } from '../runtime/motion-tracker.js'
import type { Running } from '../runtime/runtime.js'
import type { Data } from '../state/transfer.js'
import { salt } from '../tsl/hash.js'
import type { FieldShared } from './cell-scope.js'
import type { ChannelTextures } from './channel-textures.js'
import { Grid } from './grid.js'
import type { FieldProgram } from './program.js'
import type { FieldSettings } from './settings.js'
import { Views } from './views.js'

/** Cells that exist: a program, what shows it, and how far it has played. */
export class FieldWorld implements Running<FieldSettings> {
  program: FieldProgram
  clock = new Clock()
  readonly #globals: FieldShared
  readonly #pictures: ChannelTextures
  readonly #fail: (error: Error) => void
  #places = new MotionTracker()
  #views: Views

  constructor(program: FieldProgram, globals: FieldShared, pictures: ChannelTextures, fail: (error: Error) => void) {
    this.#fail = fail
    this.program = program
    this.#globals = globals
    this.#pictures = pictures
    this.#views = new Views(program.plan, pictures, fail)
  }

  restart(initial: readonly Data[], settings: FieldSettings, prewarmSteps: number): void {
    this.clock = new Clock()
    this.#places = new MotionTracker()
    this.#start(this.program, settings)
    for (const data of initial) if (this.program.plan.types.has(data.name)) this.write(data)
    this.play(this.clock.manual(prewarmSteps), settings)
  }

  /** Moves the cells into another program and frees the old one. If it throws, nothing has changed. */
  switchTo(next: FieldProgram, settings: FieldSettings): void {
    const views = new Views(next.plan, this.#pictures, this.#fail)
    this.#start(next, settings)
    next.inherit(this.program)
    this.#views.dispose()
    this.#pictures.release(next.plan.grid, new Grid(settings))
    this.program.dispose()
    this.program = next
    this.#views = views
  }

  forgetMotion(): void {
    this.#places = new MotionTracker()
    this.#places.admit(this.#globals.tree, this.program.instances)
  }

  write(data: Data): void {
    this.program.write(data)
    this.#pictures.outdate()
  }

  play(run: StepRun, settings: FieldSettings): void {
    if (run.steps === 0) return
    const [{ program, clock }, { dispatch, tree, dt }] = [this, this.#globals]
    const pace = this.#sync(program, settings)
    const substeps = substepsOf(program.instances, pace)
    dt.value = settings.timeStep / substeps
    const substep = program.substep({ ...pace, timeStep: dt.value })
    const step = Array.from({ length: substeps }, () => substep).flat()

    this.#places.sweep(tree, program.instances, run)
    this.#pictures.outdate()
    for (let nth = 0; nth < run.steps; nth++) {
      dispatch.set(clock, 1, run, nth, 1)
      program.backend.run(nth === run.steps - 1 ? [...step, ...this.#pictures.due(program, this.#views.shown)] : step)
    }
    clock.steps += run.steps
  }

  show(group: Object3D, settings: FieldSettings): void {
    this.restyle(group, settings)
    this.program.backend.run(this.#pictures.due(this.program, this.#views.shown))
  }

  restyle(group: Object3D, { extent }: FieldSettings): void {
    this.#views.update(group, extent)
  }

  hide(): void {
    this.#views.hide()
  }

  async alive(): Promise<number> {
    return this.program.plan.grid.count
  }

  dispose(): void {
    this.#views.dispose()
    this.program.dispose()
  }

  #sync({ plan }: FieldProgram, settings: FieldSettings): Pace {
    const pace = plan.grid.paceOf(settings)
    this.clock.useTimeStep(settings.timeStep)
    this.#globals.timeStep.value = this.#globals.dt.value = settings.timeStep
    this.#globals.spacing.value = pace.spacing
    this.#globals.stream.value = salt(settings.seed)
    return pace
  }

  #start(program: FieldProgram, settings: FieldSettings): void {
    this.#sync(program, settings)
    this.#globals.dispatch.set(this.clock, 1, { steps: 1, tail: 0, stride: 0 }, 0, 1)
    program.backend.run(program.starts)
    this.#pictures.outdate()
  }
}
