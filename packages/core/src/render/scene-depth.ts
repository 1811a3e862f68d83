import { WebGLRenderTarget } from 'three'
import type { WebGLRenderer } from 'three'
import { float, ivec2, select, uniform, vec2 } from 'three/tsl'
import { DepthTexture, Vector2, Vector3, Vector4, WebGPUCoordinateSystem } from 'three/webgpu'
import type { Camera, Material, Node, Object3D, PerspectiveCamera, Scene } from 'three/webgpu'
import { backendOf } from '../gpu/backend-choice.js'
import { gpuContextOf } from '../gpu/context.js'
import { isClassic } from '../gpu/renderer.js'
import type { Renderer } from '../gpu/renderer.js'
import { TexelNode } from '../gpu/three-compat/texel-node.js'
import { typed } from '../tsl/dynamic.js'
import { GPU_INFINITY } from '../tsl/vectors.js'
import type { RenderContext } from './render-context.js'
import { viewportOf, withRendererState } from './renderer-state.js'

function materialsIn(scene: Object3D, camera: Camera): Set<Material> {
  const materials = new Set<Material>()
  scene.traverseVisible((object) => {
    if (!('material' in object) || !object.layers.test(camera.layers)) return
    for (const material of [object.material as Material | Material[]].flat())
      if (material?.visible) materials.add(material)
  })
  return materials
}

/**
 * How far away the scene's opaque objects are. They are drawn once more for it, with their own materials: a canvas's
 * depth cannot be read on the classic renderer, and a compute pass cannot see that of the render which it is part of.
 */
class SceneDepthPass {
  readonly #renderer: Renderer
  readonly #target = new WebGLRenderTarget(1, 1, { depthTexture: new DepthTexture(1, 1) })
  readonly #texels = new TexelNode(this.#target.depthTexture!)
  readonly #size = uniform(new Vector2(1, 1))
  /** A depth `d` is at the distance `(x·d + y) / (z·d + w)`, or with a logarithmic buffer at `x·2^(y·d) + z`. */
  readonly #linear = uniform(new Vector4())
  readonly #logarithmic = uniform(new Vector3())
  readonly #hasOpaque = uniform(0)
  /** A renderer keeps one list of objects for each camera, and the list of the real one is being drawn. */
  readonly #doubles = new WeakMap<Camera, Camera>()
  readonly #users = new Set<object>()
  #latest: { scene: Scene; camera: Camera; seenBy: Set<object> } | null = null

  constructor(renderer: Renderer) {
    this.#renderer = renderer
  }

  /** The target has memory until all of its users have released it. */
  retain(user: object): void {
    if (this.#users.add(user).size === 1) (this.#renderer as WebGLRenderer).initRenderTarget(this.#target)
  }

  at(point: Node<'vec2'>): Node<'float'> {
    const runsDown = backendOf(this.#renderer).backend === 'webgpu'
    const texel = point
      .mul(vec2(0.5, runsDown ? -0.5 : 0.5))
      .add(0.5)
      .mul(this.#size)
      .clamp(vec2(0), this.#size.sub(1))
    const depth = float(typed<'float'>(this.#texels.load(ivec2(texel)))).toVar()
    const [linear, log] = [this.#linear, this.#logarithmic]
    const distance = linear.x
      .mul(depth)
      .add(linear.y)
      .div(linear.z.mul(depth).add(linear.w))
      .add(log.y.mul(depth).exp2().mul(log.x))
      .add(log.z)
    return select(this.#hasOpaque.greaterThan(0), distance, GPU_INFINITY)
  }

  /** Call just before a draw. The users of one render share one picture. */
  capture(user: object, scene: Scene, camera: Camera): void {
    const latest = this.#latest
    if (latest?.scene === scene && latest.camera === camera && !latest.seenBy.has(user))
      return void latest.seenBy.add(user)
    this.#latest = { scene, camera, seenBy: new Set([user]) }
    queueMicrotask(() => (this.#latest = null))

    const materials = [...materialsIn(scene, camera)]
    const unwanted = materials.filter(({ transparent, depthWrite }) => transparent || !depthWrite)
    this.#hasOpaque.value = Number(unwanted.length < materials.length)
    if (!this.#hasOpaque.value) return
    this.#follow(camera)
    for (const material of unwanted) material.visible = false
    try {
      withRendererState(this.#renderer, () => this.#draw(scene, camera))
    } finally {
      for (const material of unwanted) material.visible = true
    }
  }

  release(user: object): void {
    if (this.#users.delete(user) && this.#users.size === 0) this.#target.dispose()
  }

  #follow(camera: Camera): void {
    const renderer = this.#renderer
    const { x, y } = this.#size.value.copy(viewportOf(renderer))
    this.#target.setSize(x, y)

    const { near = 0, far = 0 } = camera as Partial<PerspectiveCamera>
    const { logarithmicDepthBuffer } = isClassic(renderer) ? renderer.capabilities : renderer
    if (logarithmicDepthBuffer && 'isPerspectiveCamera' in camera) {
      this.#linear.value.set(0, 0, 0, 1)
      if (isClassic(renderer)) this.#logarithmic.value.set(1, Math.log2(far + 1), -1)
      else this.#logarithmic.value.set(near, Math.log2(far / near), 0)
      return
    }
    const { elements: m } = camera.projectionMatrixInverse
    const [gain, bias] = camera.coordinateSystem === WebGPUCoordinateSystem || camera.reversedDepth ? [1, 0] : [2, -1]
    this.#linear.value.set(-m[10] * gain, -m[10] * bias - m[14], m[11] * gain, m[11] * bias + m[15])
    this.#logarithmic.value.setScalar(0)
  }

  #draw(scene: Scene, camera: Camera): void {
    const renderer = this.#renderer as WebGLRenderer
    const double = this.#doubles.get(camera) ?? (Object.create(camera) as Camera)
    this.#doubles.set(camera, double)
    const { background } = scene
    const { autoUpdate } = renderer.shadowMap
    scene.background = null
    renderer.shadowMap.autoUpdate = false
    renderer.autoClear = true
    try {
      renderer.setRenderTarget(this.#target)
      renderer.render(scene, double)
    } finally {
      scene.background = background
      renderer.shadowMap.autoUpdate = autoUpdate
    }
  }
}

export interface SceneDepth {
  /** The distance along the view to the opaque object at a point of the screen, which runs from −1 to 1. */
  at(point: Node<'vec2'>): Node<'float'>
}

/** Scene depth for a drawing's shaders and kernels. It is captured before each draw for which `isNeeded` holds. */
export function sceneDepthOf(render: RenderContext, isNeeded = (): boolean => true): SceneDepth {
  const pass = gpuContextOf(render.renderer).service(SceneDepthPass)
  pass.retain(render)
  render.beforeDraw((scene, camera) => isNeeded() && pass.capture(render, scene, camera))
  render.onDispose(() => pass.release(render))
  return pass
}
