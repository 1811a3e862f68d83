// A path against one triangle. The path starts at the origin, which keeps the digits where they matter.
import { float, Fn, If, select, step, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { safeNormalize, type SolidTriangle, type Transform } from '../../authoring.js'

type Vec3 = Node<'vec3'>
type Float = Node<'float'>

/** In place of a time, which otherwise runs from 0 to 1 along the path. */
export const NO_HIT = 2

const TRIANGLE = { a: 'vec3', b: 'vec3', c: 'vec3' } as const

/** Zero for a triangle that has no area. */
const normalOf = (a: Vec3, b: Vec3, c: Vec3): Vec3 => {
  const cross = b.sub(a).cross(c.sub(a)).toVar()
  return cross.mul(cross.dot(cross).max(1e-36).inverseSqrt()).toVar()
}

/** How far a point is within the nearest edge, seen along the normal. */
const insetOf = /* @__PURE__ */ Fn(
  ([a, b, c, normal, point]: [Vec3, Vec3, Vec3, Vec3, Vec3]) => {
    const within = (from: Vec3, to: Vec3): Float => normal.cross(to.sub(from)).normalize().dot(point.sub(from))
    // Past a sharp corner, the lines of its edges stay close for a long way.
    const beyond = a
      .min(b)
      .min(c)
      .sub(point)
      .max(point.sub(a.max(b).max(c)))
      .toVar()
    const outside = beyond.x.max(beyond.y).max(beyond.z).toVar()
    const inset = within(a, b).min(within(b, c)).min(within(c, a)).toVar()
    return inset.sub(
      outside
        .max(0)
        .mul(float(inset.lessThan(0)))
        .mul(0.25),
    )
  },
  { ...TRIANGLE, normal: 'vec3', point: 'vec3', return: 'float' },
)

/** When a point that starts at `offset` from a ball's center enters the ball, as the normal there and the time. */
const enterBall = /* @__PURE__ */ Fn(
  ([offset, path, radius, skin]: [Vec3, Vec3, Float, Float]) => {
    const hit = vec4(0, 0, 0, NO_HIT).toVar()
    const [squared, distance] = [path.dot(path).max(1e-30).toVar(), offset.length().toVar()]
    const passing = offset.dot(path).negate().div(squared).toVar()
    const [nearest, trigger] = [
      offset.add(path.mul(passing.clamp())).length().toVar(),
      radius.sub(skin.mul(0.5)).toVar(),
    ]
    If(nearest.lessThan(trigger), () => {
      const endsInside = offset.add(path).length().lessThan(trigger)
      If(distance.greaterThan(radius), () => {
        const miss = offset.add(path.mul(passing)).toVar()
        const time = passing
          .sub(radius.mul(radius).sub(miss.dot(miss)).max(0).div(squared).sqrt())
          .max(0)
          .toVar()
        hit.assign(vec4(safeNormalize(offset.add(path.mul(time)).toVar()), time))
      }).ElseIf(endsInside.or(nearest.lessThan(distance.sub(skin.mul(0.5)))), () => {
        If(distance.greaterThan(skin), () => void hit.assign(vec4(offset.div(distance), distance.sub(radius))))
      })
    })
    return hit
  },
  { offset: 'vec3', path: 'vec3', radius: 'float', skin: 'float', return: 'vec4' },
)

/** The same for an edge, and the corner at its start. */
const enterEdge = /* @__PURE__ */ Fn(
  ([from, to, path, radius, skin]: [Vec3, Vec3, Vec3, Float, Float]) => {
    const axis = to.sub(from).normalize().toVar()
    const across = (vector: Vec3): Vec3 => vector.sub(axis.mul(vector.dot(axis)))
    const side = enterBall(across(from.negate()), across(path), radius, skin).toVar()
    const hit = enterBall(from.negate(), path, radius, skin).toVar()
    const along = path.mul(side.w.max(0)).sub(from).dot(axis).toVar()
    const [isFirst, length] = [side.w.lessThan(hit.w), to.distance(from)]
    If(isFirst.and(along.greaterThanEqual(0)).and(along.lessThanEqual(length)), () => void hit.assign(side))
    return hit
  },
  { a: 'vec3', b: 'vec3', path: 'vec3', radius: 'float', skin: 'float', return: 'vec4' },
)

/**
 * Where a ball of radius `margin + skin` first touches a triangle, from either side: the normal, and the time. If it
 * touches from the start, the time is minus how deep it is. A ball that ends no deeper than `slack` is left alone.
 */
export const sweepTriangle = /* @__PURE__ */ Fn(
  ([a, b, c, path, margin, skin, slack]: [Vec3, Vec3, Vec3, Vec3, Float, Float, Float]) => {
    const hit = vec4(0, 0, 0, NO_HIT).toVar()
    const normal = normalOf(a, b, c)
    const facing = normal.mul(step(a.dot(normal), 0).mul(2).sub(1)).toVar()
    const height = a.dot(facing).negate().toVar()
    const [fall, radius] = [path.dot(facing).negate().toVar(), margin.add(skin).toVar()]
    const ending = height.sub(fall).toVar()
    const timeAt = (level: Float): Float =>
      select(height.greaterThan(level), height.sub(level).div(fall.max(1e-30)), height.sub(level)).toVar()
    const isOver = (time: Float): Node<'bool'> => {
      const foot = path.mul(time).sub(facing.mul(height.sub(fall.mul(time))))
      return insetOf(a, b, c, normal, foot).greaterThan(skin.mul(-0.25))
    }
    // One that lies on it, and does not press on it, has some slack in any case.
    const allowed = select(fall.greaterThan(0), slack, skin.mul(0.5)).toVar()
    If(height.min(ending).lessThan(radius).and(normal.dot(normal).greaterThan(0.5)), () => {
      If(ending.lessThan(radius.sub(allowed)), () => {
        const time = timeAt(radius)
        If(isOver(time.max(0)), () => void hit.assign(vec4(facing, time))).ElseIf(
          ending.lessThan(skin.sub(allowed)),
          () => {
            // This is what makes a mesh watertight: a path that crosses within the edges never passes.
            If(
              isOver(select(ending.lessThan(0), height.div(fall), float(1)).toVar()),
              () => void hit.assign(vec4(facing, timeAt(skin))),
            )
          },
        )
      })
      If(margin.greaterThan(0), () => {
        for (const [from, to] of [
          [a, b],
          [b, c],
          [c, a],
        ] as const) {
          const edge = enterEdge(from, to, path, radius, skin).toVar()
          If(edge.w.lessThan(hit.w), () => void hit.assign(edge))
        }
      })
    })
    return hit
  },
  { ...TRIANGLE, path: 'vec3', margin: 'float', skin: 'float', slack: 'float', return: 'vec4' },
)

/** Whether the path crosses a triangle: the time, 1 toward its front or −1, and 1 if rounding could have decided that. */
export const crossTriangle = /* @__PURE__ */ Fn(
  ([a, b, c, path, rounding]: [Vec3, Vec3, Vec3, Vec3, Float]) => {
    const crossing = vec3(NO_HIT, 0, 0).toVar()
    const normal = normalOf(a, b, c)
    const [gap, rate] = [a.dot(normal).toVar(), path.dot(normal).toVar()]
    const isTouching = gap.abs().lessThan(rounding).toVar()
    const time = select(isTouching, float(0), gap.mul(rate).div(rate.mul(rate).max(1e-30))).toVar()
    If(time.greaterThan(0).or(isTouching).and(time.lessThan(1)).and(normal.dot(normal).greaterThan(0.5)), () => {
      const inset = insetOf(a, b, c, normal, path.mul(time)).toVar()
      // A slanting path magnifies the rounding.
      const doubt = rounding.mul(path.length().div(rate.abs().max(1e-30)).min(100)).toVar()
      If(inset.greaterThan(doubt.negate()), () => {
        crossing.assign(vec3(time, rate.sign(), float(inset.lessThan(doubt).or(isTouching))))
      })
    })
    return crossing
  },
  { ...TRIANGLE, path: 'vec3', rounding: 'float', return: 'vec3' },
)

/** A triangle's corners in the simulation's space, as they are from a point. */
export function cornersFrom(transform: Transform, point: Vec3, corners: SolidTriangle['corners']): [Vec3, Vec3, Vec3] {
  return corners.map((corner) => transform.pointFromLocal(corner).sub(point)) as [Vec3, Vec3, Vec3]
}
