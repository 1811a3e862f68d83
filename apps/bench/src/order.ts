export interface Effort {
  readonly rounds: number
  /** Frames in each round. */
  readonly frames: number
}

export const WORKS = {
  webgpu: [
    'frame',
    'step',
    'reorder',
    'search',
    'flock',
    'nbody',
    'pairs',
    'field',
    'kernel',
    'liquid',
    'jelly',
    'water',
    'cloth',
    'tree',
    'live',
    'pick',
    'hits',
    'seek',
    'collider',
    'draw',
  ],
  webgl: ['step', 'flock', 'field'],
} as const

export type Half = keyof typeof WORKS
export type Work<Of extends Half = Half> = (typeof WORKS)[Of][number]

/** What one worker is to measure. A worker is a Node process for WebGPU, and a browser for WebGL. */
export interface Order<Of extends Half = Half> {
  readonly work: Work<Of>
  readonly effort: Effort
  /** Particles in the simple system on WebGPU. */
  readonly count: number
  /** The side of the square of boids on WebGL. A field's is four times that. */
  readonly flockSide: number
  readonly pictureFile?: string
}

/** A worker's place among those that share the GPU. */
export interface Rank {
  readonly rank: number
  readonly workers: number
}
