import { Box3, type Material, type Ray, Vector3 } from 'three/webgpu'
import type { Renderer } from '../gpu/renderer.js'
import { attributeTypes } from '../module/attribute-types.js'
import { createModule } from '../module/object.js'
import { sprites } from '../modules/drawings/sprites.js'
import { budgetChunk, reductionsChunk, transfersChunk } from '../particles/chunks.js'
import { parseData, parseInitial } from '../particles/data.js'
import type { AttributeSummary, ParticleEvents, ParticlesHandle, Picked, PickOptions } from '../particles/handle.js'
import { InstanceObject, type InstanceOptions } from '../particles/instance-object.js'
import { type ParticleOwner, ParticleSimulationInstance } from '../particles/instance.js'
import type { ParticleProgram } from '../particles/program.js'
import type { Reductions } from '../particles/reductions.js'
import { PARTICLE_SETTINGS, type ParticleSettings } from '../particles/settings.js'
import type { ParticleStats } from '../particles/stats.js'
import type { InstanceHost } from '../runtime/simulation-instance.js'
import type { AttributeTypes } from '../state/attributes.js'
import type { AttributeData, ReadOptions } from '../state/transfer.js'
import type { LazyChunk } from '../validation/lazy-chunk.js'
import { SeekableSimulation } from './seekable-simulation.js'

const NO_STATS: ParticleStats = { active: 0, alive: 0, born: 0, steps: 0, time: 0, compiles: 0, gpuBytes: 0 }

/** A pool of particles, without React. */
export class ParticleSimulation extends SeekableSimulation<ParticleSettings> implements ParticlesHandle {
  declare readonly events: ParticleEvents<this>
  /** @internal */
  declare instance: ParticleSimulationInstance | undefined
  /** The app's materials that read particles by id, once there may be any. @internal */
  materials: Set<Material> | undefined

  readonly #owner: ParticleOwner = {
    isReadById: () => this.materials !== undefined,
    readInitial: () => this.#initial(this.report),
    createDefaultDrawing: () => createModule(sprites),
    members: new Set(),
    revision: 0,
    read: (object, name, options) => this.#read(name, options, object),
    stats: (object) => this.#stats(object),
    change: (work) => {
      const change = (): void => {
        work()
        this.#owner.revision++
      }
      if (this.instance) this.instance.inTurn(change)
      else change()
      this.invalidate()
    },
  }
  #serial = 0
  #budgetDownload: Promise<unknown> | undefined

  constructor(renderer: Renderer, settings: Partial<ParticleSettings> = {}) {
    super(renderer, 'ComputeParticles', PARTICLE_SETTINGS)
    this.bind('play', 'read', 'write', 'stats', 'bounds', 'centerOfMass', 'kineticEnergy', 'summary', 'pick')
    this.set(settings)
  }

  /** Makes an instance, for a simulation that is `instanced`. Put it in the scene, and call its `start`. */
  createInstance(options: InstanceOptions = {}): InstanceObject {
    const object = new InstanceObject(this.#owner, this.#serial++)
    object.set(options)
    return object
  }

  play(options: InstanceOptions = {}): InstanceObject {
    if (!this.settings.instanced) throw new Error(`${this.label}: play() needs instanced.`)
    const object = Object.assign(this.createInstance(options), { isOneShot: true })
    this.started()?.checkInstance(object)
    this.object.add(object)
    object.start()
    return object
  }

  read(name: string, options: ReadOptions = {}): Promise<Float32Array> {
    return this.#read(name, options)
  }

  write(name: string, values: ArrayLike<number>): void {
    const instance = this.started()
    if (!instance) return
    const data = parseData(this.label, `write(${JSON.stringify(name)})`, this.#types(), name, values)
    const most = instance.count * (this.settings.instanced ? instance.instanceCount : 1)
    if (data.count > most) {
      throw new Error(
        `${this.label}: write(${JSON.stringify(name)}) must cover at most ${most} particles, got ${data.count}.`,
      )
    }
    instance.expect(data)
    instance
      .change((program) => {
        instance.beforeRun()
        transfersChunk.get().writeAttribute(program, data)
      })
      .catch(this.reportOnce)
  }

  reset(): void {
    const instance = this.started()
    if (!instance) return
    const initial = this.readInitial()
    instance.inTurn(() => {
      for (const { bursts } of this.tree.ordered) bursts.length = 0
    })
    instance.startFrom(initial)
    instance.change(() => instance.replay(initial)).catch(this.reportOnce)
  }

  stats(): Promise<ParticleStats> {
    return this.#stats()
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

  async pick(ray: Ray, options?: PickOptions): Promise<Picked | null> {
    // A raycaster's ray moves on while the call waits.
    const own = (ray as Partial<Ray> | undefined)?.clone?.() ?? ray
    return (await this.#reduce(({ picker }) => picker.pick(this.label, this.instance!, own, options))) ?? null
  }

  /** @internal */
  readInitial(): AttributeData[] {
    return this.#initial((error) => {
      throw error
    })
  }

  /** @internal */
  protected override played(delta: number): void {
    if (!this.settings.frameBudget) return
    if (budgetChunk.loaded) budgetChunk.loaded.keepBudget(this, this.label, this.guard, 1000 * delta)
    else if (!this.#budgetDownload) this.#budgetDownload = budgetChunk.load().catch(this.report)
  }

  /** @internal */
  protected createStart(host: InstanceHost<ParticleSettings>): ParticleSimulationInstance {
    const instance = new ParticleSimulationInstance(host, this.#owner)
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

  async #read(name: string, options: ReadOptions, object?: InstanceObject): Promise<Float32Array> {
    const values = await this.#ask(transfersChunk, ({ readParticles }, program, instance) =>
      readParticles(this.label, program, instance, name, options, object),
    )
    return values ?? new Float32Array(0)
  }

  async #stats(object?: InstanceObject): Promise<ParticleStats> {
    const stats = await this.#ask(
      reductionsChunk,
      ({ statsOf }, program, instance) => statsOf(program, instance, this.store.getState().compiles, object),
      false,
    )
    return stats ?? NO_STATS
  }

  #reduce<Answer>(question: (reductions: Reductions) => Promise<Answer>): Promise<Answer | undefined> {
    return this.#ask(reductionsChunk, ({ reductionsOf }, program) => question(reductionsOf(program)))
  }

  /** Finds something out about the particles in its turn. The code for that is downloaded at the first call, and frames wait for it. */
  async #ask<Exports, Answer>(
    chunk: LazyChunk<Exports>,
    question: (code: Exports, program: ParticleProgram, instance: ParticleSimulationInstance) => Promise<Answer>,
    measures = true,
  ): Promise<Answer | undefined> {
    const instance = this.started()
    instance?.builder.scheduler.waitFor(chunk)
    return instance?.run((program) => {
      instance.beforeRun()
      instance.sync()
      if (measures) program.measure()
      return question(chunk.get(), program, instance)
    })
  }
}
