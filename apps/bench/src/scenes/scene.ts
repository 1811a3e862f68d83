/** What one browser is to show and to measure. */
export interface Scene {
  readonly measure: 'shown' | 'running' | 'instanced' | 'plain' | 'play'
  readonly host: 'webgpu' | 'webgl' | 'classic'
  /** How many effects, instances or calls. */
  readonly n: number
  readonly isRival?: boolean
}
