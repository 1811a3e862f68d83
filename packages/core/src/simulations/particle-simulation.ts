import { Box3, Vector3 } from 'three/webgpu'
import type { Material } from 'three/webgpu'
import type { Renderer } from '../gpu/renderer.js'
import { attributeTypes } from '../module/attribute-types.js'
import { parseData, parseInitial } from '../particles/data.js'
import type { AttributeSummary, ParticleEvents, ParticlesHandle, ParticleStats } from '../particles/handle.js'
import { ParticleSimulationInstance } from '../particles/instance.js'
import type { ParticleProgram } from '../particles/program.js'
import type { Reductions } from '../particles/reductions.js'
import { PARTICLE_SETTINGS } from '../particles/settings.js'
import type { ParticleSettings } from '../particles/settings.js'
import { lazyChunk } from '../runtime/lazy-chunk.js'
import type { InstanceHost } from '../runtime/simulation-instance.js'
import { Simulation } from '../runtime/simulation.js'
import type { AttributeTypes } from '../state/attributes.js'
import type { AttributeData, ReadOptions } from '../state/transfer.js'

/** It goes through the compiler, so that bundlers leave the code that the two share there. */
const dataAccess = /* @__PURE__ */ lazyChunk(async () =>
  (await import('./particle-compiler.js')).dataAccessChunk.load(),
)

const NO_STATS: ParticleStats = { active: 0, alive: 0, born: 0, steps: 0, time: 0, compiles: 0, gpuBytes: 0 }

/** A pool of particles, without React. */
export class ParticleSimulation extends Simulation<ParticleSettings> implements ParticlesHandle {
  declare readonly events: ParticleEvents<this>
  /** @internal */
  declare instance: ParticleSimulationInstance | undefined
  /** The app's materials that read particles by id, once there may be any. @internal */
  materials: Set<Material> | undefined

  constructor(renderer: Renderer, settings: Partial<ParticleSettings> = {}) {
    super(renderer, 'ComputeParticles', PARTICLE_SETTINGS)
    this.bind('read', 'write', 'stats', 'bounds', 'centerOfMass', 'kineticEnergy', 'summary')
    this.set(settings)
  }

  async read(name: string, options: ReadOptions = {}): Promise<Float32Array> {
    const values = await this.#ask((program) => {
      const { budget, count, clock } = this.instance!
      const length = budget.share < 1 ? count : program.plan.count
      return dataAccess.get().readParticles(this.label, program, { time: clock.time, length }, name, options)
    })
    return values ?? new Float32Array(0)
  }

  write(name: string, values: ArrayLike<number>): void {
    const instance = this.started()
    if (!instance) return
    const data = parseData(this.label, `write(${JSON.stringify(name)})`, this.#types(), name, values)
    if (data.count > instance.count) {
      throw new Error(
        `${this.label}: write(${JSON.stringify(name)}) must cover at most ${instance.count} particles, got ${data.count}.`,
      )
    }
    instance.builder.scheduler.waitFor(dataAccess)
    instance.expect(data)
    instance.change((program) => dataAccess.get().writeParticles(program, data)).catch(this.reportOnce)
  }

  reset(): void {
    const instance = this.started()
    if (!instance) return
    const initial = this.#initial((error) => {
      throw error
    })
    instance.inTurn(() => {
      for (const { bursts } of this.tree.ordered) bursts.length = 0
    })
    if (initial.length > 0) instance.builder.scheduler.waitFor(dataAccess)
    instance.startFrom(initial)
    instance.change(() => instance.replay(initial)).catch(this.reportOnce)
  }

  async stats(): Promise<ParticleStats> {
    const stats = await this.#run(async (program) => {
      const { clock, emission } = this.instance!
      const born = emission?.born ?? 0
      const now = {
        active: program.plan.count,
        born,
        steps: clock.steps,
        time: clock.time,
        compiles: this.store.getState().compiles,
        gpuBytes: program.bytes,
      }
      const reductions = dataAccess.get().reductionsOf(program)
      const [alive, offspring] = await Promise.all([reductions.alive(), reductions.offspring()])
      return { ...now, alive, born: born + offspring }
    })
    return stats ?? NO_STATS
  }

  async bounds(): Promise<Box3> {
    return (await this.#reduce((reductions) => reductions.bounds())) ?? new Box3()
  }

  async centerOfMass(): Promise<Vector3> {
    return (await this.#reduce((reductions) => reductions.centerOfMass())) ?? new Vector3()
  }

  async kineticEnergy(): Promise<number> {
    return (await this.#reduce((reductions) => reductions.kineticEnergy())) ?? 0
  }

  async summary(name: string): Promise<AttributeSummary> {
    const summary = await this.#reduce((reductions) => reductions.summary(this.label, name))
    return summary ?? { count: 0, min: [], max: [], mean: [] }
  }

  /** @internal */
  protected override played(delta: number): void {
    const { frameBudget } = this.settings
    const instance = this.started()!
    if (frameBudget === undefined || this.store.getState().status !== 'ready') return
    const { budget, count } = instance
    if (!budget.note(1000 * delta, frameBudget)) return
    instance.builder.invalidate()
    // The particles that come back need their data again.
    if (budget.share === 1 && this.settings.initial) this.reset()
    const [{ active }, { frameTime }] = [instance, budget]
    const { onThrottle } = this.events
    if (onThrottle) this.guard.call('onThrottle', () => onThrottle({ active, count, frameTime }))
    else console.info(`${this.label}: frames take ${Math.round(frameTime)} ms, so ${active} of ${count} particles run.`)
  }

  /** @internal */
  protected override started(): ParticleSimulationInstance | undefined {
    return super.started() as ParticleSimulationInstance | undefined
  }

  /** @internal */
  protected createInstance(host: InstanceHost<ParticleSettings>): ParticleSimulationInstance {
    const loading = import('./particle-compiler.js').then((chunk) => chunk.createParticleCompiler())
    const instance = new ParticleSimulationInstance(host, loading, () => this.materials !== undefined)
    // What is sound is used at once. The rest may name an attribute whose module mounts later in this same commit.
    let isWhole = true
    instance.startFrom(this.#initial(() => (isWhole = false)))
    if (!isWhole) queueMicrotask(() => instance.startFrom(this.#initial(this.report)))
    return instance
  }

  #initial(onError: (error: Error) => void): AttributeData[] {
    return parseInitial(this.label, () => this.#types(), this.settings.initial, onError)
  }

  #types(): AttributeTypes {
    this.tree.reorder()
    return attributeTypes(this.tree.ordered)
  }

  #reduce<Answer>(question: (reductions: Reductions) => Promise<Answer>): Promise<Answer | undefined> {
    return this.#ask((program) => question(dataAccess.get().reductionsOf(program)))
  }

  /** Works on the particles in its turn. The first such call downloads the code for them, and frames wait for it. */
  async #run<Answer>(work: (program: ParticleProgram) => Promise<Answer>): Promise<Answer | undefined> {
    const instance = this.started()
    instance?.builder.scheduler.waitFor(dataAccess)
    return instance?.run(work)
  }

  /** Asks once what the modules measure is up to date. */
  #ask<Answer>(question: (program: ParticleProgram) => Promise<Answer>): Promise<Answer | undefined> {
    return this.#run((program) => {
      this.instance!.sync()
      program.measure()
      return question(program)
    })
  }
}
