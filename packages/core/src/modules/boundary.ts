import { If, step } from 'three/tsl'
import { defineModule } from '../module/definition.js'
import { param } from '../params/index.js'

const LEAST_SIZE = 1e-12

export const boundary = /* @__PURE__ */ defineModule({
  name: 'Boundary',
  description: 'A box that holds the particles.',
  placed: true,
  params: {
    size: param.vec3([4, 4, 4], {
      atLeast: 0,
      min: 0,
      max: 20,
      unit: 'units',
      description: 'The full extent of the box.',
    }),
    mode: param.choice('bounce', ['bounce', 'wrap', 'kill'], {
      description: 'What happens to a particle that leaves.',
    }),
    bounce: param.number(1, {
      atLeast: 0,
      min: 0,
      max: 1,
      description: 'The part of its speed into a wall that a particle keeps.',
    }),
  },
  constrain({ particle, params, transform }) {
    const half = params.size.mul(0.5).toVar()
    const local = transform.pointToLocal(particle.position).toVar()
    const beyond = local.abs().sub(half).toVar()

    If(beyond.x.max(beyond.y).max(beyond.z).greaterThan(0), () => {
      const crossed = step(beyond, 0).oneMinus().toVar()
      If(params.mode.is('bounce'), () => {
        const outward = local.sign().mul(crossed).toVar()
        const rebound = params.bounce.add(1).toVar()
        const inside = local.sub(outward.mul(beyond).mul(rebound)).clamp(half.negate(), half)
        const leaving = transform.vectorToLocal(particle.velocity).mul(outward).max(0)
        particle.position.assign(transform.pointFromLocal(inside))
        particle.velocity.subAssign(transform.vectorFromLocal(leaving.mul(outward).mul(rebound)))
      })
        .ElseIf(params.mode.is('wrap'), () => {
          const laps = local.add(half).div(params.size.max(LEAST_SIZE)).floor().mul(crossed)
          particle.position.assign(
            transform.pointFromLocal(local.sub(laps.mul(params.size)).clamp(half.negate(), half)),
          )
        })
        .Else(() => particle.kill())
    })
  },
})
