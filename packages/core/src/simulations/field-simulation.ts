import type { Texture } from 'three/webgpu'
import { ChannelTextures } from '../fields/channel-textures.js'
import { Grid } from '../fields/grid.js'
import { FieldSimulationInstance } from '../fields/instance.js'
import { channelTypes } from '../fields/plan.js'
import { FIELD_SETTINGS, type FieldSettings } from '../fields/settings.js'
import { readSlot } from '../gpu/read-slot.js'
import type { Renderer } from '../gpu/renderer.js'
import { createModule } from '../module/object.js'
import { fieldPlane, fieldVolume } from '../modules/fields/views.js'
import type { Seekable, SimulationHandle } from '../runtime/handle.js'
import { parseSettings } from '../runtime/settings.js'
import type { InstanceHost } from '../runtime/simulation-instance.js'
import { type AttributeTypes, sizeOf } from '../state/attributes.js'
import { parseReadOptions, readAttribute } from '../state/readback.js'
import { type AttributeData, parseElements, type ReadOptions } from '../state/transfer.js'
import { checked, formatValue, invalid } from '../validation/errors.js'
import { parseChoice } from '../validation/parse.js'
import { NestedParticles } from './coupling/nested-particles.js'
import { SeekableSimulation } from './seekable-simulation.js'

export interface FieldStats {
  readonly steps: number
  readonly time: number
  /** How often the passes have been built. */
  readonly compiles: number
  readonly gpuBytes: number
}

export interface FieldHandle extends SimulationHandle<FieldSettings>, Seekable {
  /** A channel as it is at the call, tightly packed. X varies fastest. */
  readonly read: (channel: string, options?: ReadOptions) => Promise<Float32Array>
  /** Sets a channel of the first cells, in the layout of `read`. */
  readonly write: (channel: string, data: ArrayLike<number>) => void
  /** A texture of half floats that follows a channel. It is the field's to dispose, and good until its size changes. */
  readonly texture: (channel: string) => Texture
  readonly stats: () => Promise<FieldStats>
}

/** A grid of cells in two or three dimensions, without React. */
export class FieldSimulation extends SeekableSimulation<FieldSettings> implements FieldHandle {
  /** @internal */
  declare instance: FieldSimulationInstance | undefined
  /** @internal */
  readonly nested: NestedParticles
  readonly #textures: ChannelTextures

  constructor(renderer: Renderer, settings: Partial<FieldSettings> = {}) {
    super(renderer, 'ComputeField', FIELD_SETTINGS)
    this.#textures = new ChannelTextures(renderer)
    this.nested = new NestedParticles(this, renderer, this.tree)
    this.bind('read', 'write', 'texture', 'stats')
    this.set(settings)
  }

  override advance(delta: number): void {
    super.advance(delta)
    if (this.instance) this.nested.afterFrame(this.instance)
  }

  override step(count?: number): Promise<void> {
    const [instance, settling] = [this.started(), this.nested.settling()]
    if (settling) instance?.builder.scheduler.waitFor({ load: () => settling })
    return super.step(count)
  }

  async read(channel: string, options: ReadOptions = {}): Promise<Float32Array> {
    const values = await this.started()?.run(async ({ plan, storage }) => {
      const place = plan.layout.get(this.#checkChannel('the channel to read', plan.types, channel))!
      const { start, count, target } = parseReadOptions(this.label, options, plan.grid.count, place.size)
      if (count === 0) return target
      const valueAt = await readAttribute(place, (slot) => readSlot(storage, slot, start, count))
      for (let i = 0; i < count * place.size; i++) target[i] = valueAt(Math.floor(i / place.size), i % place.size)
      return target
    })
    return values ?? new Float32Array(0)
  }

  write(channel: string, values: ArrayLike<number>): void {
    const instance = this.started()
    if (!instance) return
    const data = this.#parse(`write(${JSON.stringify(channel)})`, channel, values, false)
    instance.change((program) => program.write(data)).catch(this.reportOnce)
  }

  /** `size` is for a caller who knows of a size that has not been set yet. */
  texture(channel: string, size = this.settings.size): Texture {
    return this.#textures.allocate(channel, this.#gridOfTexture(channel, size), true)
  }

  /** The same texture, which has no memory until `texture` is called. @internal */
  unallocatedTexture(channel: string, size: FieldSettings['size']): Texture {
    return this.#textures.textureOf(channel, this.#gridOfTexture(channel, size))
  }

  reset(): void {
    const instance = this.started()
    if (!instance) return
    const initial = this.readInitial()
    this.nested.reset()
    instance.change(() => instance.restart(initial)).catch(this.reportOnce)
  }

  async stats(): Promise<FieldStats> {
    const stats = await this.started()?.run((program) => ({
      steps: this.instance!.clock.steps,
      time: this.time,
      compiles: this.store.getState().compiles,
      gpuBytes: program.bytes + (this.instance!.timeline?.bytes ?? 0),
    }))
    return stats ?? { steps: 0, time: 0, compiles: 0, gpuBytes: 0 }
  }

  override dispose(): void {
    super.dispose()
    this.#textures.dispose()
  }

  /** @internal */
  readInitial(): AttributeData[] {
    return Object.entries(this.settings.initial ?? {}).flatMap(([channel, values]) =>
      values === undefined ? [] : [this.#parse(`initial.${channel}`, channel, values, true)],
    )
  }

  /** @internal */
  protected createStart(host: InstanceHost<FieldSettings>): FieldSimulationInstance {
    const instance = new FieldSimulationInstance(
      host,
      this.#textures,
      {
        2: createModule(fieldPlane),
        3: createModule(fieldVolume),
      },
      this.nested,
    )
    const take = (): void => void (instance.initial = this.readInitial())
    try {
      take()
    } catch {
      // It may name a channel whose module mounts later in this same commit.
      Promise.resolve().then(take).catch(this.report)
    }
    return instance
  }

  #gridOfTexture(channel: string, size: FieldSettings['size']): Grid {
    if (typeof channel !== 'string') throw invalid(this.label, 'the channel of a texture', 'a string', channel)
    return new Grid({ ...this.settings, ...parseSettings(this.label, FIELD_SETTINGS, { size }) })
  }

  #checkChannel(what: string, types: AttributeTypes, channel: unknown): string {
    if (types.size === 0)
      throw new Error(`${this.label}: there is no channel ${formatValue(channel)}, because no module declares any.`)
    return checked(this.label, what, channel, parseChoice, [...types.keys()])
  }

  #parse(what: string, channel: string, input: unknown, isWhole: boolean): AttributeData {
    this.tree.reorder()
    const types = channelTypes(this.tree.ordered)
    const type = types.get(this.#checkChannel(`the channel in ${what}`, types, channel))!
    const isColor = this.tree.ordered.some(({ definition: { shows } }) => shows?.channel === channel && !shows.range)
    const values = parseElements(this.label, what, type, input, { isFraction: isColor })
    const [count, cells] = [values.length / sizeOf(type), new Grid(this.settings).count]
    if (count > cells || (isWhole && count < cells))
      throw new Error(`${this.label}: ${what} must cover ${isWhole ? '' : 'at most '}${cells} cells, got ${count}.`)
    return { name: channel, values, count }
  }
}
