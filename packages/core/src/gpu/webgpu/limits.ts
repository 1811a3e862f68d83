export function mostElements(limits: GPUSupportedLimits, elementBytes: number): number {
  return Math.floor(Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize) / elementBytes)
}

/** Throws, naming the limit, if one buffer cannot hold so many elements. `name` is what the user calls their number. */
export function checkBufferSize(limits: GPUSupportedLimits, name: string, length: number, elementBytes: number): void {
  const most = mostElements(limits, elementBytes)
  if (length <= most) return
  const limit =
    limits.maxBufferSize < limits.maxStorageBufferBindingSize ? 'maxBufferSize' : 'maxStorageBufferBindingSize'
  throw new Error(`${name} is ${length}, but this device's ${limit} of ${limits[limit]} bytes allows at most ${most}.`)
}

export function buffersInVertexStage(limits: GPUSupportedLimits): number {
  return Number(Reflect.get(limits, 'maxStorageBuffersInVertexStage') ?? limits.maxStorageBuffersPerShaderStage)
}
