/** The text of a file. Windows saves "Unicode" as UTF-16. With `fatal`, bytes that are no such text throw. */
export function decodeText(bytes: Uint8Array, fatal = true): string {
  const encoding =
    bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8'
  return new TextDecoder(encoding, { fatal }).decode(bytes)
}
