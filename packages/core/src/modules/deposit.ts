import { channelParam, defineModule, param } from '../authoring.js'
import { signed } from './limits.js'

export const deposit = /* @__PURE__ */ defineModule({
  name: 'Deposit',
  description: 'Each particle adds to a channel of the field that its simulation is inside.',
  params: {
    channel: /* @__PURE__ */ channelParam({ description: 'By default the one that the field shows.' }),
    rate: /* @__PURE__ */ param.number(1, {
      .../* @__PURE__ */ signed(20, '1/s'),
      description: "What each particle adds to the channel's sum in a second.",
    }),
  },
  force({ particle, params, dt, field }) {
    field.add(params.channel, particle.position, params.rate.mul(dt))
  },
})
