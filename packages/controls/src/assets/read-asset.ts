import { loadAsset } from 'r3f-compute/core'

export const IMAGE_FILES = ['.png', '.jpg', '.jpeg', '.webp', '.svg']
export const MODEL_FILES = ['.glb', '.gltf']

/** An image file as a texture, or a glTF as a geometry. An error names the file and the cause. */
export function readAsset(file: File): Promise<unknown> {
  return loadAsset(file)
}
