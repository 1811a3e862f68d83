import { If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { defineModule, MIN_SQUARE, param } from '../authoring.js'
import { nonNegative } from './limits.js'

export function limitSpeed(velocity: Node<'vec3'>, min: Node<'float'>, max: Node<'float'>): void {
  const speed = velocity.dot(velocity).max(MIN_SQUARE).sqrt().toVar()
  const allowed = speed.max(min).min(max).toVar()
  If(allowed.notEqual(speed), () => void velocity.mulAssign(allowed.div(speed)))
}

export const speedLimit = /* @__PURE__ */ defineModule({
  name: 'SpeedLimit',
  description: 'Keeps speeds between two limits. A particle at rest has no direction, and stays at rest.',
  params: {
    min: param.number(0, { ...nonNegative(10, 'units/s'), description: 'Slower particles are sped up.' }),
    max: param.number(Infinity, {
      ...nonNegative(20, 'units/s'),
      infinite: true,
      description: 'Faster particles are slowed. It wins over min.',
    }),
  },
  velocity: ({ particle, params }) => limitSpeed(particle.velocity, params.min, params.max),
})
