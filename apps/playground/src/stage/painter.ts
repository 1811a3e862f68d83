import type { PieceView } from 'r3f-compute/core'
import { Color, SRGBColorSpace, Vector4 } from 'three'
import type { PerspectiveCamera, Scene, WebGLRenderer } from 'three'
import { type Compositor, createCompositor } from './compositor.js'
import { DEFAULT_VIEW } from './view.js'

export interface StillOptions {
  /** Of the canvas's size on the page. */
  readonly scale: number
  readonly isClear: boolean
}

/** The canvas on the page, in CSS pixels. */
export interface Layout {
  readonly width: number
  readonly height: number
  readonly pixelRatio: number
}

/** The largest texture of the smallest device. */
export const MAX_SIDE = 4096
const THUMBNAIL = { width: 192, height: 144 }

export const createCanvas = ({ width, height }: typeof THUMBNAIL): CanvasRenderingContext2D =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', { willReadFrequently: true })!

export function encode({ canvas }: CanvasRenderingContext2D, type: string, quality?: number): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new Error('The browser could not make the picture.'))),
      type,
      quality,
    ),
  )
}

/** Draws the scene in a piece's view: to the screen, and to pictures. */
export class Painter {
  view: PieceView = {}
  readonly #renderer: WebGLRenderer
  readonly #scene: Scene
  readonly #camera: PerspectiveCamera
  readonly #layout: () => Layout
  readonly #background = new Color(DEFAULT_VIEW.background)
  #compositor: Compositor | undefined
  #isRecording = false

  constructor(renderer: WebGLRenderer, scene: Scene, camera: PerspectiveCamera, layout: () => Layout) {
    this.#renderer = renderer
    this.#scene = scene
    this.#camera = camera
    this.#layout = layout
  }

  /** While it is, the canvas holds a video's frame, and nothing else may draw to it. */
  get isRecording(): boolean {
    return this.#isRecording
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

  /** Gives the canvas the size of `frame` until `work` ends. `paint` draws the scene into `frame`, without gizmos. */
  async record<Result>(frame: CanvasRenderingContext2D, work: (paint: () => void) => Promise<Result>): Promise<Result> {
    const { domElement: canvas } = this.#renderer
    const { width, height } = frame.canvas
    this.#isRecording = true
    try {
      return await work(() => {
        // A resize of the page gives the canvas its own size back.
        if (canvas.width !== width || canvas.height !== height) this.#resize({ width, height, pixelRatio: 1 })
        this.#showGizmos(false)
        this.draw()
        frame.drawImage(canvas, 0, 0)
      })
    } finally {
      this.#isRecording = false
      this.#resize(this.#layout())
      this.#showGizmos(true)
    }
  }

  dispose(): void {
    this.#compositor?.dispose()
    this.#compositor = undefined
  }

  #resize({ width, height, pixelRatio }: Layout): void {
    this.#renderer.setDrawingBufferSize(width, height, pixelRatio)
    this.#camera.aspect = width / height
    this.#camera.updateProjectionMatrix()
  }

  #showGizmos(visible: boolean): void {
    for (const each of this.#scene.getObjectsByProperty('name', 'r3f-compute gizmos')) each.visible = visible
  }

  /** Draws without gizmos, and then as before. A canvas can only be read in the task that drew it. */
  #capture<Result>(ratio: number, isClear: boolean, read: () => Result): Result {
    const set = (pixelRatio: number, visible: boolean): void => {
      if (pixelRatio !== this.#renderer.getPixelRatio()) this.#renderer.setPixelRatio(pixelRatio)
      this.#showGizmos(visible)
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
