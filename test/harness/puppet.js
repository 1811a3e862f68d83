import {
  Bone,
  Float32BufferAttribute,
  Group,
  MeshBasicMaterial,
  PlaneGeometry,
  Skeleton,
  SkinnedMesh,
  Triangle,
  Uint16BufferAttribute,
  Vector3,
} from 'three/webgpu'

/** A red strip from y = 0 to 2 that bends at an elbow, and has a morph target that makes it twice as wide. */
export function puppet() {
  const geometry = new PlaneGeometry(0.5, 2, 1, 4).translate(0, 1, 0)
  const { array, count } = geometry.attributes.position
  const vertices = Array.from({ length: count }, (_, i) => array.slice(3 * i, 3 * i + 3))
  geometry.setAttribute(
    'skinIndex',
    new Uint16BufferAttribute(
      vertices.flatMap(() => [0, 1, 0, 0]),
      4,
    ),
  )
  geometry.setAttribute(
    'skinWeight',
    new Float32BufferAttribute(
      vertices.flatMap(([, y]) => [1 - y / 2, y / 2, 0, 0]),
      4,
    ),
  )
  geometry.morphAttributes.position = [
    new Float32BufferAttribute(
      vertices.flatMap(([x, y, z]) => [2 * x, y, z]),
      3,
    ),
  ]
  const [mesh, hip, elbow] = [
    new SkinnedMesh(geometry, new MeshBasicMaterial({ color: 'red' })),
    new Bone(),
    new Bone(),
  ]
  elbow.position.y = 1
  const root = new Group().add(mesh, hip.add(elbow))
  root.updateMatrixWorld(true)
  mesh.bind(new Skeleton([hip, elbow]))

  /** In the world, as three itself poses them. */
  const triangles = () => {
    root.updateMatrixWorld(true)
    const cornerAt = (nth) => mesh.localToWorld(mesh.getVertexPosition(geometry.index.getX(nth), new Vector3()))
    return Array.from(
      { length: geometry.index.count / 3 },
      (_, i) => new Triangle(cornerAt(3 * i), cornerAt(3 * i + 1), cornerAt(3 * i + 2)),
    )
  }
  return { root, mesh, elbow, triangles }
}

/** The nearest of some triangles: which one, how far it is, and the point's weights on it. */
export function nearestOf(triangles, point) {
  const distances = triangles.map((each) => each.closestPointToPoint(point, new Vector3()).distanceTo(point))
  const nth = distances.indexOf(Math.min(...distances))
  return { nth, distance: distances[nth], weights: triangles[nth].getBarycoord(point, new Vector3()) }
}

export const blendOf = ({ a, b, c }, { x, y, z }) =>
  a.clone().multiplyScalar(x).addScaledVector(b, y).addScaledVector(c, z)
