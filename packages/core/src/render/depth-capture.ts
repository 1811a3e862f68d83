import { WebGLRenderer, WebGLRenderTarget } from 'three'
import {
  type Camera,
  DepthTexture,
  FramebufferTexture,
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
import { isClassic, type Renderer } from '../gpu/renderer.js'
import { withRendererState } from './renderer-state.js'

function materialsIn(scene: Object3D, camera: Camera): Set<Material> {
  const materials = new Set<Material>()
  scene.traverseVisible((object) => {
    if (!('material' in object) || !object.layers.test(camera.layers)) return
    for (const material of [object.material as Material | Material[]].flat())
      if (material?.visible) materials.add(material)
  })
  return materials
}

const isSeeThrough = (material: Material): boolean =>
  material.transparent || !material.depthWrite || Reflect.get(material, 'transmission') > 0

/** The depth of what one camera sees, in a texture of its own. */
export class DepthCapture {
  readonly target: WebGLRenderTarget
  /** Whether the texture holds anything. */
  hasOpaque = false
  readonly #renderer: Renderer
  /** A renderer keeps one list of objects for each camera, and the list of the real one is being drawn. */
  #double: Camera | undefined

  /** For copies, the samples and the type must be the source's. */
  constructor(renderer: Renderer, { x, y }: Vector2, samples = 0, type: TextureDataType = UnsignedIntType) {
    // Nobody reads its color.
    this.target = new WebGLRenderTarget(x, y, {
      depthTexture: new DepthTexture(x, y, type),
      samples,
      format: samples ? RedFormat : RGBAFormat,
    })
    this.#renderer = renderer
    // `WebGPURenderer` gives it memory as it is filled, and would lose its place in a render.
    if (isClassic(renderer)) withRendererState(renderer, () => renderer.initRenderTarget(this.target))
  }

  dispose(): void {
    this.target.dispose()
    this.target.depthTexture!.dispose()
  }

  /** Takes the depth of the target that is being drawn to. */
  copy(): void {
    const [renderer, texture] = [this.#renderer, this.target.depthTexture!]
    this.hasOpaque = true
    if (!isClassic(renderer)) return renderer.copyFramebufferToTexture(texture as Texture as FramebufferTexture)
    withRendererState(renderer, () => renderer.copyTextureToTexture(renderer.getRenderTarget()!.depthTexture!, texture))
  }

  /** Draws the opaque objects once more, with their own materials. */
  draw(scene: Scene, camera: Camera): void {
    const renderer = this.#renderer as WebGLRenderer
    const materials = [...materialsIn(scene, camera)]
    const unwanted = materials.filter(isSeeThrough)
    this.hasOpaque = unwanted.length < materials.length
    if (!this.hasOpaque) return
    const [{ background }, { autoUpdate }] = [scene, renderer.shadowMap]
    scene.background = null
    renderer.shadowMap.autoUpdate = false
    for (const material of unwanted) material.visible = false
    try {
      withRendererState(renderer, () => {
        renderer.autoClear = true
        renderer.setRenderTarget(this.target)
        renderer.render(scene, (this.#double ??= Object.create(camera, { viewport: { value: undefined } }) as Camera))
      })
    } finally {
      for (const material of unwanted) material.visible = true
      scene.background = background
      renderer.shadowMap.autoUpdate = autoUpdate
    }
  }
}
