// Weakly compressible SPH. Density and force share the kernel (1 − q)³, so that pressure only ever loses energy.
// Lengths in the comments are in spacings, and a particle feels others up to two away.
import { float, mix, smoothstep, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { defineModule, MIN_SQUARE, param } from '../../authoring.js'
import type { Particle } from '../../authoring.js'
import { nonNegative } from '../limits.js'
import { limitSpeed } from '../speed-limit.js'
import { BOUNDED, twinEscape } from '../neighbors/crowds.js'

/** What the kernel gives over a pool at rest. */
interface Pool {
  /** Its sum, and how much that grows for each unit of compression. */
  readonly rest: number
  readonly response: number
  /** Its sum times distance squared, over twice the dimensions. It turns a viscosity into a rate. */
  readonly spread: number
  /** A wall half a spacing away stands in for this much of the sum, and its part falls by this power of the gap. */
  readonly wall: { readonly share: number; readonly power: number }
}

const POOLS: Record<2 | 3, Pool> = {
  2: { rest: 0.595, response: 1.09, spread: 0.175, wall: { share: 0.175, power: 7 } },
  3: { rest: 1.06, response: 1.6, spread: 0.235, wall: { share: 0.235, power: 7 } },
}
/** The Courant number: how many spacings sound travels in a substep. */
const COURANT = 1
/** Stiffness is limited to this over the sum of a particle's squared gradients, which is 0.41 at rest, and 0.52 in a plane. */
const CROWD_LIMIT = 0.55
/** Pressure uses the density predicted this many substeps ahead, which damps sound waves. */
const FORESIGHT = 0.25
/** No particle pushes harder than at this compression. */
const MAX_COMPRESSION = 0.5
/**
 * Newborn particles overlap, and would burst apart. So for `seconds` their pressure has a lower cap and, from the
 * compression `yieldsFrom`, drops as they expand. In older particles that would make a deep pool unstable.
 */
const YOUNG = { seconds: 0.6, mostCompression: 0.12, yieldsFrom: 0.04, yielding: 80 }
/** The mean compression that automatic substeps aim for, under Earth's gravity. */
const AIM = { compression: 0.018, gravity: 9.81 }
/** In spacings per substep squared. More would be too much for the pressure to bear. */
const MAX_COHESION = 0.006
const MIN_RADIUS = 1e-4

const youthOf = ({ age }: Particle): Node<'float'> => age.div(YOUNG.seconds).oneMinus().mul(2).clamp()
const mostCompressionOf = (particle: Particle): Node<'float'> =>
  mix(MAX_COMPRESSION, YOUNG.mostCompression, youthOf(particle))

/** A wall's part of the sum, and how fast that falls with each spacing. */
function wallWeight(gap: Node<'float'>, { wall }: Pool): { weight: Node<'float'>; slope: Node<'float'> } {
  const closeness = gap.clamp(0.25, 2).sub(2).div(-1.5).toVar()
  const lower = closeness
    .pow(wall.power - 1)
    .mul(wall.share)
    .toVar()
  return { weight: lower.mul(closeness), slope: lower.mul(wall.power / 1.5) }
}

/** For a neighbor: its inverse distance, the part of the smoothing radius that is left beyond it, and that squared. */
function kernelTerms(
  offset: Node<'vec3'>,
  perSpacing: Node<'float'>,
): Record<'inverse' | 'left' | 'squared', Node<'float'>> {
  const inverse = offset.dot(offset).max(MIN_SQUARE).inverseSqrt().toVar()
  const left = offset.dot(offset).mul(inverse).mul(perSpacing).mul(-0.5).add(1).toVar()
  const squared = left.mul(left).toVar()
  return { inverse, left, squared }
}

export const liquid = /* @__PURE__ */ defineModule({
  name: 'Liquid',
  description: 'Makes particles a liquid that pours, splashes and comes to rest.',
  params: {
    radius: param.number(0.02, {
      atLeast: MIN_RADIUS,
      random: false,
      min: 0.005,
      max: 0.1,
      unit: 'units',
      description: 'Of a particle. Each fills a cube of twice this, or a square.',
    }),
    viscosity: param.number(0.01, {
      ...nonNegative(0.3, 'units²/s'),
      random: false,
      description: 'More is thicker, and clings to walls.',
    }),
    cohesion: param.number(2, {
      ...nonNegative(40, 'units/s²'),
      random: false,
      description: 'How hard it pulls itself into drops.',
    }),
    depth: param.number(1, {
      above: 0,
      random: false,
      min: 0.1,
      max: 4,
      unit: 'units',
      description: 'How deep a pool it can carry with about 2% compression. It sets the substeps.',
    }),
    substeps: param.number(null, {
      integer: true,
      atLeast: 1,
      atMost: 64,
      min: 1,
      max: 32,
      step: 1,
      description: 'More make it stiffer, and cost as many steps. By default they follow from depth.',
    }),
  },
  /** `density` is 1 at rest. */
  attributes: { density: 'float', pressure: 'float' },
  particleRadius: ({ radius }) => radius,
  substeps({ substeps, radius, depth }, { timeStep }) {
    const sound = Math.sqrt((AIM.gravity * depth) / (2 * AIM.compression))
    return substeps ?? Math.min(64, (timeStep * sound) / (COURANT * 2 * radius))
  },

  prepare({ particle, params, timeStep, neighbors, walls, dimensions }) {
    const pool = POOLS[dimensions]
    const perSpacing = params.radius.mul(2).reciprocal().toVar()
    const [sum, closing, squares] = [float(0).toVar(), float(0).toVar(), float(0).toVar()]
    const gradient = vec3(0).toVar()
    neighbors(
      ({ radius }) => 4 * radius,
      ({ other, offset }) => {
        const { inverse, left, squared } = kernelTerms(offset, perSpacing)
        const slope = offset.mul(inverse.mul(squared)).toVar()
        sum.addAssign(squared.mul(left))
        squares.addAssign(squared.mul(squared))
        gradient.addAssign(slope)
        closing.addAssign(slope.dot(particle.velocity.sub(other.velocity)))
      },
      BOUNDED,
    )
    // The kernel's derivative has a factor of 1.5, which the loop leaves out.
    gradient.mulAssign(1.5)
    closing.mulAssign(1.5)
    walls(({ distance, normal, velocity }) => {
      const { weight, slope } = wallWeight(distance.mul(perSpacing), pool)
      sum.addAssign(weight)
      gradient.subAssign(normal.mul(slope))
      closing.subAssign(normal.dot(particle.velocity.sub(velocity)).mul(slope))
    })

    const compression = sum.sub(pool.rest).div(pool.response).toVar()
    const ahead = closing
      .mul(perSpacing)
      .mul(timeStep)
      .mul(FORESIGHT / pool.response)
    const yielding = smoothstep(YOUNG.yieldsFrom, YOUNG.mostCompression, compression)
      .mul(youthOf(particle))
      .mul(ahead.min(0))
      .mul(YOUNG.yielding)
    const crowding = squares
      .mul(1.5 ** 2)
      .add(gradient.dot(gradient))
      .div(pool.response ** 2)
    const stiffness = float(CROWD_LIMIT)
      .div(crowding.max(CROWD_LIMIT / COURANT ** 2))
      .div(perSpacing.mul(timeStep).pow2())
    particle.density.assign(compression.add(1))
    particle.pressure.assign(
      compression.min(mostCompressionOf(particle)).add(ahead).add(yielding).max(0).mul(stiffness),
    )
  },

  force({ particle, params, timeStep, neighbors, walls, random, dimensions, dt }) {
    const pool = POOLS[dimensions]
    const perSpacing = params.radius.mul(2).reciprocal().toVar()
    const [push, pull, drag] = [vec3(0).toVar(), vec3(0).toVar(), vec3(0).toVar()]
    const nearest = float(1).toVar()
    neighbors(
      ({ radius }) => 4 * radius,
      ({ other, offset }) => {
        const { inverse, left, squared } = kernelTerms(offset, perSpacing)
        const direction = offset.mul(inverse).toVar()
        push.subAssign(direction.mul(squared.mul(particle.pressure.add(other.pressure))))
        // Cohesion has no repulsive core, which would freeze the particles into a lattice.
        pull.addAssign(direction.mul(left.sub(squared)))
        drag.addAssign(other.velocity.sub(particle.velocity).mul(squared.mul(left)))
        nearest.assign(nearest.min(offset.dot(offset)))
      },
      BOUNDED,
    )
    push.mulAssign(1.5)

    // Overcrowding adds viscosity, so that a clump expands slowly, and jitter, so that coincident particles separate.
    const excess = particle.density.sub(mostCompressionOf(particle).add(1)).mul(4).clamp().toVar()
    const most = timeStep.mul(particle.density.max(1).mul(pool.response)).reciprocal().toVar()
    const rate = params.viscosity.mul(perSpacing.pow2()).div(pool.spread).max(most.mul(excess)).min(most).toVar()
    walls(({ distance, normal, velocity, react }) => {
      const { weight, slope } = wallWeight(distance.mul(perSpacing), pool)
      const wallPush = normal.mul(slope.mul(particle.pressure)).toVar()
      const wallDrag = velocity.sub(particle.velocity).mul(weight.mul(2)).toVar()
      push.addAssign(wallPush)
      drag.addAssign(wallDrag)
      react?.(wallPush.mul(perSpacing).div(pool.response).add(wallDrag.mul(rate)).mul(dt))
    })
    const shake = vec3(random(), random(), random())
      .sub(0.5)
      .mul(excess)
      .add(twinEscape(particle.id, nearest))
      .div(perSpacing.mul(timeStep.pow2()).mul(200))
    particle.acceleration.addAssign(push.mul(perSpacing).div(pool.response).add(drag.mul(rate)).add(shake))
    // Pressure has a limit, and cohesion would crush a crowd that has reached it.
    const cohesion = params.cohesion.min(float(MAX_COHESION).div(perSpacing.mul(timeStep.pow2())))
    const room = smoothstep(1.06, 1 + YOUNG.mostCompression, particle.density).oneMinus()
    particle.acceleration.addAssign(pull.mul(cohesion.mul(2)).mul(room))
  },

  // CFL condition: above the speed of sound, particles would tunnel through each other.
  velocity: ({ particle, params, timeStep }) =>
    limitSpeed(particle.velocity, float(0), params.radius.mul(2).div(timeStep)),
})
