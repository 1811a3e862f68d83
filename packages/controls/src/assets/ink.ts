// Logos often come as black ink, or on a white sheet. Taken as they are, they would be unseen, or a glowing rectangle.
import { element } from '../dom.js'

const SIDE = 64
/** The largest difference in a channel between two pixels of one color. */
const SAME = 32
/** Ink with no channel above this is too dark to see as light. */
const DARK = 72

interface Ink {
  readonly color?: string
  readonly background?: string
}

type Pixel = Uint8ClampedArray

const known = /* @__PURE__ */ new WeakMap<object, Ink>()

const distance = (a: Pixel, b: Pixel): number => Math.max(...[0, 1, 2, 3].map((i) => Math.abs(a[i]! - b[i]!)))

function measure(image: HTMLCanvasElement): Ink {
  const context = element('canvas', { width: SIDE, height: SIDE }).getContext('2d', { willReadFrequently: true })!
  Object.assign(context, { imageSmoothingEnabled: false }).drawImage(image, 0, 0, SIDE, SIDE)
  const { data } = context.getImageData(0, 0, SIDE, SIDE)
  const pixels = Array.from({ length: SIDE * SIDE }, (_, i) => data.subarray(4 * i, 4 * i + 4))
  const rim = pixels.filter((_, i) => [i % SIDE, Math.floor(i / SIDE)].some((at) => at === 0 || at === SIDE - 1))
  const corner = pixels[0]!
  const isOnSheet = corner[3] === 255 && rim.filter((pixel) => distance(pixel, corner) < SAME).length > 0.9 * rim.length
  const opaque = pixels.filter((pixel) => pixel[3]! > 127)
  const onSheet = isOnSheet ? opaque.filter((pixel) => distance(pixel, corner) > 4 * SAME) : []
  const ink = onSheet.length > 0 ? onSheet : opaque
  const dark = ink.filter((pixel) => Math.max(...pixel.subarray(0, 3)) < DARK)
  const hex = Array.from(corner.subarray(0, 3), (channel) => channel.toString(16).padStart(2, '0')).join('')
  const isCutOut = ink.length < pixels.length
  return {
    ...(isCutOut && dark.length > 0.5 * ink.length && { color: '#ffffff' }),
    ...(onSheet.length > 0 && { background: `#${hex}` }),
  }
}

/** The `color` and `background` that make a file's image show as a shape. Nothing, for any other image. */
export function inkOf(texture: unknown): Ink {
  const image: unknown = Reflect.get(Object(texture), 'image')
  if (typeof image !== 'object' || image === null || !('getContext' in image)) return {}
  if (!known.has(image)) known.set(image, measure(image as HTMLCanvasElement))
  return known.get(image)!
}
