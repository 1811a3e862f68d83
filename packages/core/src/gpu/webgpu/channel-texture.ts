import { textureStore, uint, uvec3 } from 'three/tsl'
import { HalfFloatType, Storage3DTexture, StorageTexture, type WebGPURenderer } from 'three/webgpu'
import type { Vec3 } from '../../tsl/vectors.js'
import type { ChannelTexture } from '../backend.js'
import { recordAccess } from '../memory-traffic.js'
import { checkSides } from '../texture-sides.js'
import { deviceOf } from '../three-compat/internals.js'
import { forEachIndex } from './dispatch.js'
import { ComputeKernel } from './kernel.js'

export function storageChannelTexture(renderer: WebGPURenderer, size: Vec3, dimensions: 2 | 3): ChannelTexture {
  const [width, height, depth] = size
  const limit = dimensions === 3 ? 'maxTextureDimension3D' : 'maxTextureDimension2D'
  const texture = dimensions === 3 ? new Storage3DTexture(width, height, depth) : new StorageTexture(width, height)
  Object.assign(texture, { type: HalfFloatType, generateMipmaps: false, mipmapsAutoUpdate: false })
  const count = width * height * depth
  return {
    texture,
    // three makes it at its first use.
    allocate: () => checkSides(size, deviceOf(renderer).limits[limit], limit),
    createKernel(_backend, name, texelAt) {
      const nodes = forEachIndex(count, (index) => {
        recordAccess(texture, 'store', 8 * count)
        const row = index.div(uint(width)).toVar()
        const texel = uvec3(index.mod(uint(width)), row.mod(uint(height)), row.div(uint(height)))
        textureStore(texture, dimensions === 3 ? texel : texel.xy, texelAt(index)).toWriteOnly()
      })
      return new ComputeKernel(renderer, name, nodes)
    },
    dispose: () => texture.dispose(),
  }
}
