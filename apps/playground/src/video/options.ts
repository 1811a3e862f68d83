import { MAX_SIDE } from '../stage/painter.js'

export interface VideoOptions {
  readonly seconds: number
  readonly frameRate: number
  readonly width: number
  readonly height: number
  /** Whether it replays from the seed, or goes on from the present state. */
  readonly replays: boolean
  readonly loops: boolean
}

export const FRAME_RATES = [30, 60]
/** The file is put together in memory, and a minute at the highest bitrate is 300 MB. */
export const SECONDS = { min: 0.5, max: 60 }
/** Sides are even, because codecs keep one color for each 2 × 2 pixels. */
export const SIDE = { min: 64, max: MAX_SIDE }

const shown = (value: number): string => (Number.isNaN(value) ? 'no number' : String(value))

export function checkOptions({ seconds, width, height }: VideoOptions): void {
  if (!(seconds >= SECONDS.min && seconds <= SECONDS.max))
    throw new Error(`The length must be from ${SECONDS.min} to ${SECONDS.max} seconds, got ${shown(seconds)}.`)
  for (const [name, side] of Object.entries({ width, height }))
    if (!(side >= SIDE.min && side <= SIDE.max && side % 2 === 0))
      throw new Error(`The ${name} must be an even number from ${SIDE.min} to ${SIDE.max}, got ${shown(side)}.`)
}
