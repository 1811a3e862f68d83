import { vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Particle } from '../../../authoring.js'

/** Air that runs along a sheet drags it this much as air that meets it. */
const SKIN_FRICTION = 0.06

/** Eddies that the wind carries along, of about unit strength. */
function gustAt(point: Node<'vec3'>, time: Node<'float'>): Node<'vec3'> {
  const wave = (frequency: number, pace: number): Node<'vec3'> => {
    const phase = point.mul(frequency).toVar()
    return phase.yzx
      .add(phase.zxy.mul(0.7).add(time.mul(pace)).sin().mul(1.5))
      .add(phase.mul(0.8))
      .add(vec3(0, 2, 4))
      .sin()
  }
  return wave(1.3, 0.9).mul(0.7).add(wave(3.7, -2.3).mul(0.5))
}

export interface Air {
  readonly wind: Node<'vec3'>
  readonly turbulence: Node<'float'>
  readonly drag: Node<'float'>
}

/** Quadratic drag, nearly all of it along the normal. It never takes a particle past the air's speed. */
export function airAcceleration(
  { particle, time, timeStep }: { particle: Particle; time: Node<'float'>; timeStep: Node<'float'> },
  { wind, turbulence, drag }: Air,
  normal: Node<'vec3'>,
): Node<'vec3'> {
  const gust = gustAt(particle.position.sub(wind.mul(time)).toVar(), time).mul(wind.length().mul(turbulence))
  const flow = wind.add(gust).sub(particle.velocity).toVar()
  const rate = flow.length().mul(drag).min(timeStep.reciprocal().mul(0.1))
  return normal.mul(flow.dot(normal)).add(flow.mul(SKIN_FRICTION)).mul(rate)
}
