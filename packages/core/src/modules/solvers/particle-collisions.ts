import { float, If, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { defineModule, flatten, MIN_SQUARE, param, safeNormalize } from '../../authoring.js'
import { countWithin, FRACTION, nonNegative } from '../limits.js'
import { BOUNDED, jitterOf } from '../neighbors/crowds.js'

/** The angle that a contact's spring swings through in one substep. Stiffer would be unstable in a dense pile. */
const STIFFNESS = 0.6
/** The most that one contact slows sliding in a substep, as a part of its speed. */
const VISCOSITY = 0.5
/** Beyond so many contacts, a grain's springs and its dampers share their strength, or together they would overshoot. */
const FULL_SPRINGS = 12
const FULL_DAMPERS = 2
/** A dashpot that cannot pull, and misses part of its first substep, takes this much more to give the same bounce. */
const EXTRA_DAMPING = 1.2
/** More would throw grains apart within one substep. */
const MAX_DAMPING = 1.4
const ROUGHNESS = 5e-4
const MIN_MASS = 1e-12
const MIN_LOAD = 1e-12

/** How evenly pushes surround a grain, from 0 to 1, by the determinant of a symmetric matrix whose trace is 1. */
function isotropyOf(diagonal: Node<'vec3'>, rest: Node<'vec3'>, dimensions: number): Node<'float'> {
  const product = ({ x, y, z }: Node<'vec3'>): Node<'float'> => x.mul(y).mul(z)
  const determinant =
    dimensions === 2
      ? diagonal.x.mul(diagonal.y).sub(rest.z.pow2())
      : product(diagonal)
          .add(product(rest).mul(2))
          .sub(diagonal.dot(rest.mul(rest)))
  return determinant
    .max(0)
    .pow(1 / dimensions)
    .mul(dimensions)
}

/**
 * A fixed nudge of a grain's center, of up to `ROUGHNESS` radii. Without it, grains that a wall has put in one plane
 * would stand on each other forever, and grains at one point would have no way to part.
 */
function bumpOf(id: Node<'uint'>, dimensions: number): Node<'vec3'> {
  return (dimensions === 2 ? flatten(jitterOf(id)) : jitterOf(id)).mul(ROUGHNESS / 1024)
}

export const particleCollisions = /* @__PURE__ */ defineModule({
  name: 'ParticleCollisions',
  description: 'Makes particles solid grains that pile up and come to rest.',
  params: {
    radius: param.number(0.015, {
      ...nonNegative(0.2, 'units'),
      random: false,
      description: "Of a grain. A particle's size scales it down, but not up.",
    }),
    friction: param.number(0.5, { ...nonNegative(1), description: 'More makes steeper piles.' }),
    bounce: param.number(0.1, {
      ...FRACTION,
      description: 'About the part of their speed toward each other that two grains keep.',
    }),
    substeps: param.number(8, {
      ...countWithin(1, 64),
      min: 1,
      max: 32,
      description: 'More make grains harder, and cost as many steps.',
    }),
  },
  /** The velocity that friction drags the grain toward, and how hard its contacts wedge it. */
  attributes: { grip: 'vec4' },
  particleRadius: ({ radius }) => radius,
  substeps: ({ substeps }) => substeps,

  force({ particle, params, timeStep, neighbors, dimensions }) {
    // Each contact is a spring and a dashpot on the pair's reduced mass.
    const frequency = float(STIFFNESS).div(timeStep).toVar()
    const decay = params.bounce.max(1e-3).log().toVar()
    const damping = decay
      .div(
        decay
          .mul(decay)
          .add(Math.PI ** 2)
          .sqrt(),
      )
      .mul(-2 * EXTRA_DAMPING)
      .min(MAX_DAMPING)
      .toVar()
    const [springs, dampers, drift] = [vec3(0).toVar(), vec3(0).toVar(), vec3(0).toVar()]
    // The sum of each spring's force times its normal squared, a symmetric matrix: its diagonal, and the rest.
    const [straight, skew] = [vec3(0).toVar(), vec3(0).toVar()]
    const contacts = float(0).toVar()
    const bump = bumpOf(particle.id, dimensions).toVar()

    neighbors(
      ({ radius }) => 2 * radius,
      ({ other, offset, distance }) => {
        const overlap = particle.size.min(1).add(other.size.min(1)).mul(params.radius).sub(distance).toVar()
        If(overlap.greaterThan(0), () => {
          const normal = safeNormalize(
            bumpOf(other.id, dimensions).sub(bump).mul(params.radius).add(offset).toVar(),
          ).toVar()
          const relative = other.velocity.sub(particle.velocity).toVar()
          const parting = relative.dot(normal).toVar()
          const sliding = relative.sub(normal.mul(parting)).toVar()
          const share = other.mass.div(particle.mass.add(other.mass).max(MIN_MASS)).toVar()
          const rate = frequency.mul(share).toVar()

          const spring = overlap.mul(frequency).mul(rate).toVar()
          const pressure = spring.sub(parting.mul(damping).mul(rate)).max(0).toVar()
          const rubbing = pressure.mul(params.friction).div(sliding.length().max(MIN_SQUARE)).min(rate.mul(VISCOSITY))
          springs.subAssign(normal.mul(spring))
          dampers.addAssign(normal.mul(spring.sub(pressure)).add(sliding.mul(rubbing)))
          drift.addAssign(relative.mul(share).mul(spring))
          straight.addAssign(normal.mul(normal).mul(spring))
          skew.addAssign(normal.yzx.mul(normal.zxy).mul(spring))
          contacts.addAssign(1)
        })
      },
      BOUNDED,
    )

    const sharing = (full: number): Node<'float'> => float(full).div(contacts.max(full))
    particle.acceleration.addAssign(springs.mul(sharing(FULL_SPRINGS)).add(dampers.mul(sharing(FULL_DAMPERS))))
    // A grain is only wedged by pushes that oppose each other, and that do not all lie in one plane.
    const load = straight.dot(vec3(1)).max(MIN_LOAD).toVar()
    const spread = isotropyOf(straight.div(load).toVar(), skew.div(load).toVar(), dimensions)
    const wedging = load.sub(springs.length()).clamp(0, load.mul(spread)).mul(sharing(FULL_SPRINGS))
    particle.grip.assign(vec4(particle.velocity.add(drift.div(load)), wedging))
  },

  // Static friction comes after all forces, so that it can cancel them exactly. That is what lets a pile stop, and not creep.
  velocity({ particle, params, dt }) {
    const slip = particle.grip.xyz.sub(particle.velocity).toVar()
    const hold = particle.grip.w.mul(params.friction).mul(dt)
    particle.velocity.addAssign(slip.mul(hold.div(slip.length().max(MIN_SQUARE)).min(1)))
  },
})
