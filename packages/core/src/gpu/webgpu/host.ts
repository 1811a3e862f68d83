import type { WebGPURenderer } from 'three/webgpu'

/** It stands apart from `internals.ts`, so that a WebGL app does not download those. */
export function deviceOf(renderer: WebGPURenderer): GPUDevice {
  return (renderer.backend as unknown as { device: GPUDevice }).device
}
