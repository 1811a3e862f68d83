// The chunk behind `softDepth`.
import { float, positionView, smoothstep } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { inputUniform, type RenderContext, sceneDepthOf } from '../../authoring.js'

/** Fades fragments out over a distance in front of opaque objects. */
export function softFade(render: RenderContext): { distance: { value: number }; opacity(this: void): Node<'float'> } {
  const distance = inputUniform(0)
  const depth = sceneDepthOf(render, { isNeeded: () => distance.value > 0 })
  const opacity = (): Node<'float'> => {
    const gap = depth.at().add(positionView.z)
    return smoothstep(0, 1, gap.div(distance.max(1e-9))).max(float(distance.equal(0)))
  }
  return { distance, opacity }
}
