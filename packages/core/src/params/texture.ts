import { texture as textureNode } from 'three/tsl'
import { DataTexture, FloatType, LinearFilter, NearestFilter, Texture, type TextureNode } from 'three/webgpu'
import type { ShaderInput } from '../tsl/inputs.js'
import { nullOr } from '../validation/parse.js'
import { type Binding, inputsOf, type Param, type ParamInfo, type Variant, withInputs } from './param.js'

function whiteTexture(): Texture {
  const white = new DataTexture(new Uint8Array([255, 255, 255, 255]), 1, 1)
  white.minFilter = white.magFilter = LinearFilter
  white.needsUpdate = true
  return white
}

/** What three writes into a shader about a texture. Textures that agree on it can be swapped live. */
export function shaderTraits(map: Texture): string {
  const isUnfiltered = map.minFilter === NearestFilter && map.magFilter === NearestFilter
  const filter = map.type === FloatType ? [map.minFilter, map.magFilter] : isUnfiltered
  return [filter, map.type, map.colorSpace].join()
}

/** A 2D texture, which stays its owner's to dispose. `null` is plain white. Sample it with `.sample(uv).level(0)`. */
export function texture(
  initial: Texture | null = null,
  info: ParamInfo = {},
): Param<Texture | null, Texture | null, TextureNode> {
  return {
    ...info,
    kind: 'texture',
    default: initial,
    parse: nullOr((input) => input instanceof Texture, 'a three.js Texture or null'),
    bind() {
      const white = whiteTexture()
      // Shaders that are being replaced keep the last texture of their own kind.
      const nodes = new Map<Variant, TextureNode>()
      return withInputs<Texture | null, TextureNode>((variant) => [nodes.get(variant ?? shaderTraits(white))!], {
        uniform: null,
        variant: null,
        set(input) {
          const value = input ?? white
          const variant = shaderTraits(value)
          const node = Object.assign(nodes.get(variant) ?? textureNode(value), { value, mergeable: false })
          nodes.set(variant, node)
          Object.assign(this, { variant, uniform: node })
        },
        read: (_scope, variant) => nodes.get(variant ?? shaderTraits(white))!,
        dispose: () => white.dispose(),
      })
    },
  }
}

/** For a drawing that is built in another way without a texture. Its variant is then `null`. */
export function bindOptionalTexture(): Binding<Texture | null, TextureNode> {
  const binding = texture().bind()
  return withInputs<Texture | null, TextureNode>(inputsOf(binding)!.of as (variant: Variant) => ShaderInput[], {
    ...binding,
    set(value) {
      binding.set.call(this, value)
      if (!value) this.variant = null
    },
  })
}
