// Bundlers warn of a file that is imported both on demand and outright. This one is only imported on demand.
export { fallbackBackend } from './fallback.js'
