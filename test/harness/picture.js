import { DataUtils, HalfFloatType, WebGLRenderTarget } from 'three'

/** What a canvas shows now, laid over a page of the given color. */
export function pictureOf(canvas, page = 'black') {
  const { width, height } = canvas
  const copy = new OffscreenCanvas(width, height)
  const context = copy.getContext('2d', { willReadFrequently: true })
  context.fillStyle = page
  context.fillRect(0, 0, width, height)
  context.drawImage(canvas, 0, 0)
  const { data } = context.getImageData(0, 0, width, height)

  const at = (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)]
  const where = (test) => {
    const found = []
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (test(at(x, y), x, y)) found.push([x, y])
    return found
  }
  const lit = (threshold = 32) => where((color) => Math.max(...color) > threshold)
  return {
    width,
    height,
    data,
    at,
    where,
    lit,
    center: at(width >> 1, height >> 1),
    /** The box around the lit pixels. */
    bounds(threshold) {
      const extent = (axis) => {
        const values = [...new Set(lit(threshold).map((point) => point[axis]))]
        return [Math.min(...values), Math.max(...values) + 1]
      }
      const [[left, right], [top, bottom]] = [extent(0), extent(1)]
      return { width: right - left, height: bottom - top, x: (left + right) / 2, y: (top + bottom) / 2 }
    },
  }
}

/** A canvas of four colors, in rows from the top left. */
export function quadrants(colors) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 32 })
  const context = canvas.getContext('2d')
  colors.forEach((color, i) =>
    Object.assign(context, { fillStyle: color }).fillRect((i % 2) * 16, (i >> 1) * 16, 16, 16),
  )
  return canvas
}

/** Renders the scene into a linear target of half floats, as post-processing does. */
export async function linearPicture({ gl, scene, camera }, size = 224, options = {}) {
  const target = new WebGLRenderTarget(size, size, { type: HalfFloatType, ...options })
  gl.setRenderTarget(target)
  gl.render(scene, camera)
  gl.setRenderTarget(null)
  const halves = await gl.readRenderTargetPixelsAsync(
    target,
    0,
    0,
    size,
    size,
    ...(gl.isWebGLRenderer ? [new Uint16Array(size * size * 4)] : []),
  )
  target.dispose()
  const data = Float32Array.from(halves, (half) => DataUtils.fromHalfFloat(half))
  /** In the pixels of a canvas of 200. */
  const at = (x, y) => {
    const [column, down] = [x, y].map((place) => Math.floor((place * size) / 200))
    const first = 4 * ((gl.backend?.isWebGPUBackend ? down : size - 1 - down) * size + column)
    return [...data.subarray(first, first + 3)]
  }
  const total = [0, 1, 2].map((channel) => data.reduce((sum, value, i) => (i % 4 === channel ? sum + value : sum), 0))
  return { data, at, center: at(100, 100), total }
}
