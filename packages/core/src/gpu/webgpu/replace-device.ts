import type { WebGPURenderer } from 'three/webgpu'
import { sleep } from '../sleep.js'
import { parametersOf } from '../three-compat/restart-renderer.js'
import { requestDevice } from './device.js'

/** Milliseconds before each request for a new device. A driver that is being reset offers none for a while. */
const DELAYS = [0, 250, 1000, 3000]

export async function replaceDevice(
  renderer: WebGPURenderer,
  lost: GPUDevice,
  [delay, ...later] = DELAYS,
): Promise<GPUDevice> {
  await sleep(delay!)
  return requestDevice(parametersOf(renderer), lost).catch((error: unknown) => {
    if (later.length === 0) throw error
    return replaceDevice(renderer, lost, later)
  })
}
