export interface ParticleStats {
  /** `count`, or as many as `frameBudget` has left. */
  readonly active: number
  readonly alive: number
  /** Particles emitted so far. */
  readonly born: number
  readonly steps: number
  readonly time: number
  /** How often the passes have been built. */
  readonly compiles: number
  /** The memory that holds the particles, and sorts them. */
  readonly gpuBytes: number
}
