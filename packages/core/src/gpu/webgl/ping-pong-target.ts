import { type WebGLRenderer, WebGLRenderTarget } from 'three'
import { FloatType, NearestFilter, RedFormat, RGBAFormat, RGFormat } from 'three/webgpu'
import { shaderInput } from '../../tsl/inputs.js'
import { TexelNode } from '../three-compat/texel-node.js'

/** One float of an element. */
export interface Lane {
  readonly slot: number
  readonly lane: number
}

/** What each channel of a texture holds. */
export type Channels = readonly Lane[]

/**
 * Cuts lanes into textures with no channel to spare: a pass is as slow as the bytes that it writes. Three channels
 * cannot be rendered to, so they become two and one.
 */
export function cutIntoTextures(lanes: readonly Lane[]): Channels[] {
  const width = [4, 2, 1].find((each) => each <= lanes.length)
  return width ? [lanes.slice(0, width), ...cutIntoTextures(lanes.slice(width))] : []
}

/** Textures that one draw writes together: it reads `front`, fills `back`, and the two trade places. */
export class PingPongTarget {
  readonly textures: readonly Channels[]
  readonly slots: readonly number[]
  readonly texels: readonly TexelNode[]
  front: WebGLRenderTarget
  back: WebGLRenderTarget

  constructor(renderer: WebGLRenderer, textures: readonly Channels[], width: number, height: number) {
    this.textures = textures
    this.slots = [...new Set(textures.flat().map(({ slot }) => slot))]
    this.front = this.createTarget(renderer, width, height)
    this.back = this.createTarget(renderer, width, height)
    this.texels = this.front.textures.map((texture) => shaderInput(new TexelNode(texture)))
  }

  createTarget(renderer: WebGLRenderer, width: number, height: number): WebGLRenderTarget {
    const options = { type: FloatType, minFilter: NearestFilter, magFilter: NearestFilter, depthBuffer: false }
    const target = new WebGLRenderTarget(width, height, { ...options, count: this.textures.length })
    this.textures.forEach(
      ({ length }, i) => (target.textures[i]!.format = length === 4 ? RGBAFormat : length === 2 ? RGFormat : RedFormat),
    )
    renderer.initRenderTarget(target)
    return target
  }

  swap(): void {
    ;[this.front, this.back] = [this.back, this.front]
    this.texels.forEach((node, i) => (node.value = this.front.textures[i]!))
  }
}
