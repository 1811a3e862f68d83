export function checkSides(size: readonly number[], maxSize: number, limitName: string): void {
  if (Math.max(...size) > maxSize)
    throw new Error(`a texture would be ${Math.max(...size)} long, but this device's ${limitName} is ${maxSize}.`)
}
