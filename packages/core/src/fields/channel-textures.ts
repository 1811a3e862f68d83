import { vec3, vec4 } from 'three/tsl'
import type { Node, Texture } from 'three/webgpu'
import type { ChannelTexture, Kernel } from '../gpu/backend.js'
import { createChannelTexture } from '../gpu/channel-texture.js'
import { gpuContextOf } from '../gpu/context.js'
import type { Renderer } from '../gpu/renderer.js'
import { sizeOf } from '../state/attributes.js'
import { convert, typed } from '../tsl/dynamic.js'
import type { Grid } from './grid.js'
import type { FieldProgram } from './program.js'

interface Entry {
  readonly channel: string
  readonly shape: string
  readonly picture: ChannelTexture
  isAllocated: boolean
  isHeld: boolean
}

/** A field's channels as textures. Each stays the same object for as long as the field keeps its size. */
export class ChannelTextures {
  readonly renderer: Renderer
  readonly #all = new Map<string, Entry>()
  readonly #kernels = new Map<ChannelTexture, Kernel>()
  readonly #missing = new Set<string>()
  readonly #fresh = new Set<ChannelTexture>()
  #unwatch: (() => void) | undefined

  constructor(renderer: Renderer) {
    this.renderer = renderer
  }

  /** Touches no GPU, so that a render which React discards leaves nothing behind. */
  textureOf(channel: string, grid: Grid): Texture {
    return this.#entryOf(channel, grid).picture.texture
  }

  /** Gives a texture memory. The app's are always kept up to date, and those of views only while they show. */
  allocate(channel: string, grid: Grid, isForApp: boolean): Texture {
    const [entry, loss] = [this.#entryOf(channel, grid), gpuContextOf(this.renderer).loss]
    if (!entry.isAllocated && !loss.isLost) entry.picture.allocate()
    entry.isAllocated = true
    entry.isHeld ||= isForApp
    this.#unwatch ??= loss.watch({
      lost: () => this.#all.forEach((each) => each.picture.dispose()),
      settled: () => loss.failure ?? this.#all.forEach((each) => each.isAllocated && each.picture.allocate()),
    })
    return entry.picture.texture
  }

  /** Call it when the cells have changed. */
  outdate(): void {
    this.#fresh.clear()
  }

  /** The kernels that bring them up to date. The caller must run them. */
  due(program: FieldProgram, shown: readonly Texture[]): Kernel[] {
    const { grid, types } = program.plan
    return [...this.#all.values()].flatMap(({ channel, shape, picture, isHeld }) => {
      const type = types.get(channel)
      if (this.#fresh.has(picture) || shape !== shapeOf(grid)) return []
      if (!isHeld && !shown.includes(picture.texture)) return []
      if (!type) return this.#warn(channel)
      // One number is a gray, as alpha and displacement maps expect.
      const texelAt = (index: Node<'uint'>): Node<'vec4'> => {
        const value = program.load(channel, index)
        return typed(
          sizeOf(type) === 1
            ? vec4(vec3(typed<'float'>(convert('float', value))), 1)
            : convert('vec4', value, ...[0, 1].slice(sizeOf(type) - 2)),
        )
      }
      if (!this.#kernels.has(picture))
        this.#kernels.set(picture, picture.createKernel(program.backend, `picture of ${channel}`, texelAt))
      this.#fresh.add(picture)
      return [this.#kernels.get(picture)!]
    })
  }

  /** Lets go of a program, and of the textures whose size is none of these. */
  release(...kept: Grid[]): void {
    for (const kernel of this.#kernels.values()) kernel.dispose()
    this.#kernels.clear()
    this.outdate()
    for (const [key, { shape, picture }] of this.#all) {
      if (kept.some((grid) => shapeOf(grid) === shape)) continue
      picture.dispose()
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
    const key = `${shape} ${channel}`
    if (!this.#all.has(key)) {
      const picture = createChannelTexture(this.renderer, grid.size, grid.dimensions)
      picture.texture.name = channel
      this.#all.set(key, { channel, shape, picture, isAllocated: false, isHeld: false })
    }
    return this.#all.get(key)!
  }

  /** It is no error, because the module may be yet to mount. */
  #warn(channel: string): [] {
    if (!this.#missing.has(channel))
      console.warn(`<ComputeField>: the texture of "${channel}" is empty, because no module declares that channel.`)
    this.#missing.add(channel)
    return []
  }
}

const shapeOf = ({ size, dimensions }: Grid): string => size.slice(0, dimensions).join()
