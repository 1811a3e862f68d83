import type { Texture } from 'three/webgpu'
import type { Renderer } from '../gpu/renderer.js'
import type { SimulationHandle } from '../runtime/handle.js'
import type { Owner } from '../runtime/runtime.js'
import { parseSettings } from '../runtime/settings.js'
import { Simulation } from '../runtime/simulation.js'
import { sizeOf } from '../state/attributes.js'
import type { AttributeTypes } from '../state/attributes.js'
import { readerOf } from '../state/half-floats.js'
import { parseElements, parseReadOptions } from '../state/transfer.js'
import type { Data, ReadOptions } from '../state/transfer.js'
import { checked, formatValue, invalid } from '../validation/errors.js'
import { parseChoice } from '../validation/parse.js'
import { ChannelTextures } from './channel-textures.js'
import { Grid } from './grid.js'
import { channelTypes } from './plan.js'
import { FieldRuntime } from './runtime.js'
import { FIELD_SETTINGS } from './settings.js'
import type { FieldSettings } from './settings.js'

export interface FieldStats {
  readonly steps: number
  readonly time: number
  /** How often the passes have been built. */
  readonly compiles: number
  readonly gpuBytes: number
}

export interface FieldHandle extends SimulationHandle<FieldSettings> {
  /** A channel as it is at the call, tightly packed. X varies fastest. */
  readonly read: (channel: string, options?: ReadOptions) => Promise<Float32Array>
  /** Sets a channel of the first cells, in the layout of `read`. */
  readonly write: (channel: string, data: ArrayLike<number>) => void
  /** A texture of half floats that follows a channel. It is the field's to dispose, and good until its size changes. */
  readonly texture: (channel: string) => Texture
  readonly stats: () => Promise<FieldStats>
}

/** A grid of cells in two or three dimensions, without React. */
export class FieldSimulation extends Simulation<FieldSettings> implements FieldHandle {
  readonly #pictures: ChannelTextures

  constructor(renderer: Renderer, settings: Partial<FieldSettings> = {}) {
    super(renderer, 'ComputeField', FIELD_SETTINGS)
    this.#pictures = new ChannelTextures(renderer)
    this.bind('read', 'write', 'texture', 'stats')
    this.set(settings)
  }

  async read(channel: string, options: ReadOptions = {}): Promise<Float32Array> {
    const values = await this.started()?.run(async ({ program: { plan, storage } }) => {
      const place = plan.layout.get(this.#checkChannel('the channel to read', plan.types, channel))!
      const { start, count, target } = parseReadOptions(this.label, options, plan.grid.count, place.size)
      const slot = count > 0 ? await storage.read(place.slot, start, count) : target
      const valueAt = readerOf(place, () => slot)
      for (let i = 0; i < count * place.size; i++) target[i] = valueAt(Math.floor(i / place.size), i % place.size)
      return target
    })
    return values ?? new Float32Array(0)
  }

  write(channel: string, values: ArrayLike<number>): void {
    const runtime = this.started()
    if (!runtime) return
    const data = this.#parse(`write(${JSON.stringify(channel)})`, channel, values, false)
    this.change(runtime, (world) => world.write(data)).catch(this.reportOnce)
  }

  /** `size` is for a caller who knows of a size that has not been set yet. */
  texture(channel: string, size = this.settings.size): Texture {
    return this.#pictures.allocate(channel, this.#gridOfTexture(channel, size), true)
  }

  /** The same texture, which has no memory until `texture` is called. @internal */
  unallocatedTexture(channel: string, size: FieldSettings['size']): Texture {
    return this.#pictures.textureOf(channel, this.#gridOfTexture(channel, size))
  }

  reset(): void {
    const runtime = this.started()
    if (!runtime) return
    const initial = this.#initial()
    this.change(runtime, () => runtime.restart(initial)).catch(this.reportOnce)
  }

  async stats(): Promise<FieldStats> {
    const stats = await this.started()?.run(({ program, clock: { steps, time } }) => ({
      steps,
      time,
      compiles: this.store.getState().compiles,
      gpuBytes: program.bytes,
    }))
    return stats ?? { steps: 0, time: 0, compiles: 0, gpuBytes: 0 }
  }

  override dispose(): void {
    super.dispose()
    this.#pictures.dispose()
  }

  /** @internal */
  protected override started(): FieldRuntime | undefined {
    return super.started() as FieldRuntime | undefined
  }

  /** @internal */
  protected createRuntime(owner: Owner<FieldSettings>): FieldRuntime {
    const runtime = new FieldRuntime(owner, this.#pictures)
    const take = (): void => void (runtime.initial = this.#initial())
    try {
      take()
    } catch {
      // It may name a channel whose module mounts later in this same commit.
      Promise.resolve().then(take).catch(this.report)
    }
    return runtime
  }

  #gridOfTexture(channel: string, size: FieldSettings['size']): Grid {
    if (typeof channel !== 'string') throw invalid(this.label, 'the channel of a texture', 'a string', channel)
    return new Grid({ ...this.settings, ...parseSettings(this.label, FIELD_SETTINGS, { size }) })
  }

  #checkChannel(what: string, types: AttributeTypes, channel: unknown): string {
    if (types.size === 0)
      throw new Error(`${this.label}: there is no channel ${formatValue(channel)}, because no module declares any.`)
    return checked(this.label, what, channel, (input) => parseChoice(input, [...types.keys()]))
  }

  #initial(): Data[] {
    return Object.entries(this.settings.initial ?? {}).flatMap(([channel, values]) =>
      values === undefined ? [] : [this.#parse(`initial.${channel}`, channel, values, true)],
    )
  }

  #parse(what: string, channel: string, input: unknown, isWhole: boolean): Data {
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
