// The ways to say what a shape is made from.
import type { BufferGeometry, Object3D, Points, Texture } from 'three/webgpu'
import { isColor } from '../params/color.js'
import type { ColorValue } from '../params/color.js'
import { ValidationError } from '../validation/errors.js'
import { isWithin } from '../validation/parse.js'
import { downloadImage, downloadModel } from './downloads.js'
import type { ShapeSampler } from './sampler.js'

/** A model with all of its children, a geometry, a loaded glTF, or the URL of a glTF. */
export type MeshSource = Object3D | BufferGeometry | { readonly scene: Object3D } | string
/** A URL, a texture, or anything that a canvas can draw. */
export type ImageSource = string | Texture | CanvasImageSource
/** A geometry with no triangles, as `PLYLoader` gives one, or an object of it. */
export type PointsSource = BufferGeometry | Points

interface Sized {
  /** Centers the shape, and scales its longest side to this. Images and text are 4 by default, and meshes stay as they are. */
  readonly size?: number
}
export interface TextShape extends Sized {
  readonly text: string
  /** A CSS font family. Default `'sans-serif'`. */
  readonly font?: string
  /** Default 700. */
  readonly weight?: number
  readonly color?: ColorValue
}
export interface ImageShape extends Sized {
  readonly image: ImageSource
  /** In place of its own colors. */
  readonly color?: ColorValue
  /** Pixels of about this color are left out, for an image that has no transparency. */
  readonly background?: ColorValue
}

export interface MeshShape extends Sized {
  readonly mesh: MeshSource
  /** Follows its bones, its morph targets and its place in the world. It must be an object, and takes no `size`. */
  readonly live?: boolean
}
export interface PointsShape extends Sized {
  /** Its vertices, with their colors and normals. */
  readonly points: PointsSource
}

/** The shapes that points are spread over. */
export type SurfaceShape = MeshShape | ImageShape | TextShape
/** The shapes that the CPU turns into a cloud of points. */
export type BakedShape = SurfaceShape | PointsShape
export type Shape = BakedShape | ShapeSampler

export type ShapeSource = Shape | Exclude<MeshSource, string> | Texture

const has = (input: unknown, key: string): boolean => typeof input === 'object' && input !== null && key in input
const isModel = (input: unknown): boolean =>
  has(input, 'isObject3D') ||
  has(input, 'isBufferGeometry') ||
  (has(input, 'scene') && has(Reflect.get(input as object, 'scene'), 'isObject3D'))
const isURL = (input: unknown): input is string => typeof input === 'string' && input !== ''

export function isMeshSource(input: unknown): input is MeshSource {
  return isURL(input) || isModel(input)
}

const SIZE = (input: unknown): boolean => isWithin(input, { above: 0 })
const FORMS: Record<string, Record<string, (input: unknown) => boolean>> = {
  mesh: { mesh: isMeshSource, size: SIZE, live: (input) => typeof input === 'boolean' },
  points: { points: (input) => has(input, 'isBufferGeometry') || has(input, 'isPoints'), size: SIZE },
  image: {
    image: (input) => isURL(input) || has(input, 'isTexture') || has(input, 'width'),
    size: SIZE,
    color: isColor,
    background: isColor,
  },
  sample: { sample: (input) => typeof input === 'function' },
  text: {
    text: (input) => typeof input === 'string',
    font: isURL,
    weight: (input) => isWithin(input, { atLeast: 1, atMost: 1000 }),
    color: isColor,
    size: SIZE,
  },
}

const EXPECTED: Record<string, string> = {
  mesh: 'an object, a geometry, a loaded glTF or a URL as its mesh, and not a ref or null',
  points: 'a BufferGeometry, as PLYLoader gives, or a Points as its points',
}

/** `expected` starts the description of what is allowed. */
export function parseShape(input: unknown, expected: string): Shape {
  if (has(input, 'isPoints')) return { points: input as Points }
  if (isModel(input)) return { mesh: input as MeshSource }
  if (has(input, 'isTexture')) return { image: input as Texture }
  const kind = Object.keys(FORMS).find((key) => has(input, key))
  if (!kind)
    throw new ValidationError(
      `${expected} { image }, { text }, { mesh }, { points }, { sample }, a texture or a three.js object`,
    )
  const form = FORMS[kind]!
  for (const [key, value] of Object.entries(input as object)) {
    if (!Object.hasOwn(form, key)) throw new ValidationError(`{ ${Object.keys(form).join(', ')} } with no "${key}"`)
    if ((value !== undefined || key === kind) && !form[key]!(value))
      throw new ValidationError(`{ ${kind} } with ${EXPECTED[key] ?? `a valid ${key}`}`)
  }
  const { live, mesh, size } = input as Partial<MeshShape>
  if (live && (size !== undefined || isURL(mesh) || has(mesh, 'isBufferGeometry')))
    throw new ValidationError('{ mesh, live } with an object of the scene as its mesh, and no size')
  return Object.freeze({ ...(input as Shape) })
}

/** Starts the download that a shape needs, if it needs one. */
export function downloadsOf(input: unknown): Promise<unknown>[] {
  const { image, mesh } = Object(input) as Record<string, unknown>
  return isURL(image) ? [downloadImage(image)] : isURL(mesh) ? [downloadModel(mesh)] : []
}
