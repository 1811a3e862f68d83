import { Box2, RGBAFormat, UnsignedByteType, Vector2 } from 'three/webgpu'
import type { Texture } from 'three/webgpu'
import { loadFont } from './fonts.js'
import type { TextShape } from './source.js'

/** RGBA bytes, in rows. */
export interface Pixels {
  readonly data: ArrayLike<number>
  readonly width: number
  readonly height: number
}

/** Larger images are scaled down, since a shape has fewer points than this has pixels. */
const LONGEST_SIDE = 1024
const LINE_HEIGHT = 1.15
const MEASURED_AT = 100

function paint(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): ImageData {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.max(1, width),
    height: Math.max(1, height),
  })
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  draw(context)
  return context.getImageData(0, 0, canvas.width, canvas.height)
}

/** Whether an image has more to show at a larger size, as an SVG has, which often says that it is tiny. */
function gainsDetail(image: CanvasImageSource, width: number, height: number): boolean {
  const { data } = paint(2 * width, 2 * height, (context) =>
    Object.assign(context, { imageSmoothingEnabled: false }).drawImage(image, 0, 0, 2 * width, 2 * height),
  )
  const colors = new Uint32Array(data.buffer)
  return colors.some(
    (color, i) => color !== colors[(Math.floor(i / (2 * width)) & ~1) * 2 * width + ((i % (2 * width)) & ~1)],
  )
}

export async function pixelsOfImage(image: CanvasImageSource): Promise<Pixels> {
  if ('decode' in image) await image.decode()
  const side = (...keys: string[]): number => keys.map((key) => Number(Reflect.get(image, key))).find(Boolean) ?? 0
  const [width, height] = [side('videoWidth', 'naturalWidth', 'width'), side('videoHeight', 'naturalHeight', 'height')]
  if (width * height === 0) throw new Error('the image has no size.')
  const most = Math.max(width, height) < LONGEST_SIDE && gainsDetail(image, width, height) ? Infinity : 1
  const scale = Math.min(most, LONGEST_SIDE / Math.max(width, height))
  return paint(Math.round(width * scale), Math.round(height * scale), (context) =>
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height),
  )
}

/** In the order of its source's rows. `null` if the CPU cannot read it, as when it is compressed or not loaded. */
export async function pixelsOfTexture(texture: Texture): Promise<Pixels | null> {
  const image = texture.image as Partial<Pixels> | null
  if (!image || texture.isRenderTargetTexture || 'isCompressedTexture' in texture) return null
  if (!('data' in image)) return pixelsOfImage(image as CanvasImageSource)
  return texture.type === UnsignedByteType && texture.format === RGBAFormat ? (image as Pixels) : null
}

/** Crops images of one size to the ink of the first. */
function cropToInk(images: readonly ImageData[]): Pixels[] {
  const [ink, point, { data, width, height }] = [new Box2(), new Vector2(), images[0]!]
  for (let i = 0; i < width * height; i++)
    if (data[4 * i + 3]) ink.expandByPoint(point.set(i % width, Math.floor(i / width)))
  if (ink.isEmpty()) return [...images]
  const { x, y } = ink.getSize(point).addScalar(1)
  return images.map((image) => paint(x, y, (context) => context.putImageData(image, -ink.min.x, -ink.min.y)))
}

/** Centered lines, cropped to their ink: in white, and in black. An emoji is the same in both. */
export async function pixelsOfText({
  text,
  font = 'sans-serif',
  weight = 700,
}: TextShape): Promise<[white: Pixels, black: Pixels]> {
  const style = await loadFont(font, weight, MEASURED_AT, text)
  const lines = text.split(/\r?\n/)
  const ink = new Box2()
  const set = (context: CanvasRenderingContext2D) => Object.assign(context, { font: style, textAlign: 'center' })
  const baseline = (line: number): number => line * LINE_HEIGHT * MEASURED_AT
  paint(1, 1, (context) =>
    lines.forEach((line, i) => {
      const box = set(context).measureText(line)
      ink.expandByPoint(new Vector2(-box.actualBoundingBoxLeft, baseline(i) - box.actualBoundingBoxAscent))
      ink.expandByPoint(new Vector2(box.actualBoundingBoxRight, baseline(i) + box.actualBoundingBoxDescent))
    }),
  )
  const { x, y } = ink.getSize(new Vector2())
  const scale = LONGEST_SIDE / Math.max(x, y, 1)
  const painted = ['white', 'black'].map((fillStyle) =>
    paint(Math.ceil(x * scale), Math.ceil(y * scale), (context) => {
      const { x: left, y: top } = ink.min
      Object.assign(set(context), { fillStyle }).setTransform(scale, 0, 0, scale, -left * scale, -top * scale)
      lines.forEach((line, i) => context.fillText(line, 0, baseline(i)))
    }),
  )
  // The box that WebKit measures is wider than the ink.
  return cropToInk(painted) as [Pixels, Pixels]
}
