// For the other packages only. No entry point exports it, so it is no promise to users.
export { placesOf } from './module/define.js'
export { inlineParams } from './params/inline.js'
