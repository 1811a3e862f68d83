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
