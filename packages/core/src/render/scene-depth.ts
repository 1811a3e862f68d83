import { Fn } from 'three/tsl'
import type { Camera, Node, NodeBuilder, Object3D, Scene } from 'three/webgpu'
import { gpuContextOf } from '../gpu/context.js'
import { isClassic } from '../gpu/renderer.js'
import { requireInternal } from '../gpu/three-compat/internals.js'
import { keepCamerasApart } from './per-camera.js'
import type { RenderContext } from './render-context.js'
import { SceneReader } from './scene-reader.js'

export interface SceneDepth {
  /**
   * The distance along the view to the opaque object at a point of the screen, which runs from −1 to 1. In a fragment
   * the default is its own point.
   */
  at(point?: Node<'vec2'>): Node<'float'>
}

export interface SceneDepthOptions {
  /** Whether kernels read it, and not the drawing's material. */
  readonly forKernels?: boolean
  /** It is brought up to date before each draw for which this holds. */
  readonly isNeeded?: (scene: Scene, camera: Camera, object: Object3D) => boolean
}

export function sceneDepthOf(
  render: RenderContext,
  { forKernels = false, isNeeded }: SceneDepthOptions = {},
): SceneDepth {
  const reader = gpuContextOf(render.renderer).service(SceneReader)
  reader.retain(render, false)
  // A capture of its own for each camera needs no second turn on WebGPU.
  if (isClassic(render.renderer)) keepCamerasApart(render)
  render.beforeDraw(
    (scene, camera, object) =>
      isNeeded?.(scene, camera, object) !== false && reader.prepare(render, scene, camera, forKernels),
  )
  render.onDispose(() => reader.release(render))
  return {
    at: (point) =>
      Fn((builder: NodeBuilder) => {
        if (!forKernels && requireInternal(builder, 'shaderStage') === 'compute')
          throw new Error('a kernel needs sceneDepthOf(render, { forKernels: true }).')
        return reader.at(point, forKernels)
      })(),
  }
}

export interface SceneColor extends SceneDepth {
  /** The linear color of the background and the opaque objects at a point of the screen, multiplied by its alpha. */
  colorAt(point: Node<'vec2'>): Node<'vec4'>
}

/** For a material that refracts. It gives the depth as well. */
export function sceneColorOf(render: RenderContext, options?: Pick<SceneDepthOptions, 'isNeeded'>): SceneColor {
  const depth = sceneDepthOf(render, options)
  const reader = gpuContextOf(render.renderer).service(SceneReader)
  reader.retain(render, true)
  return { ...depth, colorAt: (point) => reader.colorAt(point) }
}
