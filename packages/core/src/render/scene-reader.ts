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
  DataTexture,
  LinearFilter,
  Matrix4,
  type Node,
  type NodeBuilder,
  type PerspectiveCamera,
  type Scene,
  Vector2,
  Vector4,
} from 'three/webgpu'
import { isClassic, type Renderer, runsWebGPU } from '../gpu/renderer.js'
import { TexelNode } from '../gpu/three-compat/texel-node.js'
import { typed } from '../tsl/dynamic.js'
import { GPU_INFINITY } from '../tsl/vectors.js'
import { getOrCreate } from '../validation/memo.js'
import { SceneCapture } from './scene-capture.js'
import { canCopyColor, canCopyDepth, copiesKeepSamples, SceneCaptures } from './scene-captures.js'

/** Where this fragment is on the screen, from −1 to 1. */
function ownPoint(): Node<'vec2'> {
  const clip = cameraProjectionMatrix.mul(vec4(positionView, 1)).toVar()
  return clip.xy.div(clip.w).toVar()
}

/**
 * The depth and color of the scene's opaque objects. A material reads a copy of the renderer's own where that can be had.
 * A kernel cannot see the depth of the render which it is part of, so for it the objects are drawn once more.
 */
export class SceneReader {
  readonly #renderer: Renderer
  readonly #captures: SceneCaptures
  /** By their samples. three uses one shader for targets that differ only in those, so it holds both. */
  readonly #inputs = new Map<number, { blank: SceneCapture; texels: TexelNode }>()
  /** The view within the texture, in texels, and the texture's height. The height is 0 if it holds nothing. */
  readonly #rect = uniform(new Vector4(0, 0, 1, 1))
  readonly #height = uniform(0)
  readonly #samples = uniform(0)
  /** A mirror's camera has an oblique projection, and does not keep its inverse up to date. */
  readonly #toView = uniform(new Matrix4())
  /** A logarithmic depth `d` is at the distance `x·2^(y·d) + z`. Otherwise `x` is 0. `w` is the depth of nothing. */
  readonly #encoding = uniform(new Vector4())
  /** Each user, and whether it reads the color. */
  readonly #users = new Map<object, boolean>()
  /** It has no memory until a shader reads it. */
  readonly #noColor = Object.assign(new DataTexture(new Uint8Array(4)), {
    minFilter: LinearFilter,
    magFilter: LinearFilter,
    needsUpdate: true,
  })
  readonly #color = new TexelNode(this.#noColor)
  readonly #width = uniform(1)

  constructor(renderer: Renderer) {
    this.#renderer = renderer
    this.#captures = new SceneCaptures(renderer)
  }

  /** It has memory until all of its users have released it. */
  retain(user: object, readsColor: boolean): void {
    const isFirst = this.#users.size === 0
    this.#users.set(user, readsColor || this.#users.get(user) === true)
    if (!isFirst) return
    for (const samples of copiesKeepSamples(this.#renderer) ? [0, 4] : [0]) {
      const { blank } = getOrCreate(this.#inputs, samples, () => {
        const capture = new SceneCapture(this.#renderer, new Vector2(1, 1), { samples })
        return { blank: capture, texels: new TexelNode(capture.target.depthTexture!) }
      })
      ;(this.#renderer as WebGLRenderer).initRenderTarget(blank.target)
    }
  }

  release(user: object): void {
    if (!this.#users.delete(user) || this.#users.size > 0) return
    this.#captures.dispose()
    this.#noColor.dispose()
    this.#color.value = this.#noColor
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
      const [place, depth] = [ivec2(this.#texelAt(point, isArray)).toVar(), float(0).toVar()]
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

  colorAt(point: Node<'vec2'>): Node<'vec4'> {
    return Fn(({ camera }: NodeBuilder) => {
      const texel = this.#texelAt(point, !isClassic(this.#renderer) && 'isArrayCamera' in camera!)
      return this.#color.sample(texel.div(vec2(this.#width, this.#height))).level(float(0))
    })()
  }

  /** Says that a drawing reads the scene in passes of its own. Returns a function that takes that back. */
  readOffscreen(user: object): () => void {
    const { offscreenUsers } = this.#captures
    offscreenUsers.add(user)
    return () => offscreenUsers.delete(user)
  }

  /** Makes passes that draw for one eye of an array read that eye's part. */
  selectEye(eye: Camera & { viewport: Vector4 }): void {
    this.#rect.value.copy(eye.viewport).multiplyScalar(this.#renderer.getPixelRatio())
    this.#toView.value.copy(eye.projectionMatrix).invert()
  }

  /** Call just before a draw. */
  prepare(user: object, scene: Scene, camera: Camera, isForKernels: boolean): void {
    const renderer = this.#renderer
    const hasColor = !isForKernels && [...this.#users.values()].includes(true)
    const copies = !isForKernels && canCopyDepth(renderer) && (!hasColor || canCopyColor(renderer))
    const { target, color, hasOpaque } = this.#captures.of(user, scene, camera, copies, hasColor)
    this.#color.value = color ?? this.#noColor
    this.#width.value = target.width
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

  #texelAt(point: Node<'vec2'>, isArray: boolean): Node<'vec2'> {
    const isWebGPU = runsWebGPU(this.#renderer)
    const rect = isArray ? cameraViewport.mul(screenDPR) : this.#rect
    // `WebGPURenderer` counts a viewport from the top, and WebGL's rows run up.
    const first =
      isWebGPU || isClassic(this.#renderer) ? rect.xy : vec2(rect.x, this.#height.sub(rect.y).sub(rect.w).max(0))
    return point
      .mul(vec2(0.5, isWebGPU ? -0.5 : 0.5))
      .add(0.5)
      .mul(rect.zw)
      .clamp(vec2(0.5), rect.zw.sub(0.5))
      .add(first)
  }
}
