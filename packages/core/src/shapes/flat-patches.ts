// Images and text, pixel by pixel.
import { Color, MathUtils } from 'three/webgpu'
import { type ColorValue, linearChannels } from '../params/color.js'
import { formatValue } from '../validation/errors.js'
import { downloadImage, take } from './downloads.js'
import type { Patches } from './patches.js'
import { type Pixels, pixelsOfImage, pixelsOfText, pixelsOfTexture } from './pixels.js'
import { COLORLESS } from './point-cloud.js'
import type { ImageShape, TextShape } from './source.js'
import type { TimeSlicer } from './time-slicer.js'

/** A pixel is background up to the first of these distances in its farthest channel, and ink from the second. */
const KEY = [48, 128] as const
/** No channel of a pixel that counts as black is above this. */
const BLACK = 24

const hexOf = (color: ColorValue): number => new Color(...linearChannels(color)).getHex()
const hexAt = ({ data }: Pixels, nth: number): number =>
  (data[nth * 4]! << 16) | (data[nth * 4 + 1]! << 8) | data[nth * 4 + 2]!
const alphaAt = ({ data }: Pixels, nth: number): number => data[nth * 4 + 3]! / 255
const contrast = (one: number, other: number): number =>
  Math.max(...[0, 8, 16].map((shift) => Math.abs(((one >> shift) & 255) - ((other >> shift) & 255))))

function patchesOfPixels(
  { width, height }: Pixels,
  isUpsideDown: boolean,
  area: Patches['area'],
  colorAt: (nth: number) => number,
): Patches {
  return {
    count: width * height,
    area,
    place(nth, u, v, point) {
      const down = Math.floor(nth / width) + v - height / 2
      point.position.set((nth % width) + u - width / 2, isUpsideDown ? down : -down, 0)
      point.normal.set(0, 0, 1)
      point.color = colorAt(nth)
      return 1
    },
  }
}

export async function patchesOfText(shape: TextShape): Promise<{ frame: Pixels; patches: Patches[] }> {
  const [frame, black] = await pixelsOfText(shape)
  const color = shape.color === undefined ? COLORLESS : hexOf(shape.color)
  const colorAt = (nth: number): number =>
    Math.abs(frame.data[4 * nth]! - black.data[4 * nth]!) < 128 ? hexAt(frame, nth) : color
  return { frame, patches: [patchesOfPixels(frame, false, (nth) => alphaAt(frame, nth), colorAt)] }
}

export async function patchesOfImage(
  shape: ImageShape,
  slicer: TimeSlicer,
): Promise<{ frame: Pixels; patches: Patches[] }> {
  const image = typeof shape.image === 'string' ? await take(downloadImage(shape.image)) : shape.image
  const frame = await ('isTexture' in image ? pixelsOfTexture(image) : pixelsOfImage(image))
  if (!frame)
    throw new Error(
      'the texture must be loaded, and hold an image or RGBA bytes. Only the GPU can read a compressed one.',
    )
  const [color, background] = [shape.color, shape.background].map((each) =>
    each === undefined ? undefined : hexOf(each),
  )
  const area = (nth: number): number =>
    alphaAt(frame, nth) *
    (background === undefined ? 1 : MathUtils.smoothstep(contrast(hexAt(frame, nth), background), ...KEY))
  if (color === undefined) {
    let [ink, bright] = [0, 0]
    await slicer.each(frame.width * frame.height, (nth) => {
      if (area(nth) < 0.99) return
      ink++
      bright += Number(Math.max(frame.data[4 * nth]!, frame.data[4 * nth + 1]!, frame.data[4 * nth + 2]!) > BLACK)
    })
    const name = typeof shape.image === 'string' ? ` ${formatValue(shape.image)}` : ''
    const isCutOut = ink < frame.width * frame.height
    if (isCutOut && bright < (background === undefined ? 0.01 : 0.25) * ink)
      console.warn(
        `r3f-compute: the image${name} is black, which adds no light and does not show on a dark scene. Give the shape a color, as in { image, color: 'white' }.`,
      )
  }
  const isUpsideDown = 'isDataTexture' in image && !Reflect.get(image, 'flipY')
  return { frame, patches: [patchesOfPixels(frame, isUpsideDown, area, (nth) => color ?? hexAt(frame, nth))] }
}
