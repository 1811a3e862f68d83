import { select, texture as textureNode, uniform } from 'three/tsl'
import { DataTexture, LinearFilter, NearestFilter, Texture } from 'three/webgpu'
import type { Node, TextureNode } from 'three/webgpu'
import { Rejected } from '../errors.js'
import { convert, typed } from '../shading/dynamic.js'
import { FloatTable } from '../shading/float-table.js'
import { isFinite32 } from './param.js'
import type { Param, ParamInfo } from './param.js'

/** An array parameter, as a stage sees it. */
export interface ArrayNode {
  readonly length: Node<'int'>
  /** The index is clamped to the array. An empty array gives 0. */
  element(index: Node<'int'> | Node<'uint'> | Node<'float'> | number): Node<'float'>
}

export function isList(input: unknown): input is ArrayLike<unknown> {
  return Array.isArray(input) || (ArrayBuffer.isView(input) && 'length' in input)
}

/** A list of numbers of any length, such as audio bins. Each write copies it, so one typed array can be reused. */
export function array(
  initial: ArrayLike<number>,
  info: ParamInfo = {},
): Param<ArrayLike<number>, Float32Array, ArrayNode> {
  return {
    ...info,
    kind: 'array',
    default: Float32Array.from(initial),
    parse(input) {
      if (isList(input) && Array.prototype.every.call(input, isFinite32))
        return Float32Array.from(input as ArrayLike<number>)
      throw new Rejected('an array of finite numbers')
    },
    bind() {
      const table = new FloatTable()
      const length = uniform(0, 'int')
      const element: ArrayNode['element'] = (index) => {
        const clamped = typed<'float'>(convert('float', index)).min(length.toFloat().sub(1)).max(0)
        return select(length.greaterThan(0), table.load(clamped.toUint()).x, 0)
      }
      return {
        uniform: table.node,
        variant: null,
        set(value) {
          table.reserve(value.length)
          value.forEach((item, i) => (table.data[i * 4] = item))
          table.commit()
          length.value = value.length
        },
        read: () => ({ length, element }),
        dispose: () => table.dispose(),
      }
    },
  }
}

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

/** One of three's objects that a drawing is built around. It stays its owner's to dispose, and another one recompiles. */
export function resource<Value extends { readonly uuid: string }>(
  expected: string,
  accepts: (input: object) => boolean,
  info: ParamInfo,
): Param<Value | null, Value | null, null> {
  return {
    ...info,
    kind: 'object',
    default: null,
    structural: true,
    parse(input) {
      if (input === null || (typeof input === 'object' && accepts(input))) return input as Value | null
      throw new Rejected(expected)
    },
    bind: () => ({
      uniform: null,
      variant: null,
      set(value) {
        this.variant = value?.uuid ?? null
      },
      read: () => null,
    }),
  }
}
