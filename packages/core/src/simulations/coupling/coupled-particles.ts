import { int, uniform, vec4 } from 'three/tsl'
import { Matrix4, type Node } from 'three/webgpu'
import type { Grid } from '../../fields/grid.js'
import type { FieldProgram } from '../../fields/program.js'
import { withArrays } from '../../gpu/arrays.js'
import type { DeviceArray } from '../../gpu/backend.js'
import type { FieldLink, FieldUsage } from '../../particles/enclosing-field.js'
import type { ParticleSimulationInstance } from '../../particles/instance.js'
import type { ParticlePool } from '../../particles/pool.js'
import type { ParticleSettings } from '../../particles/settings.js'
import { shaderInput } from '../../tsl/inputs.js'
import { Exchange } from './exchange.js'

/** What particles follow. */
export interface Leader {
  readonly key: string
  readonly grid: Grid
  readonly timeStep: number
  nameOf(channel: string): string
  step(count: number): Promise<void>
  seek(seconds: number): Promise<void>
}

/** One particle program's tie to a field. Its shaders read copies of the channels, so they outlive the field's programs. */
export class CoupledParticles implements FieldLink {
  readonly leader: Leader
  /** The leader's when this was made. */
  readonly key: string
  readonly #grid: Grid
  readonly #pool: ParticlePool
  readonly #records: FieldUsage['records']
  readonly #copies = new Map<string, DeviceArray<'vec4'>>()
  readonly #toCells = shaderInput(uniform(new Matrix4()))
  #exchange: Exchange | undefined
  #isLed = false

  constructor(leader: Leader, pool: ParticlePool, { sampled, records }: FieldUsage) {
    this.leader = leader
    this.key = leader.key
    this.#grid = leader.grid
    this.#pool = pool
    this.#records = records
    try {
      for (const channel of sampled)
        this.#copies.set(channel, withArrays(pool.backend).createArray('vec4', this.#grid.count))
    } catch (error) {
      this.dispose()
      throw error
    }
  }

  toCells(position: Node<'vec3'>): Node<'vec3'> {
    return this.#toCells.mul(vec4(position, 1)).xyz.toVar()
  }

  sample(channel: string, cells: Node<'vec3'>): Node {
    const sample = this.#grid.samplerAt({ coord: [int(0), int(0), int(0)] }, cells)
    return sample((index) => this.#copies.get(channel)!.load<'vec4'>(index))
  }

  settingsOf(own: ParticleSettings): ParticleSettings {
    return { ...own, paused: true, prewarm: 0, timeStep: this.leader.timeStep }
  }

  forward(count: number): Promise<void> | undefined {
    return this.#isLed ? undefined : this.leader.step(count)
  }

  seek(seconds: number): Promise<void> {
    return this.leader.seek(seconds)
  }

  /** One step of the particles, between the field's. `toField` leads from their space to the field's. */
  step(
    particles: ParticleSimulationInstance,
    field: FieldProgram,
    toField: Matrix4,
    spacing: number,
    isSilent: boolean,
  ): void {
    const [x, y, z] = this.#grid.size.map((side) => (side - 1) / 2)
    this.#toCells.value
      .makeScale(1 / spacing, 1 / spacing, 1 / spacing)
      .setPosition(x!, y!, z!)
      .multiply(toField)
    if (this.#exchange?.field !== field) {
      this.#exchange?.dispose()
      this.#exchange = undefined
      const named = <Value>(entries: Iterable<[Value, string]>) =>
        [...entries].map(([each, channel]) => [each, this.leader.nameOf(channel)] as const)
      this.#exchange = new Exchange(
        field,
        this.#pool,
        named([...this.#copies].map(([channel, copy]) => [copy, channel])),
        named(this.#records),
      )
    }
    this.#exchange.copy()
    this.#isLed = true
    try {
      if (isSilent) {
        particles.globals.tree.updatePoses()
        particles.play(particles.clock.manual(1, this.leader.timeStep), true)
      } else particles.step(1)?.catch(particles.fail)
    } finally {
      this.#isLed = false
    }
    this.#exchange.deposit()
  }

  /** The channels whose sums have met the limit since the field's program began. */
  overflows(): Promise<string[]> | undefined {
    return this.#exchange?.overflows()
  }

  dispose(): void {
    for (const each of [this.#exchange, ...this.#copies.values()]) each?.dispose()
  }
}
