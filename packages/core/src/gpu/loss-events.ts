// How each backend tells of a loss, and what brings it back.
import type { WebGPURenderer } from 'three/webgpu'
import { isClassic } from './renderer.js'
import type { Renderer } from './renderer.js'
import { sleep } from './sleep.js'
import { deviceOf } from './three-compat/internals.js'
import { parametersOf, suspend } from './three-compat/restore-renderer.js'
import { requestDevice } from './webgpu/device.js'

/** `lost` and `replaced` give false if the renderer has been disposed. */
export interface LossListener {
  lost(reason: string): boolean
  /** It can come back now, by `recover`. */
  recoverable(recover: () => Promise<void>): void
  /** The listener must destroy this device in the end. */
  replaced(device: GPUDevice): boolean
}

/** Milliseconds before each request for a new device. A driver that is being reset offers none for a while. */
const DELAYS = [0, 250, 1000, 3000]

export function listenToContext(renderer: Renderer, listener: LossListener): void {
  let restart: (() => Promise<void>) | undefined
  renderer.domElement.addEventListener('webglcontextlost', (event) => {
    // Without this the browser would not restore it.
    event.preventDefault()
    if (listener.lost('The WebGL context was lost.') && !isClassic(renderer)) restart = suspend(renderer)
  })
  renderer.domElement.addEventListener('webglcontextrestored', () => listener.recoverable(async () => restart?.()))
}

export function listenToDevice(renderer: WebGPURenderer, listener: LossListener): void {
  const device = deviceOf(renderer)
  void device.lost.then(({ message }) => {
    if (!listener.lost(`The WebGPU device was lost: ${message}`)) return
    const restart = suspend(renderer)
    listener.recoverable(async () => {
      const next = await replace(renderer, device)
      if (!listener.replaced(next)) return
      await restart(next)
      listenToDevice(renderer, listener)
    })
  })
}

async function replace(renderer: WebGPURenderer, lost: GPUDevice, [delay, ...later] = DELAYS): Promise<GPUDevice> {
  await sleep(delay!)
  return requestDevice(parametersOf(renderer), lost).catch((error: unknown) => {
    if (later.length === 0) throw error
    return replace(renderer, lost, later)
  })
}
