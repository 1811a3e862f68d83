import { Fn, instanceIndex, textureStore, uint, uvec2 } from 'three/tsl'
import { FloatType, NearestFilter, RedFormat, RGBAFormat, StorageTexture } from 'three/webgpu'
import type { ComputeNode, Node } from 'three/webgpu'
import type { Formula } from '../backend.js'
import { textureGrid } from '../texture-grid.js'
import { TexelNode } from '../three-compat/texel-node.js'

export function buffersInVertexStage(limits: GPUSupportedLimits): number {
  return Number(Reflect.get(limits, 'maxStorageBuffersInVertexStage') ?? limits.maxStorageBuffersPerShaderStage)
}

/** A copy of an array in a texture, for devices whose vertex stage cannot read storage buffers. */
export class VertexTextureCopy {
  /** Brings the copy up to date. */
  readonly kernel: ComputeNode
  readonly bytes: number
  readonly #texels: TexelNode
  readonly #width: number

  constructor(limits: GPUSupportedLimits, length: number, lanes: 1 | 4, load: Formula<Node<'vec4'>>) {
    const { width, height } = textureGrid(length, limits.maxTextureDimension2D, 'maxTextureDimension2D')
    const texture = Object.assign(new StorageTexture(width, height), {
      type: FloatType,
      format: lanes === 1 ? RedFormat : RGBAFormat,
      minFilter: NearestFilter,
      magFilter: NearestFilter,
      generateMipmaps: false,
    })
    const copy = Fn(() => {
      const texel = uvec2(instanceIndex.mod(uint(width)), instanceIndex.div(uint(width)))
      textureStore(texture, texel, load(instanceIndex)).toWriteOnly()
    })
    this.kernel = copy().compute(Math.max(1, length)).setName('mirror')
    this.bytes = width * height * lanes * 4
    this.#texels = new TexelNode(texture)
    this.#width = width
  }

  load(index: Node<'uint'>): Node<'vec4'> {
    return this.#texels.at(index, uint(this.#width))
  }

  dispose(): void {
    this.kernel.dispose()
    this.#texels.value.dispose()
  }
}
