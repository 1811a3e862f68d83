import { defineModule, param } from '../../authoring.js'

export const neighborCount = /* @__PURE__ */ defineModule({
  name: 'NeighborCount',
  description: 'Writes neighborCount: how many other live particles are near.',
  params: {
    radius: param.number(0.1, { atLeast: 0, min: 0, max: 0.5, unit: 'units', description: 'Only nearer ones count.' }),
  },
  attributes: { neighborCount: 'float' },
  measure({ particle, params, neighbors }) {
    particle.neighborCount.assign(0)
    neighbors(params.radius, () => particle.neighborCount.addAssign(1))
  },
})
