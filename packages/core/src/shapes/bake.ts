// The chunk that turns shapes into clouds of points.
import { samplePoints } from './points.js'
import type { BakedCloud } from './point-cloud.js'
import { sampleShape } from './sample.js'
import type { BakedShape } from './source.js'
import { TimeSlicer } from './time-slicer.js'

export async function bakeShape(
  shape: BakedShape,
  before: readonly (BakedCloud | null)[],
  signal: AbortSignal,
): Promise<BakedCloud> {
  const slicer = new TimeSlicer(signal)
  if ('points' in shape) return { points: await samplePoints(shape, slicer) }
  if ('live' in shape && shape.live) return (await import('./live/bake.js')).bakeLiveShape(shape.mesh, before, slicer)
  return { points: await sampleShape(shape, slicer) }
}
