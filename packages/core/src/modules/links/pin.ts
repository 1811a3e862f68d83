import { If, vec4 } from 'three/tsl'
import { defineModule, followParam, idsParam, param } from '../../authoring.js'
import { nonNegative } from '../limits.js'
import { ageInForce, ageInVelocity, HELD, holdAt } from './held.js'

export const followProp = /* @__PURE__ */ followParam({
  description: "An object or a bone, or a ref to one. The module's place is then relative to it.",
})

export const pin = /* @__PURE__ */ defineModule({
  name: 'Pin',
  description: 'Holds particles where they started, and takes them along as it moves.',
  placed: true,
  params: {
    ids: /* @__PURE__ */ idsParam({ description: 'One that is added later is held where it is then.' }),
    radius: param.number(0, {
      ...nonNegative(1, 'units'),
      random: false,
      description: 'It also holds the particles that start this near to it.',
    }),
    follow: followProp,
  },
  /** The place in the pin's space, and which pin has it. */
  attributes: { ...HELD, pinnedAt: 'vec4' },
  // Below 0 for a particle's first step.
  spawn: ({ particle }) => void particle.held.assign(-1),
  force: ({ particle }) => ageInForce(particle),
  velocity: ageInVelocity,
  constrain(context) {
    const { particle, params, transform } = context
    const [{ held, pinnedAt }, { has, key }] = [particle, params.ids]
    const start = transform.pointToLocal(transform.carry(particle.previousPosition)).toVar()
    const isOwn = held
      .greaterThan(0)
      .and(pinnedAt.w.equal(key.add(1)))
      .toVar()
    const isNear = isOwn.or(held.lessThan(0).and(start.length().lessThan(params.radius)))
    If(has(particle.id).or(isNear.and(params.radius.greaterThan(0))), () => {
      If(isOwn.not(), () => void pinnedAt.assign(vec4(start, key.add(1))))
      holdAt(context, pinnedAt.xyz)
    })
  },
})
