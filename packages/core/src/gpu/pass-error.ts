export function passError(name: string, cause: Error): Error {
  return new Error(`its pass "${name}" failed to compile: ${cause.message}`, { cause })
}

export const logPassError = (name: string, cause: Error): void => console.error(passError(name, cause))
