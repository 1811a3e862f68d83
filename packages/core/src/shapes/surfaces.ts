import {
  type BatchedMesh,
  type BufferGeometry,
  Color,
  type InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  type Object3D,
  type Triangle,
  type Vector3,
} from 'three/webgpu'
import { downloadModel, take } from './downloads.js'
import type { MeshSource } from './source.js'

/** The triangles of one mesh, or of one instance of it, that share a material. */
export interface Surface {
  readonly mesh: Mesh
  /** Which one, of an instanced or a batched mesh. */
  readonly instance: number | null
  /** Whether `triangle` turns its corners round. */
  readonly isMirrored: boolean
  readonly geometry: BufferGeometry
  readonly material: Material | null
  /** The color of its instance. */
  readonly tint: Color | null
  readonly triangles: number
  /** Fills `target` in the source's space, facing outward, and gives the indices of its corners. */
  triangle(nth: number, target: Triangle): [number, number, number]
}

function surfacesOfMesh(
  mesh: Mesh,
  matrix: Matrix4,
  tint: Color | null,
  instance: number | null = null,
  drawRange = mesh.geometry.drawRange,
): Surface[] {
  const { geometry, material } = mesh
  const { index } = geometry
  const total = Math.min((index ?? geometry.getAttribute('position'))?.count ?? 0, drawRange.start + drawRange.count)
  const groups = Array.isArray(material) ? geometry.groups : [{ start: 0, count: Infinity, materialIndex: 0 }]
  const isMirrored = matrix.determinant() < 0
  return groups.map(({ start, count, materialIndex = 0 }): Surface => {
    const first = Math.max(start, drawRange.start)
    const corner = (at: number, target: Vector3): number => {
      const vertex = index ? index.getX(first + at) : first + at
      // It applies morph targets and bones.
      mesh.getVertexPosition(vertex, target).applyMatrix4(matrix)
      return vertex
    }
    return {
      mesh,
      instance,
      isMirrored,
      geometry,
      tint,
      material: [material].flat()[materialIndex] ?? null,
      triangles: Math.max(0, Math.floor((Math.min(total, start + count) - first) / 3)),
      triangle: (nth, { a, b, c }) => [
        corner(3 * nth, a),
        corner(3 * nth + (isMirrored ? 2 : 1), b),
        corner(3 * nth + (isMirrored ? 1 : 2), c),
      ],
    }
  })
}

function surfacesOfBatch(mesh: BatchedMesh, above: Matrix4): Surface[] {
  const surfaces: Surface[] = []
  for (let id = 0, left = mesh.instanceCount; left > 0 && id < mesh.maxInstanceCount; id++) {
    try {
      mesh.validateInstanceId(id)
    } catch {
      // It has been deleted, and three has no other way to say so.
      continue
    }
    left--
    if (!mesh.getVisibleAt(id)) continue
    const { start, count } = mesh.getGeometryRangeAt(mesh.getGeometryIdAt(id))!
    const matrix = mesh.getMatrixAt(id, new Matrix4()).premultiply(above)
    surfaces.push(...surfacesOfMesh(mesh, matrix, mesh.getColorAt(id, new Color()), id, { start, count }))
  }
  return surfaces
}

function surfacesOfObject(object: Object3D, above: Matrix4): Surface[] {
  if (object.matrixAutoUpdate) object.updateMatrix()
  const matrix = above.clone().multiply(object.matrix)
  const below = object.children.flatMap((child) => (child.visible ? surfacesOfObject(child, matrix) : []))
  if (!('isMesh' in object) || 'isDrawing' in object) return below
  if ('isBatchedMesh' in object) return [...surfacesOfBatch(object as BatchedMesh, matrix), ...below]
  if (!('isInstancedMesh' in object)) return [...surfacesOfMesh(object as Mesh, matrix, null), ...below]

  const mesh = object as InstancedMesh
  const instances = Array.from({ length: mesh.count }, (_, i) => {
    const own = mesh.getMatrixAt(i, new Matrix4()).premultiply(matrix)
    return surfacesOfMesh(mesh, own, mesh.instanceColor && mesh.getColorAt(i, new Color()), i)
  })
  return [...instances.flat(), ...below]
}

/** A source's triangles with its own transform and those of its children, but not of its parents. */
export async function surfacesOf(source: MeshSource): Promise<Surface[]> {
  const model = typeof source === 'string' ? await take(downloadModel(source)) : source
  const root = !('isObject3D' in model) && 'scene' in model ? model.scene : model
  // Bones are read from their world matrices.
  if ('isObject3D' in root) root.updateMatrixWorld(true)
  const surfaces =
    'isObject3D' in root
      ? surfacesOfObject(root, new Matrix4())
      : surfacesOfMesh(new Mesh(root), new Matrix4(), null).map((surface) => ({ ...surface, material: null }))
  if (!surfaces.some(({ triangles }) => triangles > 0)) throw new Error('the mesh has no triangles.')
  return surfaces
}
