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
} from './passes.js'
export { halvedNames } from './precision.js'
export { queriesAt, visitWalls } from './queries.js'
export { tracedLoops } from './trace-queries.js'
export { forEachConstraint } from './solids.js'
export { keepInPlane } from './plane.js'
export { planReports } from './reports.js'
