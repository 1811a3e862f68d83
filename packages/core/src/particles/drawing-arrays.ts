import { withArrays } from '../gpu/arrays.js'
import type { ArraySupport } from '../gpu/backend.js'
import type { DrawingCompute } from '../module/drawing.js'

/** Plain arrays for a drawing, and what only compute shaders can do, which is `null` on WebGL. */
export function arraysOf(
  compute: Pick<DrawingCompute, 'hasWorkgroups'>,
): Pick<ArraySupport, 'createArray' | 'workgroups'> {
  return withArrays((compute as DrawingCompute).backend)
}
