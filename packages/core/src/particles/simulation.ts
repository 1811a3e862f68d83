import { Box3, Vector3 } from 'three/webgpu'
import type { Renderer } from '../gpu/renderer.js'
import { attributeTypes } from '../module/attribute-types.js'
import type { Owner } from '../runtime/runtime.js'
import { Simulation } from '../runtime/simulation.js'
import type { AttributeTypes } from '../state/attributes.js'
import type { Data, ReadOptions } from '../state/transfer.js'
import { parseData, parseInitial } from './data.js'
import type { AttributeSummary, ParticleEvents, ParticlesHandle, ParticleStats } from './handle.js'
import type { Program } from './program.js'
import { ParticleRuntime } from './runtime.js'
import { PARTICLE_SETTINGS } from './settings.js'
import type { ParticleSettings } from './settings.js'

const NO_STATS: ParticleStats = { active: 0, alive: 0, born: 0, steps: 0, time: 0, compiles: 0, gpuBytes: 0 }

/** A pool of particles, without React. */
export class ParticleSimulation extends Simulation<ParticleSettings> implements ParticlesHandle {
  declare readonly events: ParticleEvents<this>

  constructor(renderer: Renderer, settings: Partial<ParticleSettings> = {}) {
    super(renderer, 'ComputeParticles', PARTICLE_SETTINGS)
    this.bind('read', 'write', 'stats', 'bounds', 'centerOfMass', 'kineticEnergy', 'summary')
    this.set(settings)
  }

  async read(name: string, options: ReadOptions = {}): Promise<Float32Array> {
    const values = await this.#ask((program) => {
      const { budget, count, world } = this.started()!
      return world!.read(this.label, budget.share < 1 ? count : program.plan.count, name, options)
    })
    return values ?? new Float32Array(0)
  }

  write(name: string, values: ArrayLike<number>): void {
    const runtime = this.started()
    if (!runtime) return
    const data = parseData(this.label, `write(${JSON.stringify(name)})`, this.#types(), name, values)
    if (data.count > runtime.count) {
      throw new Error(
        `${this.label}: write(${JSON.stringify(name)}) must cover at most ${runtime.count} particles, got ${data.count}.`,
      )
    }
    runtime.expect(data)
    this.change(runtime, (world) => world.program.write(data)).catch(this.reportOnce)
  }

  reset(): void {
    const runtime = this.started()
    if (!runtime) return
    const initial = this.#initial((error) => {
      throw error
    })
    runtime.inTurn(() => {
      for (const { bursts } of this.tree.ordered) bursts.length = 0
    })
    runtime.startFrom(initial)
    this.change(runtime, () => runtime.restart(initial)).catch(this.reportOnce)
  }

  async stats(): Promise<ParticleStats> {
    const stats = await this.started()?.run(async ({ program, timeline: { born, clock } }) => {
      const now = {
        active: program.plan.count,
        born,
        steps: clock.steps,
        time: clock.time,
        compiles: this.store.getState().compiles,
        gpuBytes: program.bytes,
      }
      const [alive, offspring] = await Promise.all([program.reductions.alive(), program.reductions.offspring()])
      return { ...now, alive, born: born + offspring }
    })
    return stats ?? NO_STATS
  }

  async bounds(): Promise<Box3> {
    return (await this.#ask(({ reductions }) => reductions.bounds())) ?? new Box3()
  }

  async centerOfMass(): Promise<Vector3> {
    return (await this.#ask(({ reductions }) => reductions.centerOfMass())) ?? new Vector3()
  }

  async kineticEnergy(): Promise<number> {
    return (await this.#ask(({ reductions }) => reductions.kineticEnergy())) ?? 0
  }

  async summary(name: string): Promise<AttributeSummary> {
    const summary = await this.#ask(({ reductions }) => reductions.summary(this.label, name))
    return summary ?? { count: 0, min: [], max: [], mean: [] }
  }

  /** @internal */
  protected override played(delta: number): void {
    const { frameBudget } = this.settings
    const runtime = this.started()!
    if (frameBudget === undefined || this.store.getState().status !== 'ready') return
    const { budget, count } = runtime
    if (!budget.note(1000 * delta, frameBudget)) return
    runtime.invalidate()
    // The particles that come back need their data again.
    if (budget.share === 1 && this.settings.initial) this.reset()
    const [{ active }, { frameTime }] = [runtime, budget]
    const { onThrottle } = this.events
    if (onThrottle) this.guard.call('onThrottle', () => onThrottle({ active, count, frameTime }))
    else console.info(`${this.label}: frames take ${Math.round(frameTime)} ms, so ${active} of ${count} particles run.`)
  }

  /** @internal */
  protected override started(): ParticleRuntime | undefined {
    return super.started() as ParticleRuntime | undefined
  }

  /** @internal */
  protected createRuntime(owner: Owner<ParticleSettings>): ParticleRuntime {
    const runtime = new ParticleRuntime(owner)
    // What is sound is used at once. The rest may name an attribute whose module mounts later in this same commit.
    let isWhole = true
    runtime.startFrom(this.#initial(() => (isWhole = false)))
    if (!isWhole) queueMicrotask(() => runtime.startFrom(this.#initial(this.report)))
    return runtime
  }

  #initial(onError: (error: Error) => void): Data[] {
    return parseInitial(this.label, () => this.#types(), this.settings.initial, onError)
  }

  #types(): AttributeTypes {
    this.tree.reorder()
    return attributeTypes(this.tree.ordered)
  }

  /** Finds something out about the particles in its turn. */
  async #ask<Answer>(question: (program: Program) => Promise<Answer>): Promise<Answer | undefined> {
    return this.started()?.run((world) => question(world.measured(this.settings)))
  }
}
