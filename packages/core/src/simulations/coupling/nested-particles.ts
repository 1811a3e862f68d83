import { dequal } from 'dequal/lite'
import { Matrix4 } from 'three/webgpu'
import { Grid } from '../../fields/grid.js'
import type { FieldSimulationInstance } from '../../fields/instance.js'
import { channelTypes, type FieldPlan } from '../../fields/plan.js'
import type { FieldSettings } from '../../fields/settings.js'
import type { Renderer } from '../../gpu/renderer.js'
import type { ModuleTree } from '../../runtime/module-tree.js'
import { type EnclosingField, enclosingFields, fieldAround, type FieldUsage } from '../../particles/enclosing-field.js'
import type { ParticleSimulationInstance } from '../../particles/instance.js'
import type { ParticlePool } from '../../particles/pool.js'
import { type Simulation, simulationsOf } from '../../runtime/simulation.js'
import type { AttributeType } from '../../state/attributes.js'
import { formatValue } from '../../validation/errors.js'
import { lazyChunk } from '../../validation/lazy-chunk.js'
import type { SeekableSimulation } from '../seekable-simulation.js'
import type { CoupledParticles, Leader } from './coupled-particles.js'

const couplingChunk = /* @__PURE__ */ lazyChunk(() => import('./coupled-particles.js'))

const STEPS_BETWEEN_CHECKS = 120

interface Follower {
  readonly simulation: Simulation
  readonly particles: ParticleSimulationInstance
  readonly link: CoupledParticles
}

/** The particle simulations inside one field. It steps those that use the field. */
export class NestedParticles implements EnclosingField, Leader {
  readonly #field: SeekableSimulation<FieldSettings>
  readonly #renderer: Renderer
  readonly #tree: ModuleTree
  /** Each is reported once. */
  readonly #failed = new WeakSet<CoupledParticles>()
  readonly #overflowed = new WeakSet<CoupledParticles>()
  /** The key for which each was last rebuilt. */
  readonly #asked = new WeakMap<object, string>()
  #checkedAt = 0

  constructor(field: SeekableSimulation<FieldSettings>, renderer: Renderer, tree: ModuleTree) {
    this.#field = field
    this.#renderer = renderer
    this.#tree = tree
    enclosingFields.set(field.object, this)
  }

