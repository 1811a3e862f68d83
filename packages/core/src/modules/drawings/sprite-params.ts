// The parameters of sprites whose code is downloaded when they are first used.
import {
  type NumberOptions,
  optionalTextureParam,
  type Param,
  param,
  type ParamInfo,
  withInputs,
} from '../../authoring.js'

export const spriteChunks: {
  softDepth?: typeof import('./soft-depth.js')
  picture?: typeof import('./sprite-picture.js')
} = {}

/** A distance that 0 switches off. The first other value compiles scene depth in for good. A drawing gets whether it has. */
export function softDepthParam(options: NumberOptions): Param<number, number, boolean> {
  return {
    ...param.number(0, { ...options, random: false }),
    packing: undefined,
    perInstance: false,
    load: (value) =>
      value === 0 || spriteChunks.softDepth
        ? null
        : import('./soft-depth.js').then((code) => (spriteChunks.softDepth = code)),
    bind: () =>
      withInputs<number, boolean>(() => [], {
        uniform: null,
        variant: false,
        set(value) {
          this.variant ||= value !== 0
        },
        read: (_scope, isUsed) => isUsed === true,
      }),
  }
}

export function pictureParam(info: ParamInfo): ReturnType<typeof optionalTextureParam> {
  return optionalTextureParam(info, () =>
    spriteChunks.picture ? null : import('./sprite-picture.js').then((code) => (spriteChunks.picture = code)),
  )
}
