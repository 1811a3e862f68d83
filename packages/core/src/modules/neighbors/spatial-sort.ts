import { attributeParam, defineModule, param } from '../../authoring.js'
import { nonNegative } from '../limits.js'

export const spatialSort = /* @__PURE__ */ defineModule({
  name: 'SpatialSort',
  description: 'Reorders the particles in memory, so that neighboring threads read neighboring data.',
  params: {
    cellSize: param.number(null, {
      ...nonNegative(1, 'units'),
      description: 'By default the largest neighbor radius, and never less.',
    }),
    by: attributeParam('cell', {
      description: 'An attribute to group by. With neighbor modules, it orders each cell.',
    }),
    deterministic: param.structural(
      param.boolean(false, { description: 'Makes a run repeat bit for bit on one device, with a slower sort.' }),
    ),
  },
  sort: ({ cellSize, by, deterministic }) => ({ cellSize, deterministic, by: by === 'cell' ? null : by }),
})