  get grid(): Grid {
    return new Grid(this.#field.store.getState().settings)
  }

  get timeStep(): number {
    return this.#field.store.getState().settings.timeStep
  }

  get key(): string {
    return JSON.stringify([this.grid, [...channelTypes(this.#tree.ordered)], this.#shown])
  }

  channelOf(given: string): { name: string; type: AttributeType } {
    const types = channelTypes(this.#tree.ordered)
    const name = given === 'auto' && !types.has(given) ? (this.#shown ?? [...types.keys()][0]!) : given
    const type = types.get(name)
    if (type && !type.includes('int')) return { name, type }
    if (type) throw new Error(`the channel "${name}" holds integers, which cannot be shared among cells.`)
    throw new Error(`the field has no channel ${formatValue(given)}. It has ${[...types.keys()].join(', ') || 'none'}.`)
  }

  nameOf(channel: string): string {
    return this.channelOf(channel).name
  }

  load(): Promise<unknown> {
    return couplingChunk.load()
  }

  link(pool: ParticlePool, usage: FieldUsage): CoupledParticles {
    return new (couplingChunk.get().CoupledParticles)(this, pool, usage)
  }

  step(count: number): Promise<void> {
    return this.#field.step(count)
  }

  seek(seconds: number): Promise<void> {
    return this.#field.seek(seconds)
  }

  /** Those that step with the field. */
  followers(): Simulation[] {
    return this.#followers().map(({ simulation }) => simulation)
  }

  /** Those that are being built, or have to be because the field has changed. `undefined` if none is. */
  settling(): Promise<unknown> | undefined {
    for (const { link, particles } of this.#followers()) if (link.key !== this.key) this.#rebuild(particles)
    const all = this.#nested().map(({ instance }) => instance!.builder.scheduler)
    const busy = all.filter((scheduler) => scheduler.isBuilding)
    return busy.length > 0 ? Promise.all(busy.map((scheduler) => scheduler.settled())) : undefined
  }

  /** The field has a new program. Particles that failed may have lacked a channel. */
  changed(): void {
    for (const { instance, store } of this.#nested())
      if (store.getState().status === 'error') this.#rebuild(instance as ParticleSimulationInstance)
    void this.settling()
  }

  beforeStep({ program, globals }: FieldSimulationInstance, isSilent: boolean): void {
    const { object } = this.#field
    const followers = this.#followers()
    if (followers.length === 0 || !this.#isCurrent(program!.plan)) return
    const { key } = this
    for (const { simulation, particles, link } of followers) {
      if (link.key !== key) continue
      for (const each of [object, simulation.object]) each.updateWorldMatrix(true, false)
      const toField = new Matrix4().copy(object.matrixWorld).invert()
      if (Reflect.get(simulation.store.getState().settings, 'space') !== 'world')
        toField.multiply(simulation.object.matrixWorld)
      try {
        link.step(particles, program!, toField, globals.spacing.value, isSilent)
      } catch (error) {
        if (!this.#failed.has(link)) particles.fail(error as Error)
        this.#failed.add(link)
      }
    }
  }

  /** Their pictures lie as far between two steps as the field's clock does. */
  afterFrame({ clock }: FieldSimulationInstance): void {
    for (const { particles } of this.#followers()) {
      particles.clock.alpha = clock.alpha
      particles.sync()
    }
  }

  reset(): void {
    for (const { simulation } of this.#followers()) simulation.reset()
  }

  /** Rejects, once for each, if a sum has overflowed. */
  review(steps: number, isUrgent: boolean): Promise<void> | undefined {
    const links = this.#followers().filter(({ link }) => !this.#overflowed.has(link))
    if (links.length === 0 || (!isUrgent && Math.abs(steps - this.#checkedAt) < STEPS_BETWEEN_CHECKS)) return undefined
    this.#checkedAt = steps
    const check = async ({ link }: Follower): Promise<void> => {
      const [channel] = (await link.overflows()) ?? []
      if (channel === undefined || this.#overflowed.has(link)) return
      this.#overflowed.add(link)
      throw new Error(
        `<ComputeField>: what particles add to a cell of "${channel}" in one step overflows, and is held at its limit. Add less.`,
      )
    }
    return Promise.all(links.map(check)).then(() => {})
  }

  get #shown(): string | undefined {
    return this.#tree.ordered.find(({ definition }) => definition.shows)?.definition.shows!.channel
  }

  /** Whether the running program has the cells and channels that the field asks for now. */
  #isCurrent({ grid, types }: FieldPlan): boolean {
    return (
      dequal(grid, this.grid) && [...channelTypes(this.#tree.ordered)].every(([name, type]) => types.get(name) === type)
    )
  }

  /** Once for each form of the field, or one that cannot compile would try for ever. */
  #rebuild(particles: ParticleSimulationInstance): void {
    if (this.#asked.get(particles) === this.key) return
    this.#asked.set(particles, this.key)
    particles.builder.invalidate(true)
  }

  #nested(): Simulation[] {
    const all = simulationsOf(this.#renderer).getState()
    return all.filter(
      ({ type, object, instance }) => type === 'ComputeParticles' && instance && fieldAround(object) === this,
    )
  }

  #followers(): Follower[] {
    return this.#nested().flatMap((simulation) => {
      const particles = simulation.instance as ParticleSimulationInstance
      const link = particles.program?.pool.field as CoupledParticles | undefined
      return link?.leader === this ? { simulation, particles, link } : []
    })
  }
}
