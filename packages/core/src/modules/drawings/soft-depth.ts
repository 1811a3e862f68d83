// The chunk behind `softDepth`.
import { sceneDepthOf } from '../../authoring.js'

export { sceneDepthOf }
