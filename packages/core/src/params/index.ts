// A namespace, and not an object, so that bundlers drop the kinds that an app does not use.
import * as param from './kinds.js'

export { param }
