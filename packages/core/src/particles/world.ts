import type { Object3D } from 'three/webgpu'
import type { Renderer } from '../gpu/renderer.js'
import { substepsOf } from '../module/counts.js'
import type { Clock, StepRun } from '../runtime/clock.js'
import type { Running } from '../runtime/runtime.js'
import type { Data, ReadOptions } from '../state/transfer.js'
import { BEAT } from '../tsl/duration.js'
import { salt } from '../tsl/hash.js'
import { DrawingSet } from './display.js'
import type { Program } from './program.js'
import { readData } from './read.js'
import type { ParticleSettings } from './settings.js'
import type { GlobalUniforms } from './shared.js'
import { Timeline } from './timeline.js'

/** Particles that exist: a program, what draws it, and how far it has played. Nothing in here waits. */
export class ParticleWorld implements Running<ParticleSettings> {
  program: Program
  timeline = new Timeline(0)

  readonly #renderer: Renderer
  readonly #globals: GlobalUniforms
  readonly #fail: (error: Error) => void
  #display: DrawingSet

  constructor(renderer: Renderer, program: Program, globals: GlobalUniforms, fail: (error: Error) => void) {
    this.#fail = fail
    this.#renderer = renderer
    this.program = program
    this.#globals = globals
    this.#display = new DrawingSet(renderer, program, globals, fail)
  }

  get clock(): Clock {
    return this.timeline.clock
  }

  /** Starts over from the seed and `initial`. `written` ids are the app's too. */
  restart(initial: readonly Data[], settings: ParticleSettings, written: number, prewarmSteps: number): void {
    const { count, layout } = this.program.plan
    this.timeline.emission?.completion.dispose()
    const timeline = (this.timeline = new Timeline(Math.min(count, Math.max(written, initial[0]?.count ?? 0))))
    timeline.admit(this.program, this.#globals)

    this.#display.restart()
    this.sync(settings)
    this.program.start(
      initial.filter(({ name }) => name === 'alive' || layout.has(name)),
      timeline.emission ? timeline.given : count,
    )
    timeline.play(this.program, this.#globals, settings, timeline.clock.manual(prewarmSteps), false, this.#display)
  }

  /** Moves the particles into another program and frees the old one. If it throws, nothing has changed. */
  switchTo(next: Program, written: number): void {
    const { timeline, program: previous } = this
    const display = new DrawingSet(this.#renderer, next, this.#globals, this.#fail)
    const { count, emitters } = next.plan

    timeline.given = Math.min(count, timeline.emission ? timeline.given : Math.max(written, timeline.given))
    const firstDead = timeline.emission ? previous.plan.count : emitters.length > 0 ? timeline.given : count
    timeline.admit(next, this.#globals)
    next.takeOver(previous, firstDead)

    this.#display.dispose()
    previous.dispose()
    this.program = next
    this.#display = display
  }

  /** Of emitters that have no ids, and of loops that are slow at this count. */
  warnings(label: string): string[] {
    const { plan, births, neighbors } = this.program
    const { count } = plan
    const { emission, given } = this.timeline
    const ofEmitters = births ? emission!.warnings(label, births, count, count > 0 && given >= count) : []
    return [...ofEmitters, ...(neighbors?.warnings ?? [])]
  }

  play(run: StepRun, settings: ParticleSettings): void {
    this.timeline.play(this.program, this.#globals, settings, run, true, this.#display)
  }

  forgetMotion(): void {
    this.timeline.forgetMotion(this.program, this.#globals)
  }

  /** Brings the uniforms that are read outside a step up to date. */
  sync({ timeStep, seed }: ParticleSettings): void {
    const { clock } = this.timeline
    this.#globals.time.value = clock.time
    this.#globals.timeStep.value = timeStep / substepsOf(this.program.instances, { timeStep })
    this.#globals.lag.value = timeStep * (1 - clock.alpha)
    this.#globals.stream.value = salt(seed)
    this.#globals.beat.value = clock.time % BEAT
    for (const { instance } of this.program.plan.modules)
      for (const binding of instance.clocked) binding.retime?.(clock, this.#globals.lag.value)
  }

  /** The program, with what its modules measure up to date. */
  measured(settings: ParticleSettings): Program {
    this.sync(settings)
    this.program.stepper().measure()
    return this.program
  }

  /** `length` is the number of ids that may be asked for. */
  read(owner: string, length: number, name: string, options: ReadOptions): Promise<Float32Array> {
    return readData(owner, this.program, { time: this.clock.time, length }, name, options)
  }

  alive(): Promise<number> {
    return this.program.reductions.alive()
  }

  async review(urgent: boolean): Promise<void> {
    this.program.neighbors?.crowding?.check(this.clock.steps)
    await this.timeline.emission?.completion.check(this.program, urgent)
  }

  show(group: Object3D, settings: ParticleSettings): void {
    this.measured(settings)
    this.#display.update(group, settings.space)
  }

  restyle(group: Object3D, settings: ParticleSettings): void {
    this.sync(settings)
    this.#display.update(group, settings.space)
  }

  hide(): void {
    this.#display.hide()
  }

  dispose(): void {
    this.timeline.emission?.completion.dispose()
    this.#display.dispose()
    this.program.dispose()
  }
}
