// The chunk that an instanced simulation loads.

export { InstanceSet } from './instance-set.js'
export { InstanceTable } from './instance-table.js'
export { InstanceSummary } from './instance-summary.js'
export { withRanges } from './instance-values.js'
