// The colliders that have a formula, in their own space.
import { bool, Break, If, select, step, uint, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { For, safeNormalize } from '../../authoring.js'
import type { Nearest } from '../../authoring.js'

export type Field = (point: Node<'vec3'>) => Nearest

interface Dimensions {
  readonly size: Node<'vec3'>
  readonly radius: Node<'float'>
  readonly length: Node<'float'>
}

/** Newton's method has long converged by then, unless the path only grazes the surface. */
const ITERATIONS = 6

/** Like `sign`, but never 0. */
const sideOf = (point: Node<'vec3'>): Node<'vec3'> => step(0, point).mul(2).sub(1)

function ball(offset: Node<'vec3'>, radius: Node<'float'>): Nearest {
  const length = offset.length().toVar()
  return {
    distance: length.sub(radius),
    normal: select(length.greaterThan(0), offset.div(length.max(1e-20)), vec3(0, 1, 0)),
  }
}

export const CONVEX = {
  plane: () => (point) => ({ distance: point.y, normal: vec3(0, 1, 0) }),
  sphere:
    ({ radius }) =>
    (point) =>
      ball(point, radius),
  capsule:
    ({ radius, length }) =>
    (point) =>
      ball(point.sub(vec3(0, point.y.clamp(length.mul(-0.5), length.mul(0.5)), 0)).toVar(), radius),
  box:
    ({ size }) =>
    (point) => {
      const past = point.abs().sub(size.mul(0.5)).toVar()
      const most = past.x.max(past.y).max(past.z).toVar()
      const outside = past.max(0).toVar()
      // Inside, the way out is through the nearest face.
      const nearest = step(vec3(most), past).toVar()
      const face = vec3(
        nearest.x.mul(nearest.y.oneMinus()),
        nearest.y,
        nearest.z.mul(nearest.x.max(nearest.y).oneMinus()),
      )
      return {
        distance: outside.length().add(most.min(0)),
        normal: select(most.greaterThan(1e-7), safeNormalize(outside), face).mul(sideOf(point)),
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
    If(
      isNear
        .not()
        .or(distance.lessThanEqual(0))
        .or(round.equal(uint(ITERATIONS - 1))),
      () => {
        point.subAssign(normal.mul(distance))
        Break()
      },
    )
    point.addAssign(end.sub(point).mul(distance.div(closing)))
  })
  If(isNear, () => touch(point, normal))
}
