import { MeshBVH, SAH } from 'three-mesh-bvh'
import { Box3, BufferAttribute, BufferGeometry, Vector3 } from 'three/webgpu'
import type { TimeSlicer } from '../time-slicer.js'
import { Role } from './topology.js'

/** three-mesh-bvh cannot pause a build, so the triangles are first split into parts that each take a few milliseconds. */
const TRIANGLES_PER_PART = 2048
const TRIANGLES_PER_LEAF = 4

export interface Part {
  readonly tree: MeshBVH
  /** By a triangle's place in the tree's geometry. */
  readonly isClosed: Uint8Array
}

/** The texels of a tree, in the order that a walk from its root meets them. */
export interface FlatTree {
  /**
   * Two for each node: its least corner and a link, and its greatest corner and a count. A leaf links to its first
   * triangle. Any other node has the count 0, and links to the texel after its last descendant.
   */
  readonly nodes: Float32Array
  /** Three for each triangle. The first ends with 1 if it is part of a closed surface. */
  readonly triangles: Float32Array
  readonly parts: readonly Part[]
}

class TreeWriter {
  readonly nodes: Float32Array
  readonly triangles: Float32Array
  nodeCount = 0
  triangleCount = 0

  constructor(count: number) {
    this.nodes = new Float32Array(16 * count)
    this.triangles = new Float32Array(12 * count)
  }

  /** Ends a node whose two children have been written. */
  close(node: number): void {
    const { nodes } = this
    const left = 8 * (node + 1)
    const right = nodes[left + 7] ? left + 8 : 4 * nodes[left + 3]!
    for (let axis = 0; axis < 3; axis++) {
      nodes[8 * node + axis] = Math.min(nodes[left + axis]!, nodes[right + axis]!)
      nodes[8 * node + 4 + axis] = Math.max(nodes[left + 4 + axis]!, nodes[right + 4 + axis]!)
    }
    nodes[8 * node + 3] = 2 * this.nodeCount
  }

  add({ tree, isClosed }: Part): void {
    const [index, corners] = [tree.geometry.index!, tree.geometry.getAttribute('position').array]
    const open: number[] = []
    const closeTo = (depth: number): void => {
      while (open.length > depth) this.close(open.pop()!)
    }
    tree.traverse((depth, isLeaf, bounds, offset, count) => {
      closeTo(depth)
      const node = this.nodeCount++
      if (!isLeaf) return void open.push(node)
      this.nodes.set(
        [bounds[0]!, bounds[1]!, bounds[2]!, this.triangleCount, bounds[3]!, bounds[4]!, bounds[5]!, count],
        8 * node,
      )
      for (let nth = offset; nth < offset + count; nth++) {
        const [from, to] = [index.getX(3 * nth), 12 * this.triangleCount++]
        for (let i = 0; i < 9; i++) this.triangles[to + i + Math.floor(i / 3)] = corners[3 * from + i]!
        this.triangles[to + 3] = isClosed[from / 3]!
      }
    })
    closeTo(0)
  }
}

/** Reorders triangles to lie on either side of the middle of their centers' longest axis, and gives where they part. */
async function split(corners: Float32Array, some: Uint32Array, slicer: TimeSlicer): Promise<number> {
  const centerOf = (nth: number, axis: number): number => {
    const first = 9 * some[nth]! + axis
    return corners[first]! + corners[first + 3]! + corners[first + 6]!
  }
  const [box, center] = [new Box3(), new Vector3()]
  await slicer.each(some.length, (nth) =>
    box.expandByPoint(center.set(centerOf(nth, 0), centerOf(nth, 1), centerOf(nth, 2))),
  )
  const sides = box.getSize(center).toArray()
  const axis = sides.indexOf(Math.max(...sides))
  const middle = box.getCenter(center).getComponent(axis)
  let before = 0
  await slicer.each(some.length, (nth) => {
    if (centerOf(nth, axis) >= middle) return
    const other = some[before]!
    some[before++] = some[nth]!
    some[nth] = other
  })
  return before || some.length >> 1
}

export async function buildTree(corners: Float32Array, roles: Uint8Array, slicer: TimeSlicer): Promise<FlatTree> {
  const order = new Uint32Array(roles.length)
  let count = 0
  await slicer.each(roles.length, (triangle) => roles[triangle] !== Role.leftOut && (order[count++] = triangle))
  if (count === 0) throw new Error('none of the triangles of the mesh has an area.')
  const [writer, parts] = [new TreeWriter(count), [] as Part[]]
  const add = async (some: Uint32Array): Promise<void> => {
    if (some.length > TRIANGLES_PER_PART) {
      const [node, middle] = [writer.nodeCount++, await split(corners, some, slicer)]
      await add(some.subarray(0, middle))
      await add(some.subarray(middle))
      return writer.close(node)
    }
    await slicer.yield()
    const own = new Float32Array(9 * some.length)
    for (let i = 0; i < own.length; i++) own[i] = corners[9 * some[Math.floor(i / 9)]! + (i % 9)]!
    const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(own, 3))
    const tree = new MeshBVH(geometry, { strategy: SAH, targetLeafSize: TRIANGLES_PER_LEAF, verbose: false })
    parts.push({ tree, isClosed: Uint8Array.from(some, (triangle) => Number(roles[triangle] === Role.closed)) })
    writer.add(parts.at(-1)!)
    slicer.reach(0.3 + (0.45 * writer.triangleCount) / count)
  }
  await add(order.subarray(0, count))
  return { nodes: writer.nodes.subarray(0, 8 * writer.nodeCount), triangles: writer.triangles, parts }
}
