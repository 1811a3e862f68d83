import { param, withInputs } from '../../authoring.js'
import type { NumberOptions, Param, RenderContext, SceneDepth } from '../../authoring.js'

type SceneDepthOf = (render: RenderContext, isNeeded: () => boolean) => SceneDepth

let loaded: SceneDepthOf | undefined

/** A distance that 0 switches off. The first other value downloads scene depth, and compiles it in for good. */
export function softDepthParam(options: NumberOptions): Param<number, number, SceneDepthOf | null> {
  return {
    ...param.number(0, { ...options, random: false }),
    packing: undefined,
    perInstance: false,
    load: (value) =>
      value === 0 || loaded ? null : import('./soft-depth.js').then(({ sceneDepthOf }) => (loaded = sceneDepthOf)),
    bind: () =>
      withInputs<number, SceneDepthOf | null>(() => [], {
        uniform: null,
        variant: false,
        set(value) {
          this.variant ||= value !== 0
        },
        read: (_scope, isUsed) => (isUsed ? loaded! : null),
      }),
  }
}
