// The chunk behind `softDepth`.
import { cameraProjectionMatrix, float, positionView, smoothstep, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { inputUniform, type RenderContext, sceneDepthOf } from '../../authoring.js'

/** Fades fragments out over a distance in front of opaque objects. */
export function softFade(render: RenderContext): { distance: { value: number }; opacity(this: void): Node<'float'> } {
  const distance = inputUniform(0)
  const depth = sceneDepthOf(render, () => distance.value > 0)
  const opacity = (): Node<'float'> => {
    const clip = cameraProjectionMatrix.mul(vec4(positionView, 1)).toVar()
    const gap = depth.at(clip.xy.div(clip.w)).add(positionView.z)
    return smoothstep(0, 1, gap.div(distance.max(1e-9))).max(float(distance.equal(0)))
  }
  return { distance, opacity }
}
