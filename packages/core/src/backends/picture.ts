import type { Vec3 } from '../params/vector.js'
import type { Picture, Renderer } from './backend.js'
import { runsWebGPU } from './select.js'
import { drawnPicture } from './webgl/picture.js'
import { storagePicture } from './webgpu/picture.js'

export function createPicture(renderer: Renderer, size: Vec3, dimensions: 2 | 3): Picture {
  return runsWebGPU(renderer) ? storagePicture(renderer, size, dimensions) : drawnPicture(renderer, size, dimensions)
}
