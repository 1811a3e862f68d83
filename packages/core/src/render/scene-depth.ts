import { WebGLRenderer } from 'three'
import {
  cameraProjectionMatrix,
  cameraProjectionMatrixInverse,
  cameraViewport,
  float,
  Fn,
  If,
  ivec2,
  positionView,
  screenDPR,
  select,
  uniform,
  vec2,
  vec4,
} from 'three/tsl'
import {
  type ArrayCamera,
  type Camera,
  Matrix4,
  type Node,
  type NodeBuilder,
  type PerspectiveCamera,
  type Scene,
  Vector2,
  Vector4,
} from 'three/webgpu'
import { gpuContextOf } from '../gpu/context.js'
import { isClassic, type Renderer, runsWebGPU } from '../gpu/renderer.js'
import { requireInternal } from '../gpu/three-compat/internals.js'
import { TexelNode } from '../gpu/three-compat/texel-node.js'
import { typed } from '../tsl/dynamic.js'
import { GPU_INFINITY } from '../tsl/vectors.js'
import { getOrCreate } from '../validation/memo.js'
import { DepthCapture } from './depth-capture.js'
import { canCopyDepth, copiesKeepSamples, DepthCaptures } from './depth-captures.js'
import { keepCamerasApart } from './per-camera.js'
import type { RenderContext } from './render-context.js'

/** Where this fragment is on the screen, from −1 to 1. */
function ownPoint(): Node<'vec2'> {
  const clip = cameraProjectionMatrix.mul(vec4(positionView, 1)).toVar()
  return clip.xy.div(clip.w).toVar()
}

/**
 * How far away the scene's opaque objects are. A material reads a copy of the renderer's own depth where that can be had.
 * A kernel cannot see the depth of the render which it is part of, so for it the objects are drawn once more.
 */
class SceneDepthReader {
  readonly #renderer: Renderer
  readonly #captures: DepthCaptures
  /** By their samples. three uses one shader for targets that differ only in those, so it holds both. */
  readonly #inputs = new Map<number, { blank: DepthCapture; texels: TexelNode }>()
  /** The view within the texture, in texels, and the texture's height. The height is 0 if it holds nothing. */
  readonly #rect = uniform(new Vector4(0, 0, 1, 1))
  readonly #height = uniform(0)
  readonly #samples = uniform(0)
  /** A mirror's camera has an oblique projection, and does not keep its inverse up to date. */
  readonly #toView = uniform(new Matrix4())
  /** A logarithmic depth `d` is at the distance `x·2^(y·d) + z`. Otherwise `x` is 0. `w` is the depth of nothing. */
  readonly #encoding = uniform(new Vector4())
  readonly #users = new Set<object>()

  constructor(renderer: Renderer) {
    this.#renderer = renderer
    this.#captures = new DepthCaptures(renderer)
  }

