import { MathUtils } from 'three/webgpu'

const PIVOTS = 16

/** Each node is tied to an earlier one, to that one's parent, and to its last child. They start anywhere in a unit square. */
export function graphOf(count: number): { links: Float32Array; start: Float32Array } {
  MathUtils.seededRandom(1)
  const [links, parents, youngest] = [new Float32Array(6 * count), new Uint32Array(count), new Uint32Array(count)]
  for (let id = 1; id < count; id++) {
    const parent = (parents[id] = Math.floor(MathUtils.seededRandom() * id))
    links.set([id, parent, id, parents[parent]!, id, youngest[parent] || parent], 6 * id)
    youngest[parent] = id
  }
  return { links: links.slice(6), start: Float32Array.from({ length: 2 * count }, () => MathUtils.seededRandom()) }
}

/** Against the lengths of shortest paths from some nodes, at the scale that suits the layout best. 0 is perfect. */
export function stressOf(position: ArrayLike<number>, stride: number, links: Float32Array): number {
  const count = position.length / stride
  const neighbors = Array.from({ length: count }, (): number[] => [])
  links.forEach((id, i) => neighbors[id]!.push(links[i ^ 1]!))
  let [sum, squares, pairs] = [0, 0, 0]
  for (let pivot = count - PIVOTS; pivot < count; pivot++) {
    const hops = new Map([[pivot, 0]])
    for (const [id, far] of hops) {
      for (const other of neighbors[id]!) if (!hops.has(other)) hops.set(other, far + 1)
      if (far === 0) continue
      const gap = (axis: number): number => position[stride * id + axis]! - position[stride * pivot + axis]!
      const ratio = Math.hypot(gap(0), gap(1)) / far
      ;[sum, squares, pairs] = [sum + ratio, squares + ratio ** 2, pairs + 1]
    }
  }
  return 1 - sum ** 2 / squares / pairs
}
