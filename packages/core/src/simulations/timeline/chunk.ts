// What a simulation loads when it is `seekable`, or at the first seek, snapshot or restore.
export { restore } from './restore.js'
export { seek } from './seek.js'
export { snapshot } from './snapshot.js'
export { timelineOf } from './timeline.js'
