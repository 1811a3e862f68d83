// For the other packages only. No entry point exports it, so it is no promise to users.
export { asError } from './errors.js'
export { placesOf } from './module/places.js'
export { inlineParams } from './params/inline.js'
export { suspendModule } from './module/object.js'
export { CallbackGuard } from './engine/callback-guard.js'
