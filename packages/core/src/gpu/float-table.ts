import { DataTexture, FloatType, RGBAFormat } from 'three/webgpu'
import type { Node, UniformNode } from 'three/webgpu'
import { inputUniform, shaderInput } from '../tsl/inputs.js'
import type { ShaderInput } from '../tsl/inputs.js'
import { TexelNode } from './three-compat/texel-node.js'

/** The widest texture that every device with float targets takes. Its square is the largest particle count. */
const MAX_WIDTH = 4096

/** An array of vec4 that the CPU fills and any shader stage reads, on every host. It resizes without a recompile. */
export class FloatTable {
  data: Float32Array<ArrayBuffer>
  readonly node: TexelNode
  readonly inputs: readonly ShaderInput[]
  readonly #width: UniformNode<'uint', number>

  /** Its first length is a power of two. */
  constructor(length = 1) {
    this.data = new Float32Array(4 * length)
    this.node = shaderInput(new TexelNode(this.#texture(length)))
    this.#width = inputUniform(length, 'uint')
    this.inputs = [this.node, this.#width]
  }

  /** Takes tightly packed elements of `size` floats, and commits. */
  fill(values: Float32Array, size: number): void {
    this.reserve(values.length / size)
    for (let i = 0; i < values.length; i++) this.data[Math.floor(i / size) * 4 + (i % size)] = values[i]!
    this.commit()
  }

  /** Makes room for `length` vec4s, keeping the contents. */
  reserve(length: number): void {
    if (length * 4 <= this.data.length) return
    const width = Math.min(MAX_WIDTH, 2 ** Math.ceil(Math.log2(length)))
    const old = this.data
    this.data = new Float32Array(width * Math.ceil(length / width) * 4)
    this.data.set(old)
    this.#replace(width)
  }

  /** Sends `data` to the GPU before its next use. */
  commit(): void {
    this.node.value.needsUpdate = true
  }

  load(index: Node<'uint'>): Node<'vec4'> {
    return this.node.at(index, this.#width)
  }

  /** Frees the contents on both sides. The table can be filled again. */
  clear(): void {
    this.data = new Float32Array(4)
    this.#replace(1)
  }

  /** Frees the GPU's copy, which three makes again if it is needed. */
  dispose(): void {
    this.node.value.dispose()
  }

  #replace(width: number): void {
    this.dispose()
    this.node.value = this.#texture(width)
    this.#width.value = width
  }

  #texture(width: number): DataTexture {
    const texture = new DataTexture(this.data, width, this.data.length / 4 / width, RGBAFormat, FloatType)
    texture.needsUpdate = true
    return texture
  }
}
