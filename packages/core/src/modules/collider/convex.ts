// The colliders that have a formula, in their own space.
import { bool, Break, If, select, step, uint, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { For, safeNormalize } from '../../authoring.js'
import type { Nearest } from '../../authoring.js'

export type Field = (point: Node<'vec3'>) => Nearest

export interface Dimensions {
  readonly size: Node<'vec3'>
  readonly radius: Node<'float'>
  readonly length: Node<'float'>
  /** How far the surface is moved out, in the simulation's units; and how many of those a unit along each axis has. */
  readonly margin: Node<'float'>
  readonly scale: Node<'vec3'>
}

/** Newton's method has long converged by then, unless the path only grazes the surface. */
const ITERATIONS = 6

/** Like `sign`, but never 0. */
const sideOf = (point: Node<'vec3'>): Node<'vec3'> => step(0, point).mul(2).sub(1)

/** Under a scale that is not uniform, a margin is wider along some axes, and the ball becomes an ellipsoid. */
function ball(offset: Node<'vec3'>, { radius, margin, scale }: Dimensions): Nearest {
  const radii = vec3(margin).div(scale).add(radius).max(1e-9).toVar()
  const length = offset.div(radii).length().toVar()
  const gradient = select(length.greaterThan(0), offset.div(radii).div(length.max(1e-20)), vec3(0, 1, 0))
    .div(radii)
    .toVar()
  return { distance: length.sub(1).div(gradient.length()), normal: gradient.normalize() }
}

export const CONVEX = {
  plane:
    ({ margin, scale }) =>
    (point) => ({ distance: point.y.sub(margin.div(scale.y)), normal: vec3(0, 1, 0) }),
  sphere: (dimensions) => (point) => ball(point, dimensions),
  capsule: (dimensions) => (point) => {
    const { length } = dimensions
    return ball(point.sub(vec3(0, point.y.clamp(length.mul(-0.5), length.mul(0.5)), 0)).toVar(), dimensions)
  },
  box:
    ({ size, margin, scale }) =>
    (point) => {
      const past = point.abs().sub(size.mul(0.5)).mul(scale).toVar()
      const most = past.x.max(past.y).max(past.z).toVar()
      const outside = past.max(0).toVar()
      // Inside, the way out is through the nearest face.
      const nearest = step(vec3(most), past).toVar()
      const face = vec3(
        nearest.x.mul(nearest.y.oneMinus()),
        nearest.y,
        nearest.z.mul(nearest.x.max(nearest.y).oneMinus()),
      )
      const gradient = select(most.greaterThan(1e-7), safeNormalize(outside), face)
        .mul(sideOf(point))
        .mul(scale)
        .toVar()
      return {
        distance: outside.length().add(most.min(0)).sub(margin).div(gradient.length()),
        normal: gradient.normalize(),
      }
    },
} satisfies Record<string, (dimensions: Dimensions) => Field>

/** A box holds particles with three pairs of walls, so that one in a corner meets each squarely. */
export function wallsOfBox({ size }: Pick<Dimensions, 'size'>): Field[] {
  return [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)].map((axis) => (point) => ({
    distance: point.abs().sub(size.mul(0.5)).dot(axis),
    normal: sideOf(point).mul(axis),
  }))
}

/**
 * Calls `touch` with the plane where a path first meets a convex shape, if it may. Each round goes on to the plane
 * that touches the shape nearest to the last point. The shape lies wholly behind that, so no speed can jump it.
 */
export function sweep(
  field: Field,
  start: Node<'vec3'>,
  end: Node<'vec3'>,
  touch: (point: Node<'vec3'>, normal: Node<'vec3'>) => void,
): void {
  const [point, normal, isNear] = [start.toVar(), vec3(0).toVar(), bool(true).toVar()]
  For(0, ITERATIONS, (round) => {
    const nearest = field(point)
    const distance = nearest.distance.toVar()
    normal.assign(nearest.normal)
    const closing = point.sub(end).dot(normal).toVar()
    isNear.assign(closing.greaterThan(distance))
    const isLast = round.equal(uint(ITERATIONS - 1))
    If(isNear.not().or(distance.lessThanEqual(0)).or(isLast), () => {
      point.subAssign(normal.mul(distance))
      Break()
    })
    point.addAssign(end.sub(point).mul(distance.div(closing)))
  })
  If(isNear, () => touch(point, normal))
}
