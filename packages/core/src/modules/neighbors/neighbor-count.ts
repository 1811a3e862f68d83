import { defineModule, param } from '../../authoring.js'
import { nonNegative } from '../limits.js'

export const neighborCount = /* @__PURE__ */ defineModule({
  name: 'NeighborCount',
  description: 'Writes neighborCount: how many other live particles are near.',
  params: {
    radius: param.number(0.1, { ...nonNegative(0.5, 'units'), description: 'Only nearer ones count.' }),
  },
  attributes: { neighborCount: 'float' },
  measure({ particle, params, neighbors }) {
    particle.neighborCount.assign(0)
    neighbors(params.radius, () => particle.neighborCount.addAssign(1))
  },
})
