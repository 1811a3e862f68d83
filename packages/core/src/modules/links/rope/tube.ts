import { mix, normalLocal, uint, vec3, vec4 } from 'three/tsl'
import { CylinderGeometry, type Material, type Node } from 'three/webgpu'
import { DeformedMesh, safeNormalize } from '../../../authoring.js'

const SIDES = 10
/** Rings of vertices for each link. */
const RINGS = 3

export interface TubePoint {
  readonly alive: Node<'bool'>
  readonly position: Node<'vec3'>
  /** Square to the tube. */
  readonly side: Node<'vec3'>
  readonly radius: Node<'float'>
  readonly color: Node<'vec3'>
}

/** A Catmull-Rom tube through the points of each copy. Its UVs go round it, and from its first point to its last. */
export function tubeThrough(
  copies: number,
  links: number,
  material: Material,
  pointAt: (index: Node<'uint'>) => TubePoint,
): DeformedMesh {
  const shape = new CylinderGeometry(1, 1, 1, SIDES, links * RINGS).translate(0, 0.5, 0)
  const deform: ConstructorParameters<typeof DeformedMesh>[3] = (copy, vertex) => {
    const along = vertex.y.mul(links).toVar()
    const link = along
      .floor()
      .clamp(0, links - 1)
      .toVar()
    const t = along.sub(link).toVar()
    const [before, from, to, after] = [-1, 0, 1, 2].map((step) =>
      pointAt(copy.mul(uint(links + 1)).add(uint(link.add(step).clamp(0, links)))),
    ) as [TubePoint, TubePoint, TubePoint, TubePoint]
    const chord = to.position.sub(from.position).toVar()
    const slopeAt = (a: TubePoint, b: TubePoint): Node<'vec3'> =>
      mix(chord, b.position.sub(a.position).mul(0.5), a.alive.and(b.alive).toFloat()).toVar()
    const [start, end] = [slopeAt(before, to), slopeAt(from, after)]
    const cubic = start.add(end).sub(chord.mul(2)).toVar()
    const square = chord.sub(start).sub(cubic).toVar()
    const forward = safeNormalize(cubic.mul(t).mul(3).add(square.mul(2)).mul(t).add(start).toVar()).toVar()
    const third = safeNormalize(mix(from.side, to.side, t).cross(forward).toVar()).toVar()
    const turned = ({ x, y, z }: Node<'vec3'>): Node<'vec3'> =>
      forward.cross(third).mul(x).add(forward.mul(y)).add(third.mul(z))
    const center = cubic.mul(t).add(square).mul(t).add(start).mul(t).add(from.position)
    return {
      position: center.add(turned(vertex.mul(vec3(1, 0, 1)).toVar()).mul(mix(from.radius, to.radius, t))),
      normal: turned(normalLocal.toVar()),
      color: vec4(mix(from.color, to.color, t), 1),
      isThere: from.alive.and(to.alive),
    }
  }
  return new DeformedMesh(copies, shape, material, deform, true)
}
