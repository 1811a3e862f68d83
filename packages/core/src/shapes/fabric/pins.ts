import { Vector3 } from 'three/webgpu'
import type { Sheet } from './weld.js'

export const PIN_SIDES = ['top', 'corners', 'left', 'right', 'none'] as const

/** A side of the geometry in its own space, the indices of some vertices, or a test of each vertex. */
export type Pins = (typeof PIN_SIDES)[number] | ArrayLike<number> | ((position: Vector3, vertex: number) => boolean)

/** A vertex is on a side if it is within this part of the whole from it. */
const NEAR = 2e-4

export function findPins({ particleOf, positions, box }: Sheet, pins: Pins): Set<number> {
  const point = new Vector3()
  const pointOf = (particle: number): Vector3 => point.fromArray(positions, 3 * particle)
  if (typeof pins === 'function')
    return new Set(particleOf.filter((particle, vertex) => pins(pointOf(particle), vertex)))
  if (typeof pins !== 'string') {
    return new Set(
      Array.from(pins, (vertex, i) => {
        if (vertex < particleOf.length) return particleOf[vertex]!
        throw new Error(`pins[${i}] must be one of its ${particleOf.length} vertices, got ${vertex}.`)
      }),
    )
  }
  const near = NEAR * box.min.distanceTo(box.max)
  const gapOf = ({ x, y }: Vector3): number =>
    pins === 'left' ? x - box.min.x : pins === 'right' ? box.max.x - x : box.max.y - y
  const side = pins === 'none' ? [] : particleOf.filter((particle) => gapOf(pointOf(particle)) <= near)
  if (pins !== 'corners') return new Set(side)
  const outermost = (sign: number): number =>
    (side as Uint32Array).reduce((best, each) =>
      sign * (positions[3 * each]! - positions[3 * best]!) > 0 ? each : best,
    )
  return new Set([outermost(-1), outermost(1)])
}
