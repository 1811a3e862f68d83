import type { Vec3 } from '../tsl/vectors.js'
import type { ChannelTexture } from './backend.js'
import { runsWebGPU } from './renderer.js'
import type { Renderer } from './renderer.js'
import { renderTargetTexture } from './webgl/channel-texture.js'
import { storageChannelTexture } from './webgpu/channel-texture.js'

export function createChannelTexture(renderer: Renderer, size: Vec3, dimensions: 2 | 3): ChannelTexture {
  return runsWebGPU(renderer)
    ? storageChannelTexture(renderer, size, dimensions)
    : renderTargetTexture(renderer, size, dimensions)
}
