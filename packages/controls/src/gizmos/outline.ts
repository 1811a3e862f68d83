// The lines that show how far a module reaches. They follow from its values, by the names that all modules share.
import type { ModelAsset, ModuleEntry } from 'r3f-compute/core'
import { Box3, EdgesGeometry, Quaternion, Vector3 } from 'three'
import type { BufferGeometry, Object3D } from 'three'

/** Pairs of points. */
type Lines = Vector3[]

const SEGMENTS = 64
const point = (x: number, y: number, z: number): Vector3 => new Vector3(x, y, z)
const largest = (value: unknown): number => Math.max(...([value ?? 0].flat() as number[]))

function arc(radius: number, at: (cos: number, sin: number) => Vector3, turn = 1): Lines {
  return Array.from({ length: 2 * SEGMENTS }, (_, i) => {
    const angle = (Math.ceil(i / 2) / SEGMENTS) * turn * 2 * Math.PI
    return at(radius * Math.cos(angle), radius * Math.sin(angle))
  })
}

const level = (radius: number, y = 0): Lines => arc(radius, (x, z) => point(x, y, z))
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const
const struts = (from: number, bottom: number, to: number, top: number): Lines =>
  SIDES.flatMap(([x, z]) => [point(x * from, bottom, z * from), point(x * to, top, z * to)])

function capsule(radius: number, length: number): Lines {
  const cap = (side: number): Lines => [
    ...(length > 0 || side > 0 ? level(radius, (side * length) / 2) : []),
    ...arc(radius, (x, y) => point(x, side * (y + length / 2), 0), 0.5),
    ...arc(radius, (z, y) => point(0, side * (y + length / 2), z), 0.5),
  ]
  return [...cap(1), ...cap(-1), ...struts(radius, -length / 2, radius, length / 2)]
}

function box({ min, max }: Box3): Lines {
  const corner = (i: number): Vector3 => point((i & 1 ? max : min).x, (i & 2 ? max : min).y, (i & 4 ? max : min).z)
  return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((i) =>
    [1, 2, 4].flatMap((axis) => (i & axis ? [] : [corner(i), corner(i | axis)])),
  )
}

function plane(): Lines {
  const grid = [-1.5, -0.5, 0.5, 1.5].flatMap((at) => [
    point(at, 0, -1.5),
    point(at, 0, 1.5),
    point(-1.5, 0, at),
    point(1.5, 0, at),
  ])
  return [...grid, point(0, 0, 0), point(0, 0.5, 0)]
}

/** Finding the edges of more triangles would hold the page up. */
const MAX_TRIANGLES = 30_000
const creases = /* @__PURE__ */ new WeakMap<ModelAsset, Lines>()

/** The creases of a model from a file, which nothing else in the scene shows. */
function creasesOf(model: ModelAsset): Lines {
  if (creases.has(model)) return creases.get(model)!
  const bounds = new Box3().setFromObject(model.scene, true)
  const [center, longest] = [bounds.getCenter(new Vector3()), Math.max(...bounds.getSize(new Vector3()).toArray())]
  const isLight = model.getAttribute('position').count <= 3 * MAX_TRIANGLES
  const ends = isLight ? new EdgesGeometry(model, 8).getAttribute('position') : null
  const lines = Array.from({ length: ends?.count ?? 0 }, (_, i) =>
    new Vector3().fromBufferAttribute(ends!, i).multiplyScalar(longest).add(center),
  )
  creases.set(model, lines.length > 0 ? lines : box(bounds))
  return creases.get(model)!
}

/** A model that is not loaded, or lives in a scene, has no box to give. */
function boundsOf(mesh: unknown): Lines {
  if ('scene' in Object(mesh) && 'isBufferGeometry' in Object(mesh)) return creasesOf(mesh as ModelAsset)
  const model = (Reflect.get(Object(mesh), 'scene') ?? Object(mesh)) as Object3D | BufferGeometry
  if ('isBufferGeometry' in model) return box(new Box3().setFromArray(model.getAttribute('position').array))
  return 'isObject3D' in model && !model.parent ? box(new Box3().setFromObject(model)) : []
}

function body({ values, definition }: ModuleEntry): Lines {
  const [radius, length, thickness] = [values.radius, values.length, values.thickness].map(largest) as [
    number,
    number,
    number,
  ]
  const implied =
    Array.isArray(values.size) && values.size.length === 3 ? 'box' : definition.name === 'Vortex' ? 'axis' : 'sphere'
  const reach = Number.isFinite(radius) ? radius : 0
  switch (values.shape ?? implied) {
    case 'sphere':
      return reach > 0 ? capsule(reach, 0) : []
    case 'axis':
      return [
        point(0, -1, 0),
        point(0, 1, 0),
        ...(reach > 0 ? [...level(reach, -0.5), ...level(reach, 0.5), ...struts(reach, -0.5, reach, 0.5)] : []),
      ]
    case 'capsule':
      return capsule(reach, length)
    case 'box':
      return box(new Box3().setFromCenterAndSize(new Vector3(), new Vector3().fromArray(values.size as number[])))
    case 'cone':
      return [...level(reach, length), ...struts(0, 0, reach, length)]
    case 'disc':
      return [...level(reach), ...struts(0, 0, reach, 0)]
    case 'ring':
      return [...level(reach - thickness / 2), ...level(reach + thickness / 2)]
    case 'line':
      return [point(-length / 2, 0, 0), point(length / 2, 0, 0)]
    case 'plane':
      return plane()
    case 'mesh':
      return boundsOf(values.mesh)
    default:
      return []
  }
}

/** The cone that particles leave in. */
function aim({ values: { direction, spread } }: ModuleEntry): Lines {
  if (!Array.isArray(direction) || largest(spread) >= Math.PI) return []
  const axis = new Vector3().fromArray(direction)
  if (axis.lengthSq() === 0) return []
  const turn = new Quaternion().setFromUnitVectors(point(0, 1, 0), axis.normalize())
  const [radius, height] = [0.6 * Math.sin(largest(spread)), 0.6 * Math.cos(largest(spread))]
  return [...level(radius, height), ...struts(0, 0, radius, height)].map((each) => each.applyQuaternion(turn))
}

/** In the module's own space. */
export function outlineOf(entry: ModuleEntry): Lines {
  return [...body(entry), ...aim(entry)]
}
