// The chunk that turns an image file into a texture.
import { CanvasTexture, SRGBColorSpace, type Texture } from 'three/webgpu'
import { decodeText } from '../text.js'

/** The largest texture of the smallest device. */
const MAX_SIDE = 4096
const SVG_SIDE = 2048
const SVG_NAMESPACE = 'http://www.w3.org/2000/svg'

function parseSVG(text: string): SVGSVGElement {
  // Markup that was copied out of a web page has no namespace.
  const source = /<svg[^>]*\sxmlns=/.test(text) ? text : text.replace(/<svg\b(?!:)/, `<svg xmlns="${SVG_NAMESPACE}"`)
  const parsed = new DOMParser().parseFromString(source.trim(), 'image/svg+xml')
  const error = parsed.querySelector('parsererror')
  if (error) throw new Error(`It is no well-formed SVG: ${(error.querySelector('div') ?? error).textContent.trim()}`)
  if (!(parsed.documentElement instanceof SVGSVGElement)) throw new Error('It is XML, but no SVG.')
  const linked = [...parsed.querySelectorAll<SVGImageElement>('image, use')]
    .map(({ href }) => href.baseVal.trim())
    .find((href) => !/^(#|data:|$)/i.test(href))
  if (linked)
    throw new Error(`It links to ${linked.slice(0, 80)}, which is not fetched. Export it with images embedded.`)
  return parsed.documentElement
}

/** As an image, an SVG runs no script and fetches nothing. */
async function rasterize(file: File): Promise<HTMLImageElement> {
  const svg = parseSVG(decodeText(new Uint8Array(await file.arrayBuffer()), false))
  const lengthOf = (side: 'width' | 'height'): number =>
    /^[\d.]+\s*(px|pt|pc|mm|cm|in)?$/.test(svg.getAttribute(side) ?? '') ? svg[side].baseVal.value : 0
  const box = svg.viewBox.baseVal as DOMRect | null
  const [width, height] = box?.width ? [box.width, box.height] : [lengthOf('width'), lengthOf('height')]
  if (!(width > 0 && height > 0)) throw new Error('It has no size. Give it a viewBox, or a width and a height.')
  if (!box?.width) svg.setAttribute('viewBox', `0 0 ${width} ${height}`)
  const scale = SVG_SIDE / Math.max(width, height)
  const image = new Image(Math.ceil(width * scale), Math.ceil(height * scale))
  for (const side of ['width', 'height'] as const) svg.setAttribute(side, String(image[side]))
  // A blob: URL would taint the canvas, if the SVG has a foreignObject.
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`
  await image.decode().catch((cause: unknown) => {
    throw new Error("The browser would not draw it. A content security policy must allow 'img-src data:' for SVG.", {
      cause,
    })
  })
  return image
}

/** It is a canvas that is kept, because the hosts disagree on which way up an `ImageBitmap` is. */
export async function decodeImage(file: File, isSVG: boolean): Promise<Texture> {
  const image = isSVG
    ? await rasterize(file)
    : await createImageBitmap(file).catch((cause: unknown) => {
        throw new Error('It is damaged, or is no PNG, JPEG, WebP, SVG or glTF.', { cause })
      })
  const scale = Math.min(1, MAX_SIDE / Math.max(image.width, image.height))
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)]
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  Object.assign(context, { imageSmoothingQuality: 'high' }).drawImage(image, 0, 0, width, height)
  if ('close' in image) image.close()
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace })
}
