import { vec3, vec4 } from 'three/tsl'
import type { Node, Texture } from 'three/webgpu'
import type { ChannelTexture } from '../gpu/backend.js'
import { createChannelTexture } from '../gpu/channel-texture.js'
import { gpuContextOf } from '../gpu/context.js'
import type { Renderer } from '../gpu/renderer.js'
import { type AttributeType, sizeOf } from '../state/attributes.js'
import { convert, typed } from '../tsl/dynamic.js'
import { getOrCreate } from '../validation/memo.js'
import type { Grid } from './grid.js'
import type { FieldPlan } from './plan.js'

interface Entry {
  readonly channel: string
  readonly shape: string
  readonly target: ChannelTexture
  isAllocated: boolean
  isHeld: boolean
}

/** A field's channels as textures. Each stays the same object for as long as the field keeps its size. */
export class ChannelTextures {
  readonly #renderer: Renderer
  readonly #all = new Map<string, Entry>()

  readonly #missing = new Set<string>()

  #unwatch: (() => void) | undefined

  constructor(renderer: Renderer) {
    this.#renderer = renderer
  }

  /** Touches no GPU, so that a render which React discards leaves nothing behind. */
  textureOf(channel: string, grid: Grid): Texture {
    return this.#entryOf(channel, grid).target.texture
  }

  /** Gives a texture memory. The app's are always kept up to date, and those of views only while they show. */
  allocate(channel: string, grid: Grid, isForApp: boolean): Texture {
    const [entry, loss] = [this.#entryOf(channel, grid), gpuContextOf(this.#renderer).loss]
    if (!entry.isAllocated && !loss.isLost) entry.target.allocate()
    entry.isAllocated = true
    entry.isHeld ||= isForApp
    this.#unwatch ??= loss.watch({
      lost: () => this.#all.forEach((each) => each.target.dispose()),
      settled: () => loss.failure ?? this.#all.forEach((each) => each.isAllocated && each.target.allocate()),
    })
    return entry.target.texture
  }

  /** Those to keep up to date: the app's, and the `shown` ones of views. */
  inUse({ grid, types }: FieldPlan, shown: readonly Texture[]): Pick<Entry, 'channel' | 'target'>[] {
    return [...this.#all.values()]
      .filter(({ shape, target, isHeld }) => shape === shapeOf(grid) && (isHeld || shown.includes(target.texture)))
      .filter(({ channel }) => types.has(channel) || this.#warn(channel))
  }

  /** Frees the textures whose size is none of these. */
  release(...kept: Grid[]): void {
    for (const [key, { shape, target }] of this.#all) {
      if (kept.some((grid) => shapeOf(grid) === shape)) continue
      target.dispose()
      this.#all.delete(key)
    }
  }

  dispose(): void {
    this.release()
    this.#unwatch?.()
    this.#unwatch = undefined
  }

  #entryOf(channel: string, grid: Grid): Entry {
    const shape = shapeOf(grid)
    return getOrCreate(this.#all, `${shape} ${channel}`, () => {
      const target = createChannelTexture(this.#renderer, grid.size, grid.dimensions)
      target.texture.name = channel
      return { channel, shape, target, isAllocated: false, isHeld: false }
    })
  }

  /** A missing channel is no error, because the module may be yet to mount. */
  #warn(channel: string): false {
    if (!this.#missing.has(channel))
      console.warn(`<ComputeField>: the texture of "${channel}" is empty, because no module declares that channel.`)
    this.#missing.add(channel)
    return false
  }
}

const shapeOf = ({ size, dimensions }: Grid): string => size.slice(0, dimensions).join()

/** One number is a gray, as alpha and displacement maps expect. */
export function asTexel(type: AttributeType, value: Node): Node<'vec4'> {
  if (sizeOf(type) === 1) return vec4(vec3(typed<'float'>(convert('float', value))), 1)
  return typed(convert('vec4', value, ...[0, 1].slice(sizeOf(type) - 2)))
}
