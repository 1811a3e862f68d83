import type { Object3D } from 'three/webgpu'
import type { Renderer } from '../backends/backend.js'
import type { Clock, Run } from '../engine/clock.js'
import type { Running } from '../engine/runtime.js'
import { substepsOf } from '../module/counts.js'
import { BEAT } from '../shading/duration.js'
import { salt } from '../shading/hash.js'

import type { Data, ReadOptions } from './data.js'
import { Display } from './display.js'

import type { Program } from './program.js'
import { readData } from './read.js'
import type { ParticleSettings } from './settings.js'
import type { Shared } from './shared.js'
import { Timeline } from './timeline.js'

/** Particles that exist: a program, what draws it, and how far it has played. Nothing in here waits. */
export class ParticleWorld implements Running<ParticleSettings> {
  program: Program
  timeline = new Timeline(0)

  readonly #renderer: Renderer
  readonly #shared: Shared
  readonly #fail: (error: Error) => void
  #display: Display

  constructor(renderer: Renderer, program: Program, shared: Shared, fail: (error: Error) => void) {
    this.#fail = fail
    this.#renderer = renderer
    this.program = program
    this.#shared = shared
    this.#display = new Display(renderer, program, shared, fail)
  }

  get clock(): Clock {
    return this.timeline.clock
  }

  /** Starts over from the seed and `initial`. `written` ids are the app's too. */
  restart(initial: readonly Data[], settings: ParticleSettings, written: number, prewarmSteps: number): void {
    const { count, layout } = this.program.blueprint
    this.timeline.emission?.endings.dispose()
    const timeline = (this.timeline = new Timeline(Math.min(count, Math.max(written, initial[0]?.count ?? 0))))
    timeline.admit(this.program, this.#shared)

    this.#display.restart()
    this.sync(settings)
    this.program.start(
      initial.filter(({ name }) => name === 'alive' || layout.has(name)),
      timeline.emission ? timeline.given : count,
    )
    timeline.play(this.program, this.#shared, settings, timeline.clock.manual(prewarmSteps), false, this.#display)
  }

  /** Moves the particles into another program and frees the old one. If it throws, nothing has changed. */
  switchTo(next: Program, written: number): void {
    const { timeline, program: previous } = this
    const display = new Display(this.#renderer, next, this.#shared, this.#fail)
    const { count, emitters } = next.blueprint

    timeline.given = Math.min(count, timeline.emission ? timeline.given : Math.max(written, timeline.given))
    const firstDead = timeline.emission ? previous.blueprint.count : emitters.length > 0 ? timeline.given : count
    timeline.admit(next, this.#shared)
    next.takeOver(previous, firstDead)

    this.#display.dispose()
    previous.dispose()
    this.program = next
    this.#display = display
  }

  /** Of emitters that have no ids, and of loops that are slow at this count. */
  warnings(label: string): string[] {
    const { blueprint, births, society } = this.program
    const { count } = blueprint
    const { emission, given } = this.timeline
    const ofEmitters = births ? emission!.warnings(label, births, count, count > 0 && given >= count) : []
    return [...ofEmitters, ...(society?.warnings ?? [])]
  }

  play(run: Run, settings: ParticleSettings): void {
    this.timeline.play(this.program, this.#shared, settings, run, true, this.#display)
  }

  forgetMotion(): void {
    this.timeline.forgetMotion(this.program, this.#shared)
  }

  /** Brings the uniforms that are read outside a step up to date. */
  sync({ timeStep, seed }: ParticleSettings): void {
    const { clock } = this.timeline
    this.#shared.time.value = clock.time
    this.#shared.timeStep.value = timeStep / substepsOf(this.program.instances, { timeStep })
    this.#shared.lag.value = timeStep * (1 - clock.alpha)
    this.#shared.stream.value = salt(seed)
    this.#shared.beat.value = clock.time % BEAT
    for (const { instance } of this.program.blueprint.modules)
      for (const binding of instance.clocked) binding.retime?.(clock, this.#shared.lag.value)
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
    this.program.society?.crowding?.check(this.clock.steps)
    await this.timeline.emission?.endings.check(this.program, urgent)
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
    this.timeline.emission?.endings.dispose()
    this.#display.dispose()
    this.program.dispose()
  }
}
