import { texture as textureNode } from 'three/tsl'
import { DataTexture, LinearFilter, NearestFilter, Texture } from 'three/webgpu'
import type { TextureNode } from 'three/webgpu'
import { Rejected } from '../errors.js'
import type { Param, ParamInfo } from './param.js'

function whiteTexture(): Texture {
  const white = new DataTexture(new Uint8Array([255, 255, 255, 255]), 1, 1)
  white.minFilter = white.magFilter = LinearFilter
  white.needsUpdate = true
  return white
}

/** What three writes into a shader about a texture. Textures that agree on it can be swapped live. */
export function shaderTraits(map: Texture): string {
  const isUnfiltered = map.minFilter === NearestFilter && map.magFilter === NearestFilter
  return [isUnfiltered, map.type, map.colorSpace].join()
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
    parse(input) {
      if (input === null || input instanceof Texture) return input
      throw new Rejected('a three.js Texture or null')
    },
    bind() {
      const white = whiteTexture()
      const node = textureNode(white)
      node.mergeable = false
      return {
        uniform: node,
        variant: null,
        set(value) {
          node.value = value ?? white
          this.variant = shaderTraits(node.value)
        },
        read: () => node,
        dispose: () => white.dispose(),
      }
    },
  }
}

/** A texture for a drawing that is built in another way without one. */
export function optionalTexture(info: ParamInfo): ReturnType<typeof texture> {
  const plain = texture(null, info)
  return {
    ...plain,
    bind() {
      const binding = plain.bind()
      return {
        ...binding,
        set(value) {
          binding.set(value)
          this.variant = value && binding.variant
        },
      }
    },
  }
}
