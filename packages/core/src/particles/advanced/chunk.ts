// What a simulation loads if a module needs more than its stages, or the app chooses a precision.
export { checkIds, checkModules } from './checks.js'
export { planField, withRecords } from './field-queries.js'
export {
  eventNotes,
  gridPhases,
  measureInputs,
  measureKernel,
  measurePasses,
  offspringPass,
  solvePhases,
  sortingOf,
} from './passes.js'
export { halvesFor } from './precision.js'
export { queriesAt, visitWalls } from './queries.js'
export { tracedLoops } from './trace-queries.js'
export { runCalls } from './calls.js'
export { keepInPlane } from './plane.js'
export { planReports } from './reports.js'
export { structureOf } from './structure.js'
