import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  IcosahedronGeometry,
  InstancedMesh,
  Matrix4,
  Ray,
  SphereGeometry,
  Vector3,
} from 'three'
import { scatter, triples } from './numbers.js'

export const cornersOf = (geometry) =>
  triples((geometry.index ? geometry.toNonIndexed() : geometry).attributes.position.array)
export const geometryOf = (corners) =>
  new BufferGeometry().setAttribute('position', new BufferAttribute(new Float32Array(corners.flat()), 3))

/** One open surface of radius 1, whose rim is at y = 0. */
export const bowl = (segments = 32) =>
  new SphereGeometry(1, segments, segments / 2, 0, 2 * Math.PI, Math.PI / 2, Math.PI / 2)

/** A floor 100 wide whose top is y = 0, and ten steps 0.2 high and 0.4 deep that rise from x = 30. */
export function level() {
  const mesh = new InstancedMesh(new BoxGeometry(), undefined, 11)
  mesh.setMatrixAt(10, new Matrix4().makeScale(100, 0.2, 100).setPosition(0, -0.1, 0))
  for (let i = 0; i < 10; i++)
    mesh.setMatrixAt(i, new Matrix4().makeScale(0.4, 0.2 * (i + 1), 4).setPosition(30.2 + 0.4 * i, 0.1 * (i + 1), 0))
  return mesh
}

/** A closed, spiky ball that holds the ball of radius 0.3. It is unwelded, wound at random, and has repeated and degenerate triangles. */
export function spikyBall(seed) {
  const radii = new Map()
  const random = scatter(4000, 0.5, seed)
  const corners = cornersOf(new IcosahedronGeometry(1, seed % 4)).map((corner) => {
    const key = corner.map((part) => Math.round(part * 1e3) + 0).join()
    if (!radii.has(key)) radii.set(key, [corner, 1.1 + random[radii.size + 9]])
    const [first, radius] = radii.get(key)
    return first.map((part) => part * radius)
  })
  const triangles = triples(corners).map((each, i) => (random[1000 + i] > 0 ? each.toReversed() : each))
  const [a, b] = triangles[0]
  return { triangles, geometry: geometryOf([...triangles, triangles[3], [a, a, b], [a, a, a]].flat()) }
}

/** By the parity of a ray, in float64. */
export function isInside(triangles, point) {
  const ray = new Ray(new Vector3(...point), new Vector3(0.3, 0.5, 0.7).normalize())
  const hits = triangles.filter((each) =>
    ray.intersectTriangle(...each.map((corner) => new Vector3(...corner)), false, new Vector3()),
  )
  return hits.length % 2 === 1
}
