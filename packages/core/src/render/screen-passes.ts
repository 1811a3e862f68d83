import { type WebGLRenderer, WebGLRenderTarget } from 'three'
import { cameraIndex, float, Fn, ivec2, uniform, vec2 } from 'three/tsl'
import {
  type ArrayCamera,
  type Camera,
  Color,
  DataTexture,
  FloatType,
  HalfFloatType,
  LinearFilter,
  type Mesh,
  NearestFilter,
  type Node,
  type NodeBuilder,
  type Object3D,
  RGBAFormat,
  RGFormat,
  Scene,
  Vector2,
  type Vector4,
} from 'three/webgpu'
import { gpuContextOf } from '../gpu/context.js'
import { isClassic, runsWebGPU } from '../gpu/renderer.js'
import { RenderPasses } from '../gpu/three-compat/render-passes.js'
import { TexelNode } from '../gpu/three-compat/texel-node.js'
import { getOrCreate } from '../validation/memo.js'
import { CameraCache } from './camera-cache.js'
import { ParticleMesh } from './particle-mesh.js'
import { keepCamerasApart } from './per-camera.js'
import type { RenderContext } from './render-context.js'
import { doubleOf, viewportOf, withRendererState } from './renderer-state.js'
import { SceneReader } from './scene-reader.js'

export interface ScreenImageOptions {
  readonly channels: 2 | 4
  /** Only half floats can be blended into, and read with `sample`. */
  readonly precision: 'half' | 'full'
  /** Its size, as a part of the passes' own. */
  readonly scale?: number
  readonly hasDepth?: boolean
}

/** What a pass has drawn for this camera. Points of the screen run from −1 to 1, and texels from its lower left. */
export interface ScreenImage {
  /** In texels. */
  readonly size: Node<'vec2'>
  /** The texel that holds a coordinate, or the nearest one on the screen. */
  load(texel: Node<'vec2'>): Node<'vec4'>
  /** Interpolated. */
  sample(point: Node<'vec2'>): Node<'vec4'>
}

interface Slot {
  readonly options: ScreenImageOptions
  readonly size: { readonly value: Vector2 }
  readonly texels: TexelNode
}

type Eye = Camera & { viewport: Vector4 }

function formatOf({ channels, precision }: ScreenImageOptions) {
  const filter = precision === 'half' ? LinearFilter : NearestFilter
  return {
    format: channels === 2 ? RGFormat : RGBAFormat,
    type: precision === 'half' ? HalfFloatType : FloatType,
    minFilter: filter,
    magFilter: filter,
  } as const
}

/** Offscreen passes before a draw, into images that each camera has for itself. The eyes of an array lie side by side. */
export class ScreenPasses {
  /** The size of its images, as a part of the view's. */
  resolution = 1
  readonly #render: RenderContext
  readonly #slots = new Map<ScreenImage, Slot>()
  readonly #targets = new CameraCache<WebGLRenderTarget>()
  readonly #scene = Object.assign(new Scene(), { matrixWorldAutoUpdate: false })
  readonly #doubles = new WeakMap<Camera, Camera>()
  readonly #eye = uniform(0)
  readonly #eyes = uniform(1)

  constructor(render: RenderContext) {
    this.#render = render
    // Images of its own for each camera need no second turn on WebGPU.
    if (isClassic(render.renderer)) keepCamerasApart(render)
    const context = gpuContextOf(render.renderer)
    // It must have seen the render begin.
    if (runsWebGPU(render.renderer)) context.service(RenderPasses)
    render.onDispose(context.service(SceneReader).readOffscreen(render))
    render.onDispose(() => this.#targets.dispose())
  }

  createImage(options: ScreenImageOptions): ScreenImage {
    const { renderer } = this.#render
    const data = new (options.precision === 'half' ? Uint16Array : Float32Array)(options.channels)
    const blank = Object.assign(new DataTexture(data), formatOf(options), { needsUpdate: true })
    this.#render.onDispose(() => blank.dispose())
    const [size, texels] = [uniform(new Vector2(1, 1)), new TexelNode(blank)]
    const inMemory = (texel: Node<'vec2'>): Node<'vec2'> =>
      Fn(({ camera }: NodeBuilder) => {
        const { x, y } = texel.clamp(vec2(0.5), size.sub(0.5)).toVar()
        const eye = !isClassic(renderer) && 'isArrayCamera' in camera! ? float(cameraIndex) : this.#eye
        return vec2(x.add(eye.mul(size.x)), runsWebGPU(renderer) ? size.y.sub(y) : y)
      })()
    const image: ScreenImage = {
      size,
      load: (texel) => texels.load(ivec2(inMemory(texel))),
      sample: (point) =>
        texels.sample(inMemory(point.add(1).mul(0.5).mul(size)).div(size.mul(vec2(this.#eyes, 1)))).level(float(0)),
    }
    this.#slots.set(image, { options, size, texels })
    return image
  }

  /** Before each draw of `object`, clears an image and draws a mesh into it, in that object's space. Passes run in the order of these calls. */
  add(object: Object3D, mesh: Mesh, image: ScreenImage): void {
    if (mesh instanceof ParticleMesh && !runsWebGPU(this.#render.renderer)) mesh.splitDraws()
    Object.assign(mesh, { matrixWorld: object.matrixWorld, frustumCulled: false }).layers.enableAll()
    this.#render.beforeDraw((_scene, camera, drawn) => {
      if (drawn === object) this.#draw(mesh, this.#slots.get(image)!, camera)
    })
  }

  #draw(mesh: Mesh, slot: Slot, camera: Camera): void {
    const renderer = this.#render.renderer as WebGLRenderer
    const { cameras } = camera as Partial<ArrayCamera>
    const eyes = cameras ?? [camera]
    const target = this.#targetOf(slot, camera, eyes)
    const { x: width, y: height } = slot.size.value
    const [color, alpha] = [renderer.getClearColor(new Color()), renderer.getClearAlpha()]
    const { autoClearColor, autoClearDepth } = renderer
    renderer.setClearColor(0, 0)
    this.#scene.add(mesh)
    try {
      withRendererState(renderer, () => {
        for (const [index, eye] of eyes.entries()) {
          if (cameras)
            gpuContextOf(renderer)
              .service(SceneReader)
              .selectEye(eye as Eye)
          this.#eye.value = index
          Object.assign(renderer, { autoClear: index === 0, autoClearColor: true, autoClearDepth: true })
          target.viewport.set(index * width, 0, width, height)
          renderer.setRenderTarget(target)
          renderer.render(
            this.#scene,
            getOrCreate(this.#doubles, eye, () => doubleOf(eye)),
          )
        }
      })
    } finally {
      mesh.removeFromParent()
      Object.assign(renderer, { autoClearColor, autoClearDepth }).setClearColor(color, alpha)
    }
  }

  /** Makes an image show the camera's own target. */
  #targetOf(slot: Slot, camera: Camera, eyes: readonly Camera[]): WebGLRenderTarget {
    const { options, size, texels } = slot
    const view = viewportOf(this.#render.renderer, eyes[0])
    const { x, y } = size.value.copy(view.multiplyScalar(this.resolution * (options.scale ?? 1))).ceil()
    const target = this.#targets.get(
      [camera.id, texels.id, x, y, eyes.length],
      () => new WebGLRenderTarget(x * eyes.length, y, { ...formatOf(options), depthBuffer: options.hasDepth === true }),
    )
    this.#eyes.value = eyes.length
    texels.value = target.texture
    return target
  }
}
