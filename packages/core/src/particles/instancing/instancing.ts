// The chunk that an instanced simulation loads.
export { InstanceCuller } from './instance-culler.js'
export { InstanceSet } from './instance-set.js'
export { InstanceTable } from './instance-table.js'
export { InstanceSummary } from './instance-summary.js'
