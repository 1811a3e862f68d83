import { float, TWO_PI, vec3 } from 'three/tsl'
import { defineModule, param } from '../../authoring.js'
import { nonNegative } from '../limits.js'

/** The part of the longest stable substep that is taken. */
const MARGIN = 0.9

export const waves = /* @__PURE__ */ defineModule({
  name: 'Waves',
  description: 'The wave equation: ripples that spread, cross and reflect.',
  params: {
    speed: param.number(1, { ...nonNegative(5, 'units/s'), random: false, description: 'Of a wave.' }),
    damping: param.number(0.4, { ...nonNegative(5, '1/s'), description: 'How fast they die down.' }),
  },
  /** `rise` is the rate of change of `height`. */
  channels: { height: 'float', rise: 'float' },
  shows: { channel: 'height', range: [-0.06, 0.06] },
  substeps: ({ speed }, { timeStep, spacing, axes }) => (speed * timeStep * Math.sqrt(axes)) / (MARGIN * spacing),
  // One drop, whose rim holds what its middle has lost.
  start({ cell, size, dimensions }) {
    const away = cell.uv
      .sub(0.5)
      .mul(vec3(...size))
      .div(Math.max(2, Math.max(...size) / 30))
      .lengthSq()
      .toVar()
    const rim = away.mul(2 / dimensions).sub(1)
    cell.height.assign(rim.mul(away.negate().exp()).mul(0.4))
  },
  update({ cell: { height, rise }, params, dt, spacing, laplacian, solid }) {
    rise.addAssign(laplacian.height.mul(params.speed.div(spacing).pow2()).mul(dt))
    const isOpen = float(solid().isSolid.not())
    rise.mulAssign(params.damping.mul(dt).mul(-2).exp().mul(isOpen))
    height.assign(height.add(rise.mul(dt)).mul(isOpen))
  },
  painted({ cell: { rise }, stroke, dt, time }) {
    // A brush that stands still makes rings.
    rise.addAssign(stroke.weight.mul(time.mul(TWO_PI).mul(3).sin()).mul(40).mul(dt))
  },
})
