import { float, mix, vec3 } from 'three/tsl'
import { defineModule, param } from '../../authoring.js'
import { nonNegative } from '../limits.js'

/** Seeds are dropped in squares of this many cells, each with this chance. */
const SEEDS = { side: 8, chance: 0.03 }

export const reactionDiffusion = /* @__PURE__ */ defineModule({
  name: 'ReactionDiffusion',
  description: 'The Gray-Scott reaction, which grows spots, mazes and worms.',
  params: {
    feed: param.number(0.029, { ...nonNegative(0.1), atMost: 0.5, step: 0.0005, description: 'How fast u is fed in.' }),
    kill: param.number(0.057, {
      ...nonNegative(0.1),
      atMost: 0.5,
      step: 0.0005,
      description: 'How fast v is taken out, beyond that.',
    }),
    diffusion: param.vec2([0.2097, 0.1049], {
      ...nonNegative(0.5, 'cells²'),
      description: 'Of u and v, in a unit of model time.',
    }),
    speed: param.number(600, { ...nonNegative(3000, '1/s'), random: false, description: 'Model time in a second.' }),
  },
  channels: { u: 'float', v: 'float' },
  shows: { channel: 'v', range: [0, 0.42] },
  // A substep is also too short for diffusion to take more from a cell than it has.
  substeps: ({ speed, diffusion }, { timeStep, axes }) =>
    speed * timeStep * Math.max(1, 2 * axes * Math.max(...diffusion)),
  start({ cell, size, patch }) {
    const middle = cell.coord
      .div(SEEDS.side)
      .floor()
      .equal(
        vec3(...size)
          .div(2 * SEEDS.side)
          .floor(),
      )
    const isSeed = float(patch(SEEDS.side).lessThan(SEEDS.chance).or(middle.all()))
    cell.u.assign(isSeed.mul(-0.5).add(1))
    cell.v.assign(isSeed.mul(patch(2).mul(0.2).add(0.2)))
  },
  update({ cell: { u, v }, params, dt, laplacian, solid }) {
    const span = params.speed.mul(dt).toVar()
    const reaction = u.mul(v.mul(v).mul(span).min(1)).toVar()
    u.addAssign(laplacian.u.mul(params.diffusion.x).add(u.oneMinus().mul(params.feed)).mul(span).sub(reaction))
    v.addAssign(
      laplacian.v
        .mul(params.diffusion.y)
        .sub(v.mul(params.feed.add(params.kill)))
        .mul(span)
        .add(reaction),
    )
    u.assign(u.max(0))
    v.assign(v.max(0).mul(float(solid().isSolid.not())))
  },
  painted({ cell: { u, v }, stroke, dt }) {
    const part = stroke.weight.abs().mul(dt).mul(-120).exp().oneMinus().toVar()
    // A negative brush wipes the pattern away.
    const seeds = float(stroke.weight.greaterThan(0))
    u.assign(mix(u, seeds.mul(-0.5).add(1), part))
    v.assign(mix(v, seeds.mul(0.3), part))
  },
})
