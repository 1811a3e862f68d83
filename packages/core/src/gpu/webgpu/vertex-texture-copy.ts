import { storageTexture, textureStore, uint, uvec2 } from 'three/tsl'
import {
  FloatType,
  NearestFilter,
  type Node,
  RedFormat,
  RGBAFormat,
  StorageTexture,
  type WebGPURenderer,
} from 'three/webgpu'
import type { Uint } from '../../tsl/dynamic.js'
import { shaderInput } from '../../tsl/inputs.js'
import type { Formula } from '../backend.js'
import type { Capacity } from '../capacity.js'
import { deviceOf } from '../three-compat/internals.js'
import { TexelNode } from '../three-compat/texel-node.js'
import { forEachIndex } from './dispatch.js'
import { ComputeKernel } from './kernel.js'

/** A copy of an array in a texture, for devices whose vertex stage cannot read storage buffers. */
export class VertexTextureCopy {
  /** Brings the copy up to date. */
  readonly kernel: ComputeKernel
  readonly #texels: TexelNode
  readonly #width: number
  readonly #lanes: number

  constructor(renderer: WebGPURenderer, length: Capacity, lanes: 1 | 4, load: Formula<Node<'vec4'>>) {
    const most = deviceOf(renderer).limits.maxTextureDimension2D
    const width = Math.min(most, 2 ** Math.ceil(Math.log2(Math.max(1, length.max)) / 2))
    const check = (count: number): void => {
      if (count > most ** 2)
        throw new Error(
          `count is ${count}, but this device's maxTextureDimension2D of ${most} allows at most ${most ** 2}.`,
        )
    }
    check(length.value)
    const create = (count: number): StorageTexture =>
      Object.assign(new StorageTexture(width, Math.max(1, Math.ceil(count / width))), {
        type: FloatType,
        format: lanes === 1 ? RedFormat : RGBAFormat,
        minFilter: NearestFilter,
        magFilter: NearestFilter,
        generateMipmaps: false,
      })
    const first = create(length.value)
    const texels = (this.#texels = shaderInput(new TexelNode(first)))
    const target = shaderInput(storageTexture(first).toWriteOnly())
    const copy = (index: Uint): void =>
      void textureStore(target, uvec2(index.mod(uint(width)), index.div(uint(width))), load(index))
    this.kernel = new ComputeKernel(renderer, 'copy for drawing', forEachIndex(length, copy))
    this.#width = width
    this.#lanes = lanes
    length.follow({
      check,
      resize(count) {
        texels.value.dispose()
        target.value = texels.value = create(count)
      },
    })
  }

  get bytes(): number {
    return this.#width * this.#texels.value.height * this.#lanes * 4
  }

  load(index: Node<'uint'>): Node<'vec4'> {
    return this.#texels.at(index, uint(this.#width))
  }

  dispose(): void {
    this.kernel.dispose()
    this.#texels.value.dispose()
  }
}
