import { uint, uniform, uvec2 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { FloatTable } from '../gpu/float-table.js'
import { minUint } from '../tsl/dynamic.js'
import { For } from '../tsl/for-loop.js'
import { ValidationError } from '../validation/errors.js'
import { getOrCreate } from '../validation/memo.js'
import { fitting, highestOf, parseIds } from './id-list.js'
import { type Param, type ParamInfo, withInputs } from './param.js'

const MAX_LINKS = 2 ** 22 - 1

/** A link as one of its particles sees it. */
export interface Link {
  /** The particle at its other end, and how many links that has. */
  readonly id: Node<'uint'>
  readonly valence: Node<'float'>
  /** Its place in the list, counted in links. */
  readonly index: Node<'uint'>
}

/** Links, as a shader sees them. */
export interface LinksNode {
  readonly count: Node<'uint'>
  pairAt(this: void, index: Node<'uint'>): Node<'uvec2'>
  /** How many links a particle has. */
  valenceOf(this: void, id: Node<'uint'>): Node<'float'>
  forEach(this: void, id: Node<'uint'>, visit: (link: Link) => void): void
}

const valences = /* @__PURE__ */ new WeakMap<Float32Array, { each: Uint32Array; busiest: number }>()

function valencesOf(links: Float32Array): { each: Uint32Array; busiest: number } {
  return getOrCreate(valences, links, () => {
    const each = new Uint32Array(highestOf(links) + 1)
    for (const id of links) each[id]!++
    let busiest = 0
    for (let i = 0; i < links.length; i += 2) busiest = Math.max(busiest, each[links[i]!]! + each[links[i + 1]!]!)
    return { each, busiest }
  })
}

/** The most links that the two particles of one link have together. */
export const peakValenceOf = (links: Float32Array | null): number => (links ? valencesOf(links).busiest : 0)

function parseLinks(input: unknown): Float32Array | null {
  if (input === null) return null
  const ids = parseIds(input, 2 * MAX_LINKS)
  if (ids.length % 2 === 0) return ids
  throw new ValidationError(
    `pairs of ids, but its length of ${ids.length} is odd, and index ${ids.length - 1} has no partner`,
  )
}

/**
 * The pairs; then for each id, and for one more that stands for all later ones, where its links are and how many; then those.
 * Returns where the second part starts, and its last id.
 */
function fillTable(table: FloatTable, links: Float32Array): [start: number, last: number] {
  const [{ each }, count] = [valencesOf(links), links.length / 2]
  const next = new Uint32Array(each.length + 1)
  let end = count + next.length
  table.reserve(end + links.length)
  const { data } = table
  for (let id = 0; id < next.length; id++) {
    data[4 * (count + id)] = next[id] = end
    end += data[4 * (count + id) + 1] = each[id] ?? 0
  }
  for (let i = 0; i < links.length; i++) {
    const [id, other] = [links[i]!, links[i ^ 1]!]
    const at = 4 * next[id]!++
    data[4 * (i >> 1) + (i & 1)] = id
    data[at] = other
    data[at + 1] = each[other]!
    data[at + 2] = i >> 1
  }
  table.commit()
  return [count, each.length]
}

/** Flat pairs of ids, or `null`, which a shader gets as it is. An id that the simulation does not have is refused. */
export function linksParam(info: ParamInfo): Param<ArrayLike<number> | null, Float32Array | null, LinksNode | null> {
  return {
    ...info,
    kind: 'array',
    perInstance: false,
    default: null,
    parse: parseLinks,
    bind() {
      const [table, count, last] = [new FloatTable(), uniform(0, 'uint'), uniform(0, 'uint')]
      const runOf = (id: Node<'uint'>): Node<'vec4'> => table.load(count.add(minUint(id, last)))
      const node: LinksNode = {
        count,
        pairAt: (index) => uvec2(table.load(index).xy),
        valenceOf: (id) => runOf(id).y,
        forEach(id, visit) {
          const run = uvec2(runOf(id).xy).toVar()
          For(run.x, run.x.add(run.y), (at) => {
            const { x, y, z } = table.load(at).toVar()
            visit({ id: uint(x), valence: y, index: uint(z) })
          })
        },
      }
      return withInputs<Float32Array | null, LinksNode | null>(() => [...table.inputs, count, last], {
        uniform: table.node,
        ...fitting((links: Float32Array | null) => {
          ;[count.value, last.value] = fillTable(table, links ?? new Float32Array(0))
        }),
        read: (_scope, variant) => (String(variant).endsWith('none') ? null : node),
        dispose: () => table.dispose(),
      })
    },
  }
}
