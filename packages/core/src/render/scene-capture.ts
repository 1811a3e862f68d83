import { WebGLRenderer, WebGLRenderTarget } from 'three'
import {
  type Camera,
  DepthTexture,
  FramebufferTexture,
  HalfFloatType,
  LinearFilter,
  type Material,
  type Object3D,
  RedFormat,
  RGBAFormat,
  type Scene,
  Texture,
  type TextureDataType,
  UnsignedIntType,
  type Vector2,
} from 'three/webgpu'
import { gpuContextOf } from '../gpu/context.js'
import { isClassic, type Renderer } from '../gpu/renderer.js'
import { RenderPasses } from '../gpu/three-compat/render-passes.js'
import { doubleOf, withRendererState } from './renderer-state.js'

function materialsIn(scene: Object3D, camera: Camera): Set<Material> {
  const materials = new Set<Material>()
  scene.traverseVisible((object) => {
    if (!('material' in object) || !object.layers.test(camera.layers)) return
    for (const material of [object.material as Material | Material[]].flat())
      if (material?.visible) materials.add(material)
  })
  return materials
}

const isSeeThrough = (material: Material): boolean => material.transparent || Reflect.get(material, 'transmission') > 0

interface CaptureOptions {
  /** For copies, the samples and the depth's type must be the source's. */
  readonly samples?: number
  readonly type?: TextureDataType
  readonly copies?: boolean
  readonly hasColor?: boolean
}

/** The depth of what one camera sees, and its linear color if that is wanted, in textures of their own. */
export class SceneCapture {
  readonly target: WebGLRenderTarget
  readonly color: Texture | null
  /** Whether the textures hold anything. */
  hasOpaque = false
  readonly #renderer: Renderer
  #double: Camera | undefined

  constructor(renderer: Renderer, { x, y }: Vector2, options: CaptureOptions) {
    const { samples = 0, type = UnsignedIntType, copies, hasColor } = options
    const ownsColor = hasColor && (!copies || isClassic(renderer))
    this.target = new WebGLRenderTarget(x, y, {
      depthTexture: new DepthTexture(x, y, type),
      samples,
      format: samples ? RedFormat : RGBAFormat,
      ...(ownsColor && { type: HalfFloatType }),
    })
    const filters = { minFilter: LinearFilter, magFilter: LinearFilter }
    this.color = ownsColor
      ? this.target.texture
      : hasColor
        ? Object.assign(new FramebufferTexture(x, y), filters)
        : null
    this.#renderer = renderer
    // `WebGPURenderer` gives it memory as it is filled, and would lose its place in a render.
    if (isClassic(renderer)) withRendererState(renderer, () => renderer.initRenderTarget(this.target))
  }

  dispose(): void {
    this.target.dispose()
    this.target.depthTexture!.dispose()
    this.color?.dispose()
  }

  /** Copies the target that is being drawn to. On WebGPU the copy only exists at the end of the render, unless it `submits`. */
  copy(submits: boolean): void {
    const [renderer, texture] = [this.#renderer, this.target.depthTexture!]
    this.hasOpaque = true
    if (!isClassic(renderer)) {
      if (this.color) renderer.copyFramebufferToTexture(this.color as FramebufferTexture)
      const copyDepth = (): void => renderer.copyFramebufferToTexture(texture as Texture as FramebufferTexture)
      return submits ? gpuContextOf(renderer).service(RenderPasses).submitThrough(copyDepth) : copyDepth()
    }
    const source = renderer.getRenderTarget()!
    withRendererState(renderer, () => {
      renderer.copyTextureToTexture(source.depthTexture!, texture)
      if (this.color) renderer.copyTextureToTexture(source.texture, this.color)
    })
  }

  /** Draws the opaque objects once more, with their own materials. */
  draw(scene: Scene, camera: Camera): void {
    const renderer = this.#renderer as WebGLRenderer
    const materials = [...materialsIn(scene, camera)]
    const unwanted = materials.filter((each) => isSeeThrough(each) || !(each.depthWrite || this.color))
    this.hasOpaque = this.color !== null || unwanted.length < materials.length
    if (!this.hasOpaque) return
    const [{ background }, { autoUpdate }] = [scene, renderer.shadowMap]
    if (!this.color) scene.background = null
    renderer.shadowMap.autoUpdate = false
    for (const material of unwanted) material.visible = false
    try {
      withRendererState(renderer, () => {
        renderer.autoClear = true
        renderer.setRenderTarget(this.target)
        renderer.render(scene, (this.#double ??= doubleOf(camera)))
      })
    } finally {
      for (const material of unwanted) material.visible = true
      scene.background = background
      renderer.shadowMap.autoUpdate = autoUpdate
    }
  }
}
