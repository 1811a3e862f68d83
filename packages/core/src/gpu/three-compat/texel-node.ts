import { Fn, ivec2 } from 'three/tsl'
import { TextureNode } from 'three/webgpu'
import type { Node } from 'three/webgpu'

/** A function, because a shader may have hundreds of loads. */
const texelOf = /* @__PURE__ */ Fn(
  ([index, width]: [Node<'uint'>, Node<'uint'>]) => {
    const row = index.div(width).toVar()
    return ivec2(index.sub(row.mul(width)).toInt(), row.toInt())
  },
  { index: 'uint', width: 'uint', return: 'ivec2' },
)

/**
 * Reads texels in memory order. On WebGL three flips render targets in `setupUV` to match WebGPU's images, at the price
 * of a uniform branch and a size query for each load. `webglHost` checks that the override still has a method to replace.
 */
export class TexelNode extends TextureNode {
  /** r187 clones a node by passing on all of these. */
  constructor(...given: ConstructorParameters<typeof TextureNode>) {
    super(...given)
    // The texture is swapped while shaders run, so its identity must not decide which uniforms are the same.
    this.mergeable = false
  }

  setupUV(_builder: unknown, texel: Node): Node {
    return texel
  }

  at(index: Node<'uint'>, width: Node<'uint'>): Node<'vec4'> {
    return this.load(texelOf(index, width))
  }
}
