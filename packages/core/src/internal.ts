// For the other packages only. No entry point exports it, so it is no promise to users.
export { asError } from './validation/errors.js'
export { domainsOf } from './module/domains.js'
export { inlineParams } from './params/inline.js'
export { suspendModule } from './module/object.js'
export { CallbackGuard } from './validation/callback-guard.js'
export { sceneOf, viewRectOf } from './render/view-rect.js'
export { assetAt } from './presets/assets/asset.js'
