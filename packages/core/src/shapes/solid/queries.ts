// What a shader can ask of a mesh, in the mesh's own space.
import { float, If, mix, select, step, uint, vec2, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { For } from '../../tsl/for-loop.js'
import { GPU_INFINITY, MIN_SQUARE, safeNormalize } from '../../tsl/vectors.js'
import { While } from '../../tsl/while-loop.js'
import type { Nearest, SolidNode } from '../solid-param.js'

export interface NearestOnSolid extends Nearest {
  /** The least and the greatest distance that the nodes around the point give. They part where the mesh has fine detail. */
  readonly range: Node<'vec2'>
}

/**
 * From the distance field. Each node holds the plane of its nearest surface. Nodes on the two sides of a thin wall or
 * a gap face opposite ways, and are blended apart, so that no wall is lost between them.
 */
export function nearestOnSolid(solid: SolidNode, point: Node<'vec3'>): NearestOnSolid {
  const { origin, size, spacing } = solid
  const cell = point.sub(origin).div(spacing).toVar()
  const held = cell.clamp(vec3(0), size.sub(1.001)).toVar()
  const load = ({ x, y, z }: Node<'vec3'>): Node<'vec4'> =>
    solid.load(uint(z.mul(size.y).add(y).mul(size.x).add(x)).add(uint(solid.starts.y)))
  const facing = load(held.round().toVar()).xyz.toVar()
  const [front, back, weights] = [vec4(0).toVar(), vec4(0).toVar(), vec2(0).toVar()]
  const range = vec2(GPU_INFINITY, -GPU_INFINITY).toVar()
  For(0, 8, (corner) => {
    const bit = (nth: number): Node<'float'> => float(corner.shiftRight(uint(nth)).bitAnd(uint(1)))
    const node = held
      .floor()
      .add(vec3(bit(0), bit(1), bit(2)))
      .toVar()
    const plane = load(node).toVar()
    const near = held.sub(node).abs().oneMinus().toVar()
    const isFront = float(plane.xyz.dot(facing).greaterThan(-0.5)).toVar()
    const shares = vec2(isFront, isFront.oneMinus()).mul(near.x.mul(near.y).mul(near.z)).toVar()
    plane.w.addAssign(plane.xyz.dot(held.sub(node)).mul(spacing))
    range.assign(vec2(range.x.min(plane.w), range.y.max(plane.w)))
    front.addAssign(plane.mul(shares.x))
    back.addAssign(plane.mul(shares.y))
    weights.addAssign(shares)
  })
  front.divAssign(weights.x.max(MIN_SQUARE))
  back.divAssign(weights.y.max(MIN_SQUARE))
  // Of the two sides of a sheet, the one that the point is in front of.
  const rank = ({ w }: Node<'vec4'>): Node<'float'> => w.abs().sub(w.sign().mul(spacing).mul(0.02))
  const field = mix(front, back, float(weights.y.greaterThan(0).and(rank(back).lessThan(rank(front))))).toVar()
  const beyond = cell.sub(held).mul(spacing).toVar()
  return {
    range,
    // Outside the lattice this is never more than the true distance.
    distance: select(beyond.dot(beyond).greaterThan(0), vec4(beyond, field.w).length(), field.w).toVar(),
    normal: safeNormalize(field.xyz.mul(field.w.abs().max(spacing)).add(beyond).toVar()).toVar(),
  }
}

export interface Segment {
  readonly start: Node<'vec3'>
  /** From its start to its end. */
  readonly path: Node<'vec3'>
  /** How far from it a triangle may be, along each axis. */
  readonly reach: Node<'vec3'>
  /** The part of it to search. A visitor may lower a variable. */
  readonly limit: Node<'float'>
}

export interface SolidTriangle {
  readonly corners: readonly [Node<'vec3'>, Node<'vec3'>, Node<'vec3'>]
  /** Whether it is part of a closed surface. */
  readonly isClosed: Node<'bool'>
}

/** Visits each triangle near a segment, and a few more. Each node of the tree says where to go on, so it needs no stack. */
export function trianglesAlong(
  solid: SolidNode,
  { start, path, reach, limit }: Segment,
  visit: (triangle: SolidTriangle) => void,
): void {
  const inverse = step(0, path).mul(2).sub(1).div(path.abs().max(1e-20)).toVar()
  const [ahead, behind] = [start.add(reach).toVar(), start.sub(reach).toVar()]
  const end = uint(solid.starts.x).toVar()
  const [at, first, last] = [uint(0).toVar(), uint(0).toVar(), uint(0).toVar()]
  While(at.lessThan(end), () => {
    first.assign(last)
    // Threads find their next leaves together, and then test their triangles together.
    While(at.lessThan(end).and(first.equal(last)), () => {
      const [low, high] = [solid.load(at).toVar(), solid.load(at.add(uint(1))).toVar()]
      const [one, other] = [low.xyz.sub(ahead).mul(inverse).toVar(), high.xyz.sub(behind).mul(inverse).toVar()]
      const [enters, leaves] = [one.min(other).toVar(), one.max(other).toVar()]
      const isMet = enters.x
        .max(enters.y)
        .max(enters.z)
        .max(0)
        .lessThanEqual(leaves.x.min(leaves.y).min(leaves.z).min(limit))
      at.addAssign(uint(2))
      If(isMet, () => {
        first.assign(uint(low.w))
        last.assign(first.add(uint(high.w)))
      }).ElseIf(high.w.equal(0), () => void at.assign(uint(low.w)))
    })
    For(first, last, (nth) => {
      const load = (corner: number): Node<'vec4'> => solid.load(nth.mul(uint(3)).add(end).add(uint(corner))).toVar()
      const [a, b, c] = [load(0), load(1), load(2)]
      visit({ corners: [a.xyz, b.xyz, c.xyz], isClosed: a.w.greaterThan(0) })
    })
  })
}
