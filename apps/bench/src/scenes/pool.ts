// The scene that both liquid surfaces draw.
export const SCREEN = { width: 1920, height: 1080 }
export const CAMERA = { position: [0, 3, 5.2], target: [0, 0.1, 0], fov: 0.75 } as const
export const BACKGROUND = [0.35, 0.45, 0.6] as const
/** Under the water. */
export const BALLS = [-1.4, 0, 1.4].map((x) => [x, 0.3, 0.4] as const)

/** A pool of 5 by 3 with waves, and the radius of its particles. */
export function poolOf(count: number): { position: Float32Array; radius: number } {
  const spacing = Math.cbrt((5 * 3 * 0.55) / count)
  const position = new Float32Array(3 * count)
  let made = 0
  for (let y = spacing / 2; made < count; y += spacing)
    for (let z = -1.5; z < 1.5; z += spacing)
      for (let x = -2.5; x < 2.5 && made < count; x += spacing) {
        const level = 0.57 + 0.22 * Math.sin(2.6 * x + z) * Math.cos(2.2 * z) + Math.max(0, y - 0.8)
        const jitter = (turn: number): number => 0.3 * spacing * Math.sin(turn * made)
        if (y < level) position.set([x + jitter(1.1), y + jitter(2.3), z + jitter(3.7)], 3 * made++)
      }
  return { position, radius: spacing / 2 }
}

/** The texels of a floor of 32 by 32 tiles. */
export const checkers = (): Uint8Array =>
  Uint8Array.from({ length: 4 * 32 * 32 }, (_, at) => (at % 4 === 3 || ((at >> 2) + (at >> 7)) % 2 ? 255 : 110))

export interface Drawn {
  readonly device: GPUDevice
  readonly draw: () => void
}
