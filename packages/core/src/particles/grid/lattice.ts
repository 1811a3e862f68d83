// The grid's nodes lie at whole multiples of the cell size. A particle meets the 27 around it, by a quadratic B-spline.
// Values are constants here, since Safari allows a shader 8 kB of variables, and each material has a copy of this code.
import { float, mat3, uint, uvec3, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Uint } from '../../tsl/dynamic.js'
import { isFiniteNode } from '../../tsl/finite.js'
import type { Mat3 } from '../../tsl/matrices.js'

/** Added to a node's coordinates, so that none is negative, and a block's fit into one word. */
const BIAS = [2048, 1024, 2048] as const
/** The cells at the rim that no particle uses. */
const RIM = 16

export const AXES = ['x', 'y', 'z'] as const

export const biasOf = (): Node<'vec3'> => vec3(...BIAS)

/** The key of a block of nodes. It is never zero, and the highest blocks have the highest keys. */
export const keyOf = ({ x, y, z }: Node<'uvec3'>): Uint =>
  y
    .shiftLeft(uint(22))
    .bitOr(z.shiftLeft(uint(11)))
    .bitOr(x)

export const blockOf = (key: Uint): Node<'uvec3'> =>
  uvec3(key.bitAnd(uint(2047)), key.shiftRight(uint(22)), key.shiftRight(uint(11)).bitAnd(uint(2047)))

/** A node's place in its cube, whose side is a power of two. */
export const withinCube = ({ x, y, z }: Node<'uvec3'>, side: number): Node<'uvec3'> =>
  uvec3(x.bitAnd(uint(side - 1)), y.bitAnd(uint(side - 1)), z.bitAnd(uint(side - 1)))

/** The coordinates of an index in a cube whose side is a power of two. */
export const coordOf = (index: Uint, side: number): Node<'uvec3'> =>
  withinCube(uvec3(index, index.div(uint(side)), index.div(uint(side * side))), side)

export const indexOf = ({ x, y, z }: Node<'uvec3'>, side: number): Uint =>
  z.mul(uint(side)).add(y).mul(uint(side)).add(x)

/** The weight of a node at an offset, in cells. */
export function weightAt(offset: Node<'vec3'>): Node<'float'> {
  const away = offset.abs().toConst()
  const { x, y, z } = away.sub(1.5).min(0).pow2().mul(0.5).sub(away.sub(0.5).min(0).pow2().mul(1.5)).toConst()
  return x.mul(y).mul(z)
}

/** The grid at a particle. */
export interface GridSample {
  readonly velocity: Node<'vec3'>
  /** For each cell of distance. */
  readonly gradient: Mat3
  readonly fill: Node<'float'>
  readonly leastFill: Node<'float'>
}

/** The fill of a node that the grid had no room for. */
export const MISSING = -1e4

/** The nodes around a point that is given in cells. */
export class Stencil {
  readonly isInRange: Node<'bool'>
  /** The first node, with the bias; and the point as seen from it. */
  readonly base: Node<'uvec3'>
  readonly within: Node<'vec3'>

  constructor(given: Node<'vec3'>) {
    const point = given.toConst()
    const { x, y, z } = point.abs().sub(biasOf()).toConst()
    this.isInRange = isFiniteNode(point).and(x.max(y).max(z).lessThan(-RIM)).toConst()
    const first = point.sub(0.5).floor().toConst()
    this.base = uvec3(first.add(biasOf())).toConst()
    this.within = point.sub(first).toConst()
  }

  /** For each of the three nodes along the axes. */
  weights(): Node<'vec3'>[] {
    const { within } = this
    const all = [
      within.sub(1.5).pow2().mul(0.5),
      within.sub(1).pow2().negate().add(0.75),
      within.sub(0.5).pow2().mul(0.5),
    ]
    return all.map((each) => each.toConst())
  }

  /** `nodesAt(z)(y)(x)` gives a node's velocity and fill. The sums go axis by axis, which halves the arithmetic. */
  gather(nodesAt: (z: number) => (y: number) => (x: number) => Node<'vec4'>): GridSample {
    const weights = this.weights()
    const moments = weights.map((weight, i) => weight.mul(float(i).sub(this.within)).mul(4).toConst())
    const leastFill = float(1e9).toVar()
    const mixed = (
      parts: readonly Node<'vec4'>[],
      by: readonly Node<'vec3'>[],
      axis: (typeof AXES)[number],
    ): Node<'vec4'> =>
      parts
        .map((part, i): Node<'vec4'> => part.mul(by[i]![axis]))
        .reduce((a, b) => a.add(b))
        .toConst()
    const [mean, alongX, alongY, alongZ] = [0, 1, 2, 3].map(() => vec4(0).toVar())
    for (const z of [0, 1, 2]) {
      const layer = nodesAt(z)
      const rows = [0, 1, 2].map((y) => {
        const row = layer(y)
        const nodes = [0, 1, 2].map((x) => row(x).toConst())
        for (const { w } of nodes) leastFill.assign(leastFill.min(w))
        return { plain: mixed(nodes, weights, 'x'), sloped: mixed(nodes, moments, 'x') }
      })
      const plains = rows.map(({ plain }) => plain)
      const whole = mixed(plains, weights, 'y')
      mean!.addAssign(whole.mul(weights[z]!.z))
      alongX!.addAssign(
        mixed(
          rows.map(({ sloped }) => sloped),
          weights,
          'y',
        ).mul(weights[z]!.z),
      )
      alongY!.addAssign(mixed(plains, moments, 'y').mul(weights[z]!.z))
      alongZ!.addAssign(whole.mul(moments[z]!.z))
    }
    return { velocity: mean!.xyz, gradient: mat3(alongX!.xyz, alongY!.xyz, alongZ!.xyz), fill: mean!.w, leastFill }
  }
}
