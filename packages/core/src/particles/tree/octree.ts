// An octree over sorted bodies, in which every node finds its own run and links. That takes no scatter and no barrier.
import { Break, float, If, int, select, uint, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { DeviceArray } from '../../gpu/backend.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import type { Uint } from '../../tsl/dynamic.js'
import { For } from '../../tsl/for-loop.js'
import { GPU_INFINITY } from '../../tsl/vectors.js'
import { partitionPoint } from '../../tsl/while-loop.js'
import type { TreeLaw } from '../neighbor-loops.js'
import { type Crowds, sortByMorton } from './morton-order.js'
import { type Int, KEY_BITS, Prefixes } from './prefixes.js'
import { RunTotals } from './run-totals.js'

/** Up to so many bodies of one cell open the same nodes, so that their threads load the same memory at the same time. */
const GROUP = 64
/** A link is a node's number plus one. So a walk ends in memory that is still zeros, as at a trial draw. */
const END = 0
/** The squared radius of a node that is never opened. */
const WHOLE = -1
/** So that its square is finite. */
const MAX_THETA = 1e3

/** The shortest prefix, in whole octal digits, that is longer than `bits`. */
const nextDigit = (bits: Int): Int => bits.add(int(3)).div(int(3)).mul(int(3)).toVar()

/**
 * Node `i` is body `i`. Node `total + i` is the cell whose first child ends with that body, if there is one. Each has two
 * texels: the center and the mass; and the squared radius, the next node if it is taken whole, and its first child. In place
 * of a child, a body has the first and the last of its group.
 */
export class Octree {
  readonly origins: DeviceArray<'uint'>
  readonly #nodes: DeviceArray<'vec4'>
  /** The largest node that begins with each body. */
  readonly #entries: DeviceArray<'float'>
  readonly #count: number

  constructor(sequence: KernelList, crowds: Crowds) {
    const { count, total } = crowds
    const { origins, keys } = sortByMorton(sequence, crowds)
    const bodies = sequence.derive('tree: order bodies', 'vec4', total, (index) =>
      crowds.bodies.load<'vec4'>(origins.load(index).toVar()),
    )
    const runs = new RunTotals(sequence, bodies)

    const nodeOf = (prefixes: Prefixes, first: Int, last: Int): Node<'float'> => {
      const node = first.toVar()
      If(last.greaterThan(first), () => {
        node.assign(prefixes.reach(first, nextDigit(prefixes.shared(first, last)), 1).add(int(total.node)))
      })
      return float(node).add(1)
    }
    const entries = sequence.derive('tree: find nodes', 'float', total, (index) => {
      const [prefixes, first] = [new Prefixes(keys, count, index), int(index).toVar()]
      const last = prefixes.reach(first, nextDigit(prefixes.shared(first, first.sub(int(1)).toVar())), 1)
      const node = nodeOf(prefixes, first, last).toVar()
      return select(prefixes.shared(first, first).lessThan(int(0)), float(END), node)
    })
    const after = (last: Int): Node<'float'> => {
      const [next, node] = [uint(last).add(uint(1)).toVar(), float(END).toVar()]
      If(next.mod(uint(count)).notEqual(uint(0)), () => void node.assign(entries.load<'float'>(next)))
      return node
    }

    const ofBody = (prefixes: Prefixes, place: Int): Node<'vec4'> => {
      // Of the runs around it that are one too long, the tightest shares the most bits. Its group shares more.
      const sharedAt = (offset: Int): Int => prefixes.shared(place, place.add(offset).toVar())
      const before = (back: Uint): Int => sharedAt(int(0).sub(int(back)))
      const behind = (back: Uint): Int => sharedAt(int(GROUP).sub(int(back)))
      const turn = partitionPoint(uint(1), uint(GROUP), (back) => before(back).greaterThan(behind(back)))
      const [one, other] = [before(turn), behind(turn.sub(uint(1)))]
      const bits = select(one.greaterThan(other), one, other).add(int(1)).toVar()
      return vec4(WHOLE, after(place), float(prefixes.reach(place, bits, -1)), float(prefixes.reach(place, bits, 1)))
    }
    const ofCell = (prefixes: Prefixes, place: Int, isLinks: Node<'bool'>, texel: Node<'vec4'>): void => {
      const split = prefixes.shared(place, place.add(int(1)).toVar())
      const bits = nextDigit(split).sub(int(3)).toVar()
      If(split.greaterThanEqual(int(0)), () => {
        const first = prefixes.reach(place, bits, -1)
        If(prefixes.shared(first, place).greaterThanEqual(bits.add(int(3))), () => {
          const last = prefixes.reach(place, bits, 1)
          const { moment, low, high } = runs.of(uint(first), uint(last).add(uint(1)))
          // Bodies in one point have their center exactly there.
          const center = moment.xyz.div(moment.w.max(1e-37)).clamp(low.xyz, high).toVar()
          const corner = center.sub(low.xyz).max(high.sub(center)).toVar()
          // A crowd that the keys cannot tell apart would meet in all pairs.
          const isUnresolved = bits.greaterThanEqual(int(KEY_BITS)).and(last.sub(first).greaterThanEqual(int(GROUP)))
          texel.assign(vec4(center, low.w))
          If(isLinks, () => {
            texel.assign(
              vec4(
                select(isUnresolved, float(WHOLE), corner.dot(corner)),
                after(last),
                nodeOf(prefixes, first, place),
                0,
              ),
            )
          })
        })
      })
    }
    this.#nodes = sequence.derive(
      'tree: fill nodes',
      'vec4',
      total.map((length) => 4 * length),
      (index) => {
        const [node, isLinks] = [index.div(uint(2)).toVar(), index.mod(uint(2)).equal(uint(1)).toVar()]
        const place = node.mod(total.node).toVar()
        const [prefixes, texel] = [new Prefixes(keys, count, place), bodies.load<'vec4'>(place).toVar()]
        If(node.greaterThanEqual(total.node), () => ofCell(prefixes, int(place).toVar(), isLinks, texel)).ElseIf(
          isLinks,
          () => {
            texel.assign(ofBody(prefixes, int(place).toVar()))
          },
        )
        return texel
      },
    )
    this.origins = origins
    this.#entries = entries
    this.#count = count
  }

  /** The sum of a law for the body at a place in the order. It must take part. */
  walk(place: Uint, theta: Node<'float'>, law: TreeLaw): Node<'vec3'> {
    const texelOf = (node: Uint, part: number): Node<'vec4'> =>
      this.#nodes.load<'vec4'>(node.mul(uint(2)).add(uint(part))).toVar()
    const [position, group] = [texelOf(place, 0).xyz, texelOf(place, 1).zw]
    const [low, high] = [vec3(GPU_INFINITY).toVar(), vec3(-GPU_INFINITY).toVar()]
    For(uint(group.x), uint(group.y).add(uint(1)), (member) => {
      const { xyz } = texelOf(member, 0)
      low.assign(low.min(xyz))
      high.assign(high.max(xyz))
    })
    const [sum, squared] = [vec3(0).toVar(), theta.min(MAX_THETA).pow2().toVar()]
    const next = this.#entries.load<'float'>(place.div(uint(this.#count)).mul(uint(this.#count))).toVar()
    For(0, 2 * this.#count, () => {
      If(next.equal(END), () => void Break())
      const node = uint(next).sub(uint(1)).toVar()
      const [body, links] = [texelOf(node, 0), texelOf(node, 1)]
      const gap = body.xyz.sub(body.xyz.clamp(low, high)).toVar()
      next.assign(links.z)
      If(links.x.lessThanEqual(gap.dot(gap).mul(squared)), () => {
        sum.addAssign(law({ offset: body.xyz.sub(position).toVar(), mass: body.w }))
        next.assign(links.y)
      })
    })
    return sum
  }
}
