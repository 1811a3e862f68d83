import { float, If, select, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { defineModule, linksParam, type OtherParticle, param, peakValenceOf, perLinkParam } from '../../authoring.js'
import { nonNegative } from '../limits.js'
import { ageInForce, ageInVelocity, HELD, isHeld } from './held.js'
import {
  isPresent,
  MAX_STIFFNESS,
  RIGID_DAMPING,
  shareOfLimit,
  spanBetween,
  substepsAt,
  substepsParam,
} from './spring-law.js'

/** The default substeps hold the stiffness along a chain of masses down to 0.01, and on any hub of mass 1. */
const LEAST_LOAD = 400

const ATTRIBUTES = { ...HELD, linkOrigin: 'vec4' } as const

/** Where a particle was as its first step began. */
const originOf = ({ linkOrigin, position }: OtherParticle<typeof ATTRIBUTES>): Node<'vec3'> =>
  select(linkOrigin.w.greaterThan(0), linkOrigin.xyz, position).toVar()

export const springs = /* @__PURE__ */ defineModule({
  name: 'Springs',
  description: 'Ties pairs of particles together.',
  params: {
    links: /* @__PURE__ */ linksParam({ description: 'Flat pairs of ids, as in [0, 1, 1, 2].' }),
    restLength: /* @__PURE__ */ perLinkParam({
      unit: 'units',
      description: 'One for all, or a list. By default how far apart the two particles started.',
    }),
    stiffness: param.number(100, {
      ...nonNegative(2000),
      infinite: true,
      random: false,
      description: 'The force for each unit of stretch. Infinity is rigid.',
    }),
    damping: param.number(0, {
      ...nonNegative(20),
      random: false,
      description: 'The force for each unit of speed at which a link grows.',
    }),
    substeps: substepsParam,
  },
  attributes: ATTRIBUTES,
  substeps({ substeps, stiffness, links }, { timeStep }) {
    const load = Math.max(LEAST_LOAD, peakValenceOf(links))
    return substepsAt(substeps, Math.sqrt((stiffness * load) / MAX_STIFFNESS), timeStep)
  },
  force(context) {
    const { particle, params, particleAt, timeStep } = context
    const [{ links, restLength }, share] = [params, shareOfLimit(context)]
    if (!links) return
    const origin = restLength ? null : originOf(particle)
    const mobilityOf = (mass: Node<'float'>): Node<'float'> => mass.max(1e-16).reciprocal()
    const [mobility, pull] = [mobilityOf(particle.mass).toVar(), vec3(0).toVar()]
    const load = links.valenceOf(particle.id).mul(mobility).toVar()
    If(isHeld(particle).not(), () =>
      links.forEach(particle.id, ({ id, valence, index }) => {
        const other = particleAt(id)
        const { length, direction, rate } = spanBetween(particle, other)
        // The damping that would stop the link in one substep.
        const limit = timeStep
          .mul(load.add(valence.mul(mobilityOf(other.mass)).mul(float(isHeld(other).not()))))
          .reciprocal()
          .mul(share)
          .toVar()
        const firmness = params.stiffness.mul(timeStep).div(limit).min(MAX_STIFFNESS).toVar()
        // Near the limit a link gets the damping that keeps it from ringing, and has room for no more.
        const least = firmness
          .sub(1)
          .max(0)
          .mul(RIGID_DAMPING / (MAX_STIFFNESS - 1))
        const damping = params.damping.div(limit).clamp(least, least.oneMinus())
        const stretch = length.sub(restLength?.(index) ?? originOf(other).distance(origin!))
        const force = stretch.mul(firmness).div(timeStep).add(rate.mul(damping)).mul(limit)
        pull.addAssign(select(isPresent(other), direction.mul(force), vec3(0)))
      }),
    )
    particle.acceleration.addAssign(pull.mul(mobility))
    if (origin) particle.linkOrigin.assign(vec4(origin, 1))
    ageInForce(particle)
  },
  velocity: ageInVelocity,
})
