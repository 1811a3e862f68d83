import { createComponent, defineModule, param } from 'r3f-compute'

export const Wind = createComponent(
  defineModule({
    name: 'Wind',
    params: { strength: param.number(1) },
    force: ({ particle, params }) => void particle.acceleration.x.addAssign(params.strength),
  }),
)
