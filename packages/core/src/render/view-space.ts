// Between view space and the screen, whose points run from −1 to 1, for the camera that is being drawn.
import {
  cameraFar,
  cameraNear,
  cameraProjectionMatrix,
  Fn,
  select,
  vec2,
  vec3,
  vec4,
  viewZToLogarithmicDepth,
} from 'three/tsl'
import type { Node, NodeBuilder } from 'three/webgpu'
import { isClassic, type Renderer, runsWebGPU } from '../gpu/renderer.js'
import { typed } from '../tsl/dynamic.js'

/** Where a point of view space is on the screen. */
export function screenPointOf(position: Node<'vec3'>): Node<'vec2'> {
  const clip = cameraProjectionMatrix.mul(vec4(position, 1)).toVar()
  return clip.xy.div(clip.w.max(1e-9))
}

/** The point of view space that is a distance along the view behind a point of the screen. */
export function viewPositionAt(point: Node<'vec2'>, distance: Node<'float'>): Node<'vec3'> {
  // The projection's inverse would not do: a mirror's camera does not keep it up to date.
  const onAxis = cameraProjectionMatrix.mul(vec4(0, 0, distance.negate(), 1)).toVar()
  const zoom = vec2(cameraProjectionMatrix.mul(vec4(1, 0, 0, 0)).x, cameraProjectionMatrix.mul(vec4(0, 1, 0, 0)).y)
  return vec3(point.mul(onAxis.w).sub(onAxis.xy).div(zoom), distance.negate())
}

/** The `depthNode` of a fragment at a point of view space, in a plain, reversed or logarithmic depth buffer. */
export function fragmentDepthAt(position: Node<'vec3'>): Node<'float'> {
  return Fn((builder: NodeBuilder) => {
    const renderer = builder.renderer as Renderer
    const { logarithmicDepthBuffer, reversedDepthBuffer } = isClassic(renderer) ? renderer.capabilities : renderer
    const clip = cameraProjectionMatrix.mul(vec4(position, 1)).toVar()
    const linear = clip.z.div(clip.w)
    const plain = runsWebGPU(renderer) || reversedDepthBuffer ? linear : linear.mul(0.5).add(0.5)
    if (!logarithmicDepthBuffer) return plain
    const logarithmic = isClassic(renderer)
      ? position.z.oneMinus().log2().div(cameraFar.add(1).log2())
      : typed<'float'>(viewZToLogarithmicDepth(position.z, cameraNear, cameraFar))
    return select(cameraProjectionMatrix.mul(vec4(0, 0, 1, 0)).w.equal(0), plain, logarithmic)
  })()
}
