import { cameraProjectionMatrix, modelViewMatrix, renderGroup, uniform, vec3, vec4 } from 'three/tsl'
import type { ArrayCamera, Node } from 'three/webgpu'
import type { Renderer } from '../gpu/renderer.js'
import { viewportOf } from './renderer-state.js'

/** In pixels. Each camera of an array has a viewport of its own. */
const viewHeight = (): Node<'float'> =>
  uniform(0)
    .setGroup(renderGroup)
    .onRenderUpdate(({ renderer, camera }) => {
      const eye = (camera as Partial<ArrayCamera>).cameras?.[0]
      return eye ? eye.viewport!.w * renderer!.getPixelRatio() : viewportOf(renderer as Renderer, camera!).y
    })

/** How things at one point of the simulation's space appear. */
export class ScreenProjection {
  /** The point in view space, and in clip space. */
  readonly view: Node<'vec3'>
  readonly clip: Node<'vec4'>
  /** Pixels for a unit of view space. */
  readonly pixelsPerUnit: Node<'float'>
  readonly #toView: Node<'mat4'>
  readonly #projection: Node<'mat4'>

  constructor(
    point: Node<'vec3'>,
    toView: Node<'mat4'> = modelViewMatrix,
    projection: Node<'mat4'> = cameraProjectionMatrix,
    height: Node<'float'> = viewHeight(),
  ) {
    this.#toView = toView
    this.#projection = projection
    this.view = toView.mul(vec4(point, 1)).xyz.toVar()
    this.clip = projection.mul(vec4(this.view, 1)).toVar()
    this.pixelsPerUnit = projection
      .mul(vec4(0, 1, 0, 0))
      .y.abs()
      .mul(height)
      .mul(0.5)
      .div(this.clip.w.max(1e-9))
      .toVar()
  }

  /** In pixels. */
  radiusOf(diameter: Node<'float'>): Node<'float'> {
    return diameter
      .mul(this.#toView.mul(vec4(1, 0, 0, 0)).xyz.length())
      .mul(0.5)
      .mul(this.pixelsPerUnit)
      .toVar()
  }

  /** A short vector from the point, on the screen, in pixels. */
  toPixels(vector: Node<'vec3'>): Node<'vec2'> {
    const inView = this.#toView.mul(vec4(vector, 0)).toVar()
    const receding = this.#projection.mul(inView).w.div(this.clip.w.max(1e-9))
    return inView.xy.sub(this.view.xy.mul(receding)).mul(this.pixelsPerUnit).toVar()
  }

  /** The point in view space that is some pixels away. */
  offsetBy(pixels: Node<'vec2'>): Node<'vec3'> {
    return this.view.add(vec3(pixels.div(this.pixelsPerUnit), 0))
  }
}
