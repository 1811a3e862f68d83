// How each backend tells of a loss, and what brings it back.
import type { Renderer } from './renderer.js'

/** `lost` and `replaced` give false if the renderer has been disposed. */
export interface LossListener {
  lost(reason: string): boolean
  /** It can come back now, by `recover`. */
  recoverable(recover: () => Promise<void>): void
  /** The listener must destroy this device in the end. */
  replaced(device: GPUDevice): boolean
  /** Stops a renderer whose context is lost, and gives what restarts it. */
  suspend?(): () => Promise<void>
}

export function listenToContext(renderer: Renderer, listener: LossListener): void {
  let restart: (() => Promise<void>) | undefined
  renderer.domElement.addEventListener('webglcontextlost', (event) => {
    // Without this the browser would not restore it.
    event.preventDefault()
    if (listener.lost('The WebGL context was lost.')) restart = listener.suspend?.()
  })
  renderer.domElement.addEventListener('webglcontextrestored', () => listener.recoverable(async () => restart?.()))
}
