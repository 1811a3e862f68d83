/** A nearly square texture with room for `count` texels. The width is a power of two, so indexing is shifts and masks. */
export function textureGrid(count: number, maxSize: number, limitName: string): { width: number; height: number } {
  const length = Math.max(1, count)
  const width = 2 ** Math.ceil(Math.log2(length) / 2)
  if (width > maxSize) {
    const most = 4 ** Math.floor(Math.log2(maxSize))
    throw new Error(`count is ${count}, but this device's ${limitName} of ${maxSize} allows at most ${most}.`)
  }
  return { width, height: Math.ceil(length / width) }
}
