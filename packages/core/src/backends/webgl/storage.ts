import { WebGLRenderTarget } from 'three'
import { expression, uint, uvec2 } from 'three/tsl'
import { FloatType, NearestFilter } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { typed } from '../../shading/dynamic.js'
import { TexelNode } from '../../shading/float-table.js'
import type { Storage, StorageSpec } from '../backend.js'
import { textureGrid } from '../texture-grid.js'
import type { WebGLHost } from './host.js'

/** Slots that one draw writes together: it reads `front`, fills `back`, and the two trade places. */
export class Bank {
  readonly slots: readonly number[]
  readonly texels: readonly TexelNode[]
  front: WebGLRenderTarget
  back: WebGLRenderTarget

  constructor(slots: readonly number[], createTarget: (textures: number) => WebGLRenderTarget) {
    this.slots = slots
    this.front = createTarget(slots.length)
    this.back = createTarget(slots.length)
    this.texels = this.front.textures.map((texture) => new TexelNode(texture))
  }

  swap(): void {
    ;[this.front, this.back] = [this.back, this.front]
    this.texels.forEach((node, i) => (node.value = this.front.textures[i]!))
  }
}

/** Slots in float textures, row after row. */
export class TextureStorage implements Storage {
  readonly count: number
  readonly bytes: number
  readonly banks: Bank[] = []
  readonly #host: WebGLHost
  readonly #width: number
  /** The index of the element that a fragment computes, and its texel. */
  readonly #ownTexels = new WeakMap<Node, Node<'ivec2'>>()

  constructor(host: WebGLHost, { count, groups }: StorageSpec) {
    const { gl, renderer } = host
    const limit = (name: number): number => Number(gl.getParameter(name))
    const { width, height } = textureGrid(count, limit(gl.MAX_TEXTURE_SIZE), 'MAX_TEXTURE_SIZE')
    const slots = groups.flat().length
    const units = limit(gl.MAX_TEXTURE_IMAGE_UNITS)
    if (slots >= units) {
      throw new Error(
        `its attributes fill ${slots} textures, and this device's MAX_TEXTURE_IMAGE_UNITS allows ${units - 1}.`,
      )
    }

    this.count = count
    this.bytes = slots * width * height * 16 * 2
    this.#host = host
    this.#width = width

    const createTarget = (textures: number): WebGLRenderTarget => {
      const options = { type: FloatType, minFilter: NearestFilter, magFilter: NearestFilter, depthBuffer: false }
      const target = new WebGLRenderTarget(width, height, { ...options, count: textures })
      renderer.initRenderTarget(target)
      return target
    }
    const outputs = Math.min(limit(gl.MAX_DRAW_BUFFERS), limit(gl.MAX_COLOR_ATTACHMENTS))
    for (const group of groups) {
      for (let first = 0; first < group.length; first += outputs) {
        this.banks.push(new Bank(group.slice(first, first + outputs), createTarget))
      }
    }
  }

  /**
   * The index of the element under this fragment. It comes straight from `gl_FragCoord`, which counts rows as
   * `texelFetch` and `readPixels` do. three's `screenCoordinate` counts them from the other end.
   */
  fragmentIndex(): Node<'uint'> {
    const texel = uvec2(typed<'vec2'>(expression('gl_FragCoord.xy', 'vec2'))).toVar()
    const index = texel.y.mul(uint(this.#width)).add(texel.x).toVar()
    this.#ownTexels.set(index, texel.toIVec2())
    return index
  }

  load(slot: number, index: Node<'uint'>): Node<'vec4'> {
    const { bank, texture } = this.#find(slot)
    const own = this.#ownTexels.get(index)
    return own ? bank.texels[texture]!.load(own) : bank.texels[texture]!.at(index, uint(this.#width))
  }

  loadForDrawing(slot: number, index: Node<'uint'>): Node<'vec4'> {
    return this.load(slot, index)
  }

  async read(slot: number, start: number, count: number): Promise<Float32Array> {
    const { bank, texture } = this.#find(slot)
    const row = Math.floor(start / this.#width)
    const rows = await this.#host.readRows(bank.front, texture, row, Math.ceil((start + count) / this.#width) - row)
    const skipped = start - row * this.#width
    return rows.subarray(skipped * 4, (skipped + count) * 4)
  }

  dispose(): void {
    for (const { front, back } of this.banks) {
      front.dispose()
      back.dispose()
    }
  }

  #find(slot: number): { bank: Bank; texture: number } {
    const bank = this.banks.find(({ slots }) => slots.includes(slot))!
    return { bank, texture: bank.slots.indexOf(slot) }
  }
}
