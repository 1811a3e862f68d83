import { bool, Break, float, If, select, uint, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { For, nearestOnSolid, safeNormalize, trianglesAlong } from '../../authoring.js'
import type { MeshTouching } from './contact.js'
import { cornersFrom, crossTriangle, NO_HIT } from './triangle.js'

/** Each ray goes through one surface, or repeats one that was in doubt. */
const MAX_RAYS = 5
/** Near a surface, the distance field may miss that a particle is on the wrong side. So each is tested once in this many steps. */
const PERIOD = 32

/**
 * Moves a particle that starts on the wrong side of a closed mesh across, with its whole path. The distance field only
 * says when to look, and which way. The surfaces that a ray crosses decide.
 */
export function moveToRightSide(
  touching: MeshTouching,
  point: Node<'vec3'>,
  skin: Node<'float'>,
  reach: Node<'vec3'>,
): void {
  const { particle, params, transform, time, timeStep } = touching
  const { mesh, inside } = params
  If(mesh.hasInside, () => {
    const side = float(inside).mul(-2).add(1).toVar()
    const nearest = nearestOnSolid(mesh, transform.pointToLocal(point).toVar())
    const cells = nearest.distance.mul(side).div(mesh.spacing).toVar()
    // Near stairs some node's plane is always in front of a particle, and one thread's ray holds up its whole warp.
    const isSeen = select(inside, nearest.range.x.negate(), nearest.range.y).lessThan(mesh.spacing.mul(-0.02))
    // Neighbors in memory take their turn together.
    const turn = uint(time.div(timeStep).round().mod(PERIOD))
      .add(particle.id.shiftRight(uint(6)))
      .mod(uint(PERIOD))
    const isDue = turn.equal(uint(0)).or(particle.age.lessThan(timeStep.mul(2.5)))
    If(isSeen.or(isDue.and(cells.lessThan(2))), () => {
      const [from, doubts] = [point.toVar(), float(0).toVar()]
      const way = nearest.normal.mul(side).toVar()
      For(0, MAX_RAYS, () => {
        // Models have edges along round directions.
        const tilt = vec3(0.53, 0.31, 0.79).mul(float(12).pow(doubts).mul(0.002).min(0.7))
        const local = transform.pointToLocal(point).toVar()
        const ray = safeNormalize(way.add(tilt).toVar()).mul(local.length().add(mesh.radius).mul(1.01)).toVar()
        const path = transform.vectorFromLocal(ray).toVar()
        // The first crossing, the winding number, and whether it is in doubt.
        const sum = vec3(NO_HIT, 0, 0).toVar()
        const rounding = skin.mul(0.2).toVar()
        const segment = { start: local, path: ray, reach: reach.mul(skin), limit: float(1) }
        trianglesAlong(mesh, segment, ({ corners, isClosed }) => {
          If(isClosed, () => {
            const [a, b, c] = cornersFrom(transform, point, corners)
            const crossing = crossTriangle(a, b, c, path, rounding).toVar()
            sum.assign(vec3(sum.x.min(crossing.x), sum.yz.add(crossing.yz)))
          })
        })
        If(sum.z.greaterThan(0), () => void doubts.addAssign(1))
          .ElseIf(float(sum.y.notEqual(0)).equal(float(inside)), () => void Break())
          .ElseIf(sum.x.lessThan(NO_HIT), () => void point.addAssign(path.mul(sum.x).add(path.normalize().mul(skin))))
          .Else(() => {
            // It is outside, and the ray has missed. From nearer, the field's aim is better.
            point.addAssign(transform.vectorFromLocal(way.mul(nearest.distance.abs().add(mesh.spacing.mul(0.1)))))
            Break()
          })
      })
      const moved = point.sub(from).toVar()
      If(moved.length().greaterThan(0), () => {
        particle.position.addAssign(moved)
        touching.contacts?.escapedIf(bool(true))
        // The other colliders see its path from here.
        particle.previousPosition.addAssign(moved)
        If(params.kill, () => particle.kill())
      })
    })
  })
}
