// Counts the memory that a shader touches, by listening while it is generated.

let open: Map<object, Map<string, number>> | null = null

/** Says that the shader being generated moves all of some `part` of an array. Each counts once. */
export function recordAccess(array: object, part: string, bytes: number): void {
  open?.set(array, (open.get(array) ?? new Map<string, number>()).set(part, bytes))
}

export interface KernelReport {
  /** WGSL or GLSL. */
  readonly code: string
  /** What one run loads and stores, if every element takes part and no byte is moved twice. */
  readonly bytes: number
}

export function measureTraffic(generate: () => string): KernelReport {
  const accesses = (open = new Map<object, Map<string, number>>())
  try {
    const code = generate()
    return { code, bytes: [...accesses.values()].flatMap((parts) => [...parts.values()]).reduce((a, b) => a + b, 0) }
  } finally {
    open = null
  }
}
