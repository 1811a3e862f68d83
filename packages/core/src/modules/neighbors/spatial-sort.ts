import { defineModule } from '../../module/define.js'
import { attribute } from '../../params/filter.js'
import { param } from '../../params/index.js'

/** It has no stages. The planner finds it, and takes the sort's settings from it. */
export const spatialSort = /* @__PURE__ */ defineModule({
  name: 'SpatialSort',
  description: 'Reorders the particles in memory, so that neighboring threads read neighboring data.',
  params: {
    cellSize: param.number(null, {
      atLeast: 0,
      min: 0,
      max: 1,
      unit: 'units',
      description: 'By default the largest neighbor radius, and never less.',
    }),
    by: attribute('cell', { description: 'An attribute to group by. With neighbor modules, it orders each cell.' }),
    deterministic: param.structural(
      param.boolean(false, { description: 'Makes a run repeat bit for bit on one device, with a slower sort.' }),
    ),
  },
})
