import { ivec2, ivec3, texture, texture3D, uniform, vec3 } from 'three/tsl'
import {
  type Data3DTexture,
  FloatType,
  HalfFloatType,
  type Node,
  RedFormat,
  RGBAFormat,
  Texture,
  type TextureNode,
  UnsignedByteType,
  Vector3,
} from 'three/webgpu'
import { blendCorners } from '../tsl/lattice.js'
import { nullOr } from '../validation/parse.js'
import { type Param, type ParamInfo, type Variant, withInputs } from './param.js'
import { shaderTraits } from './texture.js'

const is3D = (map: Texture): boolean => 'isData3DTexture' in map || 'is3DTexture' in map

function holdsVectors(input: unknown): boolean {
  const isPlain = input instanceof Texture && !('isCubeTexture' in input) && !('isDataArrayTexture' in input)
  return isPlain && [UnsignedByteType, HalfFloatType, FloatType].some((type) => type === input.type)
}

/** The vector at a place from 0 to 1 along each axis. */
export type VectorLookup = (place: Node<'vec3'>) => Node<'vec3'>

/** A 2D or 3D texture of vectors. Bytes stand for −1 to 1. A stage gets `null` if there is none. */
export function vectorTextureParam(info: ParamInfo): Param<Texture | null, Texture | null, VectorLookup | null> {
  return {
    ...info,
    kind: 'texture',
    default: null,
    parse: nullOr(holdsVectors, 'a 2D or 3D texture of bytes, half floats or floats, or null'),
    bind() {
      const size = uniform(new Vector3(1, 1, 1))
      // What turns a texel into a vector, and 1 if its rows run downward.
      const [gain, bias, isFlipped] = [uniform(new Vector3()), uniform(new Vector3()), uniform(0)]
      // Shaders that are being replaced keep the last texture of their own kind.
      const nodes = new Map<Variant, TextureNode>()
      let current: Texture | null = null
      return withInputs<Texture | null, VectorLookup | null>(
        (variant) => (variant ? [nodes.get(variant)!, size, gain, bias, isFlipped] : []),
        {
          uniform: null,
          variant: null,
          set(value) {
            current = value
            this.variant = value && `${is3D(value) ? 3 : 2} ${shaderTraits(value)}`
            if (!value) return
            const node = nodes.get(this.variant) ?? (is3D(value) ? texture3D(value as Data3DTexture) : texture(value))
            nodes.set(this.variant, Object.assign(node, { value, mergeable: false }))
          },
          // Its image may arrive, or change its size, at any time.
          follow() {
            const hasData = current !== null && current.width > 0
            const isSigned = current?.type !== UnsignedByteType
            const used = new Vector3(
              1,
              Number(current?.format !== RedFormat),
              Number(current?.format === RGBAFormat),
            ).multiplyScalar(Number(hasData))
            gain.value.copy(used).multiplyScalar(isSigned ? 1 : 255 / 127)
            bias.value.copy(used).multiplyScalar(isSigned ? 0 : -128 / 127)
            if (current && hasData) size.value.set(current.width, current.height, current.depth || 1)
            isFlipped.value = Number(current?.isRenderTargetTexture === true && !is3D(current))
          },
          read(_scope, variant) {
            const node = nodes.get(variant)
            if (!node) return null
            const axes = String(variant).startsWith('3') ? 3 : 2
            return (place) => {
              const point = vec3(place.x, place.y.sub(isFlipped).abs(), place.z).mul(size).sub(0.5)
              const texel = blendCorners(point, size.sub(1), axes, (corner) =>
                node.load(axes === 3 ? ivec3(corner) : ivec2(corner.xy)),
              )
              return texel.xyz.mul(gain).add(bias)
            }
          },
        },
      )
    },
  }
}
