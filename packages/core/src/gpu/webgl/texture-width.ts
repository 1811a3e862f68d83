/** The width of a nearly square texture with room for `count` texels: a power of two, so indexing is shifts and masks. */
export function textureWidth(count: number, maxSize: number): number {
  const width = 2 ** Math.ceil(Math.log2(Math.max(1, count)) / 2)
  if (width > maxSize) {
    const most = 4 ** Math.floor(Math.log2(maxSize))
    throw new Error(`count is ${count}, but this device's MAX_TEXTURE_SIZE of ${maxSize} allows at most ${most}.`)
  }
  return width
}