  /** It has memory until all of its users have released it. */
  retain(user: object): void {
    if (this.#users.add(user).size > 1) return
    for (const samples of copiesKeepSamples(this.#renderer) ? [0, 4] : [0]) {
      const { blank } = getOrCreate(this.#inputs, samples, () => {
        const capture = new DepthCapture(this.#renderer, new Vector2(1, 1), samples)
        return { blank: capture, texels: new TexelNode(capture.target.depthTexture!) }
      })
      ;(this.#renderer as WebGLRenderer).initRenderTarget(blank.target)
    }
  }

  release(user: object): void {
    if (!this.#users.delete(user) || this.#users.size > 0) return
    this.#captures.dispose()
    for (const { blank, texels } of this.#inputs.values()) {
      blank.dispose()
      texels.value = blank.target.depthTexture!
    }
  }

  at(given: Node<'vec2'> | undefined, isForKernels: boolean): Node<'float'> {
    const renderer = this.#renderer
    const isWebGPU = runsWebGPU(renderer)
    return Fn(({ camera }: NodeBuilder) => {
      const point = given?.toVar() ?? ownPoint()
      const isArray = !isForKernels && !isClassic(renderer) && 'isArrayCamera' in camera!
      const rect = isArray ? cameraViewport.mul(screenDPR) : this.#rect
      // `WebGPURenderer` counts a viewport from the top, and WebGL's rows run up.
      const first =
        isWebGPU || isClassic(renderer) ? rect.xy : vec2(rect.x, this.#height.sub(rect.y).sub(rect.w).max(0))
      const texel = point
        .mul(vec2(0.5, isWebGPU ? -0.5 : 0.5))
        .add(0.5)
        .mul(rect.zw)
        .clamp(vec2(0), rect.zw.sub(1))
      const [place, depth] = [ivec2(texel.add(first)).toVar(), float(0).toVar()]
      const load = (samples: number) => (): void =>
        void depth.assign(typed<'float'>(this.#inputs.get(samples)!.texels.load(place)))
      if (isForKernels || this.#inputs.size === 1) load(0)()
      else If(this.#samples.equal(0), load(0)).Else(load(4))

      const isFromZero = isWebGPU || (isClassic(renderer) ? renderer.capabilities : renderer).reversedDepthBuffer
      const view = (isArray ? cameraProjectionMatrixInverse : this.#toView)
        .mul(vec4(point, isFromZero ? depth : depth.mul(2).sub(1), 1))
        .toVar()
      const { x, y, z, w } = this.#encoding
      const distance = select(x.equal(0), view.z.div(view.w).negate(), y.mul(depth).exp2().mul(x).add(z))
      return select(depth.equal(w).or(this.#height.equal(0)), GPU_INFINITY, distance)
    })()
  }

  /** Call just before a draw. */
  prepare(user: object, scene: Scene, camera: Camera, isForKernels: boolean): void {
    const renderer = this.#renderer
    const copies = !isForKernels && canCopyDepth(renderer)
    const { target, hasOpaque } = this.#captures.of(user, scene, camera, copies)
    for (const [samples, { texels, blank }] of this.#inputs)
      texels.value = (hasOpaque && samples === target.samples ? target : blank.target).depthTexture!
    this.#samples.value = target.samples
    this.#height.value = hasOpaque ? target.height : 0
    this.#rect.value.copy(
      copies
        ? ((camera as Partial<PerspectiveCamera>).viewport ?? renderer.getRenderTarget()!.viewport)
        : target.viewport,
    )
    this.#toView.value.copy(camera.projectionMatrix).invert()

    const eye = (camera as Partial<ArrayCamera>).cameras?.[0] ?? camera
    const { near = 0, far = 0 } = eye as Partial<PerspectiveCamera>
    const { logarithmicDepthBuffer, reversedDepthBuffer } = isClassic(renderer) ? renderer.capabilities : renderer
    const nothing = reversedDepthBuffer ? 0 : 1
    if (!logarithmicDepthBuffer || !('isPerspectiveCamera' in eye)) this.#encoding.value.set(0, 0, 0, nothing)
    else if (isClassic(renderer)) this.#encoding.value.set(1, Math.log2(far + 1), -1, nothing)
    else this.#encoding.value.set(near, Math.log2(far / near), 0, nothing)
  }
}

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
  readonly isNeeded?: (scene: Scene, camera: Camera) => boolean
}

export function sceneDepthOf(
  render: RenderContext,
  { forKernels = false, isNeeded }: SceneDepthOptions = {},
): SceneDepth {
  const reader = gpuContextOf(render.renderer).service(SceneDepthReader)
  reader.retain(render)
  // A capture of its own for each camera needs no second turn on WebGPU.
  if (isClassic(render.renderer)) keepCamerasApart(render)
  render.beforeDraw(
    (scene, camera) => isNeeded?.(scene, camera) !== false && reader.prepare(render, scene, camera, forKernels),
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
