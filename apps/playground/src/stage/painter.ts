import type { PieceView } from 'r3f-compute/core'
import { Color, SRGBColorSpace, Vector4 } from 'three'
import type { Camera, Scene, WebGLRenderer } from 'three'
import { type Compositor, createCompositor } from './compositor.js'
import { DEFAULT_VIEW } from './view.js'

export interface StillOptions {
  /** Of the canvas's size on the page. */
  readonly scale: number
  readonly isClear: boolean
}

/** The largest texture of the smallest device. */
const MAX_SIDE = 4096
const THUMBNAIL = { width: 192, height: 144 }

const createCanvas = ({ width, height }: typeof THUMBNAIL): CanvasRenderingContext2D =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', { willReadFrequently: true })!

function encode({ canvas }: CanvasRenderingContext2D, type: string): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new Error('The browser could not make the picture.'))),
      type,
    ),
  )
}

/** Draws the scene in a piece's view: to the screen, and to pictures. */
export class Painter {
  view: PieceView = {}
  readonly #renderer: WebGLRenderer
  readonly #scene: Scene
  readonly #camera: Camera
  readonly #background = new Color(DEFAULT_VIEW.background)
  #compositor: Compositor | undefined

  constructor(renderer: WebGLRenderer, scene: Scene, camera: Camera) {
    this.#renderer = renderer
    this.#scene = scene
    this.#camera = camera
  }

  /** The default view is a plain render, as in an app that has no post-processing. */
  draw(isClear = false): void {
    const { background, bloom } = { ...DEFAULT_VIEW, ...this.view }
    const isPlain = !isClear && bloom === 0 && background === DEFAULT_VIEW.background
    this.#scene.background = isPlain ? this.#background : null
    if (isPlain) return this.#renderer.render(this.#scene, this.#camera)
    const { r, g, b } = new Color(background).getRGB(new Color(), SRGBColorSpace)
    this.#renderer.setClearColor(0x000000, 0)
    this.#compositor ??= createCompositor(this.#renderer, this.#scene, this.#camera)
    this.#compositor.render(bloom, new Vector4(r, g, b, 1).multiplyScalar(Number(!isClear)))
  }

  /** The pixels of a still. */
  sizeOf(scale: number): { width: number; height: number; ratio: number } {
    const { clientWidth, clientHeight } = this.#renderer.domElement
    const ratio = Math.min(scale, MAX_SIDE / Math.max(clientWidth, clientHeight))
    return { width: Math.floor(clientWidth * ratio), height: Math.floor(clientHeight * ratio), ratio }
  }

  still({ scale, isClear }: StillOptions): Promise<Blob> {
    const { domElement: canvas } = this.#renderer
    const context = this.#capture(this.sizeOf(scale).ratio, isClear, () => {
      const copy = createCanvas(canvas)
      copy.drawImage(canvas, 0, 0)
      return copy
    })
    return encode(context, 'image/png')
  }

  thumbnail(): Promise<Blob> {
    const { domElement: canvas } = this.#renderer
    const context = this.#capture(this.#renderer.getPixelRatio(), false, () => {
      const copy = Object.assign(createCanvas(THUMBNAIL), { imageSmoothingQuality: 'high' })
      const cover = Math.max(THUMBNAIL.width / canvas.width, THUMBNAIL.height / canvas.height)
      const [width, height] = [canvas.width * cover, canvas.height * cover]
      copy.drawImage(canvas, (THUMBNAIL.width - width) / 2, (THUMBNAIL.height - height) / 2, width, height)
      return copy
    })
    return encode(context, 'image/jpeg')
  }

  dispose(): void {
    this.#compositor?.dispose()
    this.#compositor = undefined
  }

  /** Draws without gizmos, and then as before. A canvas can only be read in the task that drew it. */
  #capture<Result>(ratio: number, isClear: boolean, read: () => Result): Result {
    const gizmos = this.#scene.getObjectsByProperty('name', 'r3f-compute gizmos')
    const set = (pixelRatio: number, visible: boolean): void => {
      if (pixelRatio !== this.#renderer.getPixelRatio()) this.#renderer.setPixelRatio(pixelRatio)
      for (const each of gizmos) each.visible = visible
    }
    const before = this.#renderer.getPixelRatio()
    try {
      set(ratio, false)
      this.draw(isClear)
      return read()
    } finally {
      set(before, true)
      this.draw()
    }
  }
}
