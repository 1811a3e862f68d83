import { mix, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'

/**
 * Bilinear or trilinear interpolation at `point`, which counts in cells from 0 to `last`. A sampler will not do:
 * many devices do not filter 32-bit floats.
 */
export function blendCorners(
  point: Node<'vec3'>,
  last: Node<'vec3'>,
  axes: 2 | 3,
  valueAt: (corner: Node<'vec3'>) => Node<'vec4'>,
): Node<'vec4'> {
  const held = point.clamp(vec3(0), last).toVar()
  const low = held.floor().toVar()
  const part = held.sub(low).toVar()
  const along = (corner: readonly number[]): Node<'vec4'> => {
    const [x = 0, y = 0, z = 0] = corner
    if (corner.length === axes)
      return valueAt(
        low
          .add(vec3(x, y, z))
          .min(last)
          .toVar(),
      )
    return mix(along([...corner, 0]), along([...corner, 1]), [part.x, part.y, part.z][corner.length]!)
  }
  return along([]).toVar()
}
