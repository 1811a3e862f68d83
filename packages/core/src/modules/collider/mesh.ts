// The chunk behind a collider whose shape is a mesh.
import { bool, Break, float, If, step, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import {
  ContactPlanes,
  For,
  GPU_INFINITY,
  type Nearest,
  nearestOnSolid,
  safeNormalize,
  trianglesAlong,
} from '../../authoring.js'
import { meetPlane, type MeshParams, type MeshTouching } from './contact.js'
import { cornersFrom, NO_HIT, sweepTriangle } from './triangle.js'
import { moveToRightSide } from './wrong-side.js'

/** Particles rest this far from a triangle: more than the rounding of its corners and of their own position. */
const SKIN = { least: 1e-5, relative: 1.5e-6 }
/** The cosine of the sharpest edge that counts as smooth. */
const SMOOTH = 0.9
/** In cells, on each side. Half would do if the distance field were exact. */
const THICKENING = 0.6
/** The pieces that one step's path may have. A particle that needs more stops where it has got to. */
const MAX_SEGMENTS = 8
/** Sliding round a finely cut curve would use them up, so from this one on a path cuts ever more of the corner. */
const FIRST_LIFTED = 3

/** The nearest wall by the distance field, in the collider's space. */
export function meshWall(
  { mesh, margin, inside }: MeshParams,
  point: Node<'vec3'>,
  scale: Node<'vec3'>,
  minThickness?: Node<'float'>,
): Nearest {
  const side = float(inside.and(mesh.hasInside)).mul(-2).add(1).toVar()
  const nearest = nearestOnSolid(mesh, point)
  const normal = nearest.normal.mul(side).toVar()
  const perUnit = normal.div(scale).length().toVar()
  const distance = nearest.distance.mul(side).sub(margin.mul(perUnit)).toVar()
  if (!minThickness) return { distance, normal }
  const cell = minThickness.mul(perUnit).toVar()
  // Only a wall that has open space a cell behind it is made thicker.
  If(distance.greaterThanEqual(0).and(distance.lessThan(cell.mul(THICKENING))), () => {
    const behind = nearestOnSolid(mesh, point.sub(normal.mul(cell)).toVar()).distance.mul(side)
    If(behind.greaterThan(0), () => void distance.subAssign(cell.mul(THICKENING)))
  })
  return { distance, normal }
}

/** Follows the particle's path from `start`, bouncing off and sliding along the triangles that it meets. */
export function collideWithMesh(context: MeshTouching, start: Node<'vec3'>): void {
  const { particle, params, transform } = context
  const { mesh, margin } = params
  const isSound = start.length().add(particle.position.length()).lessThan(GPU_INFINITY)
  If(mesh.spacing.greaterThan(0).and(isSound), () => {
    const { contacts = new ContactPlanes(particle) } = context
    const touching = Object.assign(Object.create(context) as MeshTouching, { contacts })
    const axes = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)]
    const extent = axes
      .map((axis) => transform.vectorFromLocal(axis).length())
      .reduce((a, b) => a.max(b))
      .mul(mesh.radius)
    const skin = extent.add(start.length()).mul(SKIN.relative).add(SKIN.least).toVar()
    // How far a ball of radius 1 reaches along each of the collider's axes.
    const reach = axes
      .map((axis) => transform.vectorToLocal(axis).pow2())
      .reduce((a, b) => a.add(b))
      .sqrt()
      .toVar()
    const point = start.toVar()
    moveToRightSide(touching, point, skin, reach)

    const isDone = bool(false).toVar()
    For(0, MAX_SEGMENTS, (segment) => {
      const path = particle.position.sub(point).toVar()
      const [hit, limit] = [vec4(0, 0, 0, NO_HIT).toVar(), float(1).toVar()]
      // What has just been put on a surface must not meet it again by rounding.
      const slack = skin.mul(float(segment).min(1)).mul(0.5).toVar()
      const local = { start: transform.pointToLocal(point).toVar(), path: transform.vectorToLocal(path).toVar() }
      trianglesAlong(mesh, { ...local, reach: reach.mul(skin.mul(2).add(margin)), limit }, ({ corners }) => {
        const [a, b, c] = cornersFrom(transform, point, corners)
        const found = sweepTriangle(a, b, c, path, margin, skin, slack).toVar()
        If(found.w.lessThan(NO_HIT), () => {
          // An edge or a vertex of a smooth surface, met head-on, has the mean of the normals around it.
          const isTied = found.w
            .sub(hit.w)
            .abs()
            .mul(path.length())
            .lessThan(skin.mul(0.25))
            .and(found.w.min(hit.w).greaterThan(0))
          If(isTied.and(safeNormalize(hit.xyz).dot(found.xyz).greaterThan(SMOOTH)), () => {
            hit.assign(vec4(hit.xyz.add(found.xyz), hit.w.min(found.w)))
          }).ElseIf(found.w.lessThan(hit.w), () => void hit.assign(found))
          limit.assign(hit.w.clamp())
        })
      })
      isDone.assign(hit.w.equal(NO_HIT))
      If(isDone, () => void Break())

      const [from, normal] = [point.toVar(), hit.xyz.normalize().toVar()]
      point.addAssign(path.mul(limit))
      meetPlane(touching, from, point.sub(normal.mul(hit.w.min(0))).toVar(), normal, skin)
      isDone.assign(params.kill)
      If(isDone, () => void Break())
      const lift = float(segment).sub(FIRST_LIFTED).toVar()
      const slope = float(3).pow(lift).mul(0.01).mul(step(0, lift))
      particle.position.addAssign(normal.mul(particle.position.distance(point).mul(slope)))
    })
    If(isDone.not(), () => void particle.position.assign(point))
  })
}
