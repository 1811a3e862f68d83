/** What one browser is to show and to measure. */
export interface Scene {
  readonly measure: 'shown' | 'running' | 'instanced' | 'plain' | 'play' | 'surface' | 'water' | 'graph'
  readonly host: 'webgpu' | 'webgl' | 'classic'
  /** How many effects, instances, calls or particles. */
  readonly n: number
  readonly isRival?: boolean
  /** The rival's surface has half as many texels along each side. */
  readonly isHalved?: boolean
}
