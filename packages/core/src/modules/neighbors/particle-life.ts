import { float, If, uint, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { defineModule, isFinite32, isList, MIN_SQUARE, param, UNPAINTED, ValidationError } from '../../authoring.js'
import type { ArrayNode, Param } from '../../authoring.js'
import { nonNegative } from '../limits.js'
import { BOUNDED, twinEscape } from './crowds.js'

type Matrix = ArrayLike<number> | readonly ArrayLike<number>[]

/** Each kind keeps together, chases the next and shuns the rest, which makes creatures that crawl. */
const CHASE = [1, 0.45, -0.25, -0.35, -0.25, -0.05]

function squareMatrix(): Param<Matrix, Float32Array, ArrayNode> {
  const { length } = CHASE
  const rows = CHASE.flatMap((_, row) => CHASE.map((_each, column) => CHASE[(column - row + length) % length]!))
  const description =
    'How much each kind (row) is drawn to each other (column), from −1 to 1. Its side is the number of kinds.'
  return {
    ...param.array(rows, { description }),
    input: undefined,
    parse(input) {
      const items = isList(input) ? Array.from(input) : []
      const hasRows = items.every((row) => isList(row) && row.length === items.length)
      const flat = hasRows ? items.flatMap((row) => Array.from(row as ArrayLike<unknown>)) : items
      if (flat.length > 0 && Number.isInteger(Math.sqrt(flat.length)) && flat.every(isFinite32))
        return Float32Array.from(flat)
      throw new ValidationError('a square matrix of finite numbers, in rows or flat')
    },
  }
}

const kindsIn = (matrix: ArrayNode): Node<'uint'> => uint(float(matrix.length).sqrt().add(0.5)).toVar()

export const particleLife = /* @__PURE__ */ defineModule({
  name: 'ParticleLife',
  description: 'Kinds of particle that chase and flee each other.',
  params: {
    attraction: /* @__PURE__ */ squareMatrix(),
    radius: param.number(0.12, { ...nonNegative(0.5, 'units'), description: 'No force beyond this distance.' }),
    strength: param.number(0.4, {
      min: 0,
      max: 4,
      unit: 'units/s²',
      description: 'The greatest pull or push of one neighbor.',
    }),
    core: param.number(0.35, {
      above: 0,
      atMost: 0.99,
      min: 0.05,
      max: 0.95,
      description: 'The part of the radius within which all kinds repel.',
    }),
    crowding: param.number(4, {
      above: 0,
      infinite: true,
      min: 0.5,
      max: 20,
      description:
        'With this many neighbors touching it, a particle feels half of its attractions. That keeps clumps from collapsing.',
    }),
    drag: param.number(12, { ...nonNegative(40, '1/s'), description: 'The forces add energy, and this takes it out.' }),
    tint: param.boolean(true, { description: 'Gives each kind a hue, where particles have no color of their own.' }),
  },
  attributes: { kind: 'uint' },
  spawn({ particle, params, random }) {
    particle.kind.assign(uint(random().mul(float(kindsIn(params.attraction)))))
  },
  force({ particle, params, neighbors }) {
    const kinds = kindsIn(params.attraction)
    const last = float(kinds).sub(1).toVar()
    const row = float(particle.kind).min(last).mul(float(kinds)).toVar()
    const core = params.core.toVar()
    const perRadius = params.radius.max(MIN_SQUARE).reciprocal().toVar()
    const [pull, push] = [vec3(0).toVar(), vec3(0).toVar()]
    const [touching, nearest] = [float(0).toVar(), float(1).toVar()]

    neighbors(
      params.radius,
      ({ other, offset, distance }) => {
        const apart = distance.mul(perRadius).toVar()
        const repulsion = apart.div(core).oneMinus().max(0).toVar()
        // A tent, from the edge of the core to the radius.
        const tent = apart.mul(2).sub(core.add(1)).abs().div(core.oneMinus()).oneMinus().max(0)
        const attraction = params.attraction.element(row.add(float(other.kind).min(last)))
        const direction = offset.div(distance.max(MIN_SQUARE)).toVar()
        pull.addAssign(direction.mul(attraction.mul(tent)))
        push.addAssign(direction.mul(repulsion))
        touching.addAssign(repulsion)
        nearest.assign(nearest.min(distance))
      },
      BOUNDED,
    )
    push.addAssign(twinEscape(particle.id, nearest.pow2()))
    const crowded = touching.div(params.crowding).pow2().add(1)
    particle.acceleration.addAssign(pull.div(crowded).sub(push).mul(params.strength))
  },
  velocity({ particle, params, dt }) {
    particle.velocity.mulAssign(params.drag.mul(dt).negate().exp())
  },
  look({ particle, params }) {
    If(params.tint.and(particle.color.x.equal(UNPAINTED)), () => {
      const hue = float(particle.kind).div(float(kindsIn(params.attraction)))
      const wave = vec3(0, 0.33, 0.67)
        .sub(hue)
        .mul(2 * Math.PI)
        .cos()
      particle.color.assign(wave.mul(0.4).add(0.58).pow(2.2))
    })
  },
})
