// Linear blend skinning and morph targets, from two tables.
// The rest table has (position, where its record is) for each vertex, and then the records:
//   (where its four joints are in the pose table), (their weights), (where its piece's morphs are there, the spacing), each morph's offset.
// In the pose table a joint is three rows of its matrix now, and three of the matrix before. A piece's morphs are
// (how many have an influence), and then (which one, its influence now, and before) for each of those.
import { float, If, select, step, uint, vec3, vec4 } from 'three/tsl'
import { type Node, Vector3 } from 'three/webgpu'
import type { FloatTable } from '../../gpu/float-table.js'
import type { Uint } from '../../tsl/dynamic.js'
import { For } from '../../tsl/for-loop.js'
import type { Piece, Rig } from './rig.js'

export const JOINT = 6
const RECORD = 3
/** The smallest device's largest texture. */
export const MAX_TEXELS = 2 ** 24

export const texelsOfPose = ({ joints, morphs }: Piece): number => JOINT * joints + 1 + morphs

function texelsAtRest({ pieces, vertices }: Rig): number {
  let texels = 0
  for (let i = 0; i < vertices.length; i += 2) texels += 1 + RECORD + pieces[vertices[i]!]!.morphs
  return texels
}

/** Throws if some rigs are too large for one table. */
export function checkRigs(rigs: readonly Rig[]): void {
  const texels = rigs.reduce((sum, rig) => sum + texelsAtRest(rig), 0)
  if (texels > MAX_TEXELS)
    throw new Error(
      `the vertices and morph targets of live shapes take ${texels} texels, and the limit is ${MAX_TEXELS}.`,
    )
}

/** The rigs' vertices follow each other, and so do their pieces in the pose table. */
export function fillRest(table: FloatTable, rigs: readonly Rig[]): void {
  table.clear()
  table.reserve(rigs.reduce((sum, rig) => sum + texelsAtRest(rig), 1))
  const [{ data }, point] = [table, new Vector3()]
  let [next, record, posed] = [0, rigs.reduce((sum, { vertices }) => sum + vertices.length / 2, 0), 0]
  for (const { pieces, vertices, spacing } of rigs) {
    const starts = pieces.map((piece) => (posed += texelsOfPose(piece)) - texelsOfPose(piece))
    for (let i = 0; i < vertices.length; i += 2, next++) {
      const [piece, start, vertex] = [pieces[vertices[i]!]!, starts[vertices[i]!]!, vertices[i + 1]!]
      const [joints, weights] = piece.skinOf(vertex)
      point.fromBufferAttribute(piece.mesh.geometry.getAttribute('position'), vertex).toArray(data, 4 * next)
      data[4 * next + 3] = record
      data.set(
        [...joints.map((joint) => start + JOINT * joint), ...weights, start + JOINT * piece.joints, spacing],
        4 * record,
      )
      for (let nth = 0; nth < piece.morphs; nth++)
        piece.morphOf(vertex, nth, point).toArray(data, 4 * (record + RECORD + nth))
      record += RECORD + piece.morphs
    }
  }
  table.commit()
}

/**
 * Two texels for each vertex: its position, with −1 if its triangles are mirrored and otherwise 1; and how far it has come since
 * the pose before, times `pace`, with the spacing.
 */
export function skinnedTexel(rest: FloatTable, pose: FloatTable, pace: Node<'float'>, index: Uint): Node<'vec4'> {
  const vertex = rest.load(index.div(uint(2))).toVar()
  const record = uint(vertex.w).toVar()
  const [joints, weights, more] = [0, 1, 2].map((i) => rest.load(record.add(uint(i))).toVar())
  const [now, before, morphs] = [vertex.xyz.toVar(), vertex.xyz.toVar(), uint(more!.x).toVar()]
  For(0, uint(pose.load(morphs).x), (nth) => {
    const morph = pose.load(morphs.add(nth).add(uint(1))).toVar()
    const offset = rest.load(record.add(uint(RECORD)).add(uint(morph.x))).xyz.toVar()
    now.addAssign(offset.mul(morph.y))
    before.addAssign(offset.mul(morph.z))
  })
  const rows = Array.from({ length: JOINT }, () => vec4(0).toVar())
  for (const lane of ['x', 'y', 'z', 'w'] as const) {
    If(weights![lane].notEqual(0), () =>
      rows.forEach((row, i) => row.addAssign(pose.load(uint(joints![lane]).add(uint(i))).mul(weights![lane]))),
    )
  }
  const placed = (first: number, point: Node<'vec3'>): Node<'vec3'> =>
    vec3(rows[first]!.dot(vec4(point, 1)), rows[first + 1]!.dot(vec4(point, 1)), rows[first + 2]!.dot(vec4(point, 1)))
  const position = placed(0, now).toVar()
  const side = step(0, rows[0]!.xyz.cross(rows[1]!.xyz).dot(rows[2]!.xyz)).mul(2).sub(float(1))
  const motion = vec4(position.sub(placed(3, before)).mul(pace), more!.y)
  return select(index.mod(uint(2)).equal(uint(0)), vec4(position, side), motion)
}
