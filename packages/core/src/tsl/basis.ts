import { select, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'

/** Some unit vector at a right angle to the unit vector `axis`. For +Y it is +X. */
export function perpendicularTo(axis: Node<'vec3'>): Node<'vec3'> {
  return axis.cross(select(axis.z.abs().lessThan(0.9), vec3(0, 0, 1), vec3(0, 1, 0))).normalize()
}
