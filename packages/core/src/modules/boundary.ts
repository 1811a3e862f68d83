import { float, If, select, step, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { defineModule, GPU_INFINITY, param } from '../authoring.js'
import { nonNegative } from './limits.js'
import { wallsOfBox } from './collider/convex.js'

const MIN_SIZE = 1e-12
/** Farther out than rounding leaves a particle. */
const ESCAPED = 1e-3

type Convert = (vector: Node<'vec3'>) => Node<'vec3'>
const same: Convert = (vector) => vector

export const boundary = /* @__PURE__ */ defineModule({
  name: 'Boundary',
  description: 'A box that holds the particles.',
  placed: true,
  params: {
    size: param.vec3([4, 4, 4], { ...nonNegative(20, 'units'), description: 'The full extent of the box.' }),
    mode: param.choice('bounce', ['bounce', 'wrap', 'kill'], {
      description: 'What happens to a particle that leaves.',
    }),
    bounce: param.number(1, {
      ...nonNegative(1),
      only: { mode: ['bounce'] },
      description: 'The part of its speed into a wall that a particle keeps.',
    }),
    friction: param.number(0, {
      ...nonNegative(2),
      only: { mode: ['bounce'] },
      description: 'How much a wall slows sliding, for each unit of push against it.',
    }),
  },
  wraps: ({ mode, size }) => (mode === 'wrap' ? size : null),
  walls({ point, params, transform, timeStep }) {
    const local = transform.pointToLocal(point).toVar()
    return wallsOfBox(params).map((wall) => {
      const { distance, normal: outward } = wall(local)
      const normal = transform.normalFromLocal(outward.negate()).toVar()
      const depth = distance.mul(transform.vectorFromLocal(outward).dot(normal))
      return {
        normal,
        distance: select(params.mode.is('bounce'), depth, GPU_INFINITY).toVar(),
        velocity: transform.motionAt(point).div(timeStep),
        friction: params.friction,
      }
    })
  },
  solid: true,
  constrain({ particle, params, transform, dt, contacts }) {
    const half = params.size.mul(0.5).toVar()
    const confine = (point: Node<'vec3'>): Node<'vec3'> => point.clamp(half.negate(), half)

    const hold = (toLocal: Convert, fromLocal: Convert) => (): void => {
      const local = toLocal(particle.position.sub(transform.position)).toVar()
      const wall = confine(local).toVar()
      const beyond = local.sub(wall).toVar()

      If(beyond.dot(beyond).greaterThan(0), () => {
        const inward = transform.normalFromLocal(beyond.negate())
        const impact = particle.velocity
          .dot(inward)
          .negate()
          .mul(float(params.mode.is('wrap').not()))
        particle.collide(fromLocal(wall).add(transform.position), inward, impact)
        If(params.mode.is('bounce'), () => {
          const velocity = toLocal(particle.velocity).toVar()
          const leaving = velocity.mul(step(velocity.mul(beyond), 0).oneMinus())
          const push = leaving.mul(params.bounce.add(1)).toVar()
          local.assign(wall.sub(beyond.mul(params.bounce)))
          If(params.friction.greaterThan(0), () => {
            const sliding = velocity.sub(leaving).toVar()
            const braking = sliding
              .mul(push.length().mul(params.friction).div(sliding.length().max(MIN_SIZE)).min(1))
              .toVar()
            // It has already slid for this step. Without taking that back, it would creep under any steady force.
            local.subAssign(braking.mul(dt))
            push.addAssign(braking)
          })
          particle.velocity.subAssign(fromLocal(push))
        })
          .ElseIf(params.mode.is('wrap'), () => {
            const laps = beyond.abs().div(params.size.max(MIN_SIZE)).ceil().mul(beyond.sign())
            local.subAssign(laps.mul(params.size))
            particle.previousPosition.subAssign(fromLocal(laps.mul(params.size)))
          })
          .Else(() => particle.kill())
        particle.position.assign(fromLocal(confine(local)).add(transform.position))
        if (!contacts) return
        If(params.mode.is('bounce'), () => {
          const start = toLocal(particle.previousPosition.sub(transform.position)).toVar()
          contacts.escapedIf(start.distance(confine(start)).greaterThan(ESCAPED))
          const [point, normal] = [fromLocal(wall).add(transform.position).toVar(), inward.toVar()]
          contacts.add({ point, normal, velocity: vec3(0), stays: params.bounce.equal(0) })
        })
      })
    }
    // The four matrix products are a quarter of a simple system's arithmetic, and most boxes do not need them.
    If(transform.isUpright, hold(same, same)).Else(hold(transform.vectorToLocal, transform.vectorFromLocal))
  },
})
