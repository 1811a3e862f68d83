import { Texture, type TextureNode } from 'three/webgpu'
import { lazyChunk } from '../validation/lazy-chunk.js'
import { nullOr } from '../validation/parse.js'
import { deferred, type Param, type ParamInfo } from './param.js'

const bindingChunk = /* @__PURE__ */ lazyChunk(() => import('./texture-chunk.js'))

/** A texture for a drawing that is built in another way without one. `load` downloads the code that the first one needs. */
export function optionalTextureParam(
  info: ParamInfo,
  load?: () => Promise<unknown> | null,
): Param<Texture | null, Texture | null, TextureNode> {
  return {
    ...info,
    kind: 'texture',
    default: null,
    parse: nullOr((input) => input instanceof Texture, 'a three.js Texture or null'),
    load(value) {
      const own = value && load?.()
      return own || (value && !bindingChunk.loaded) ? Promise.all([own, bindingChunk.load()]) : null
    },
    bind: () => deferred((value) => value && bindingChunk.get().bindOptionalTexture()),
  }
}
