import type { WebGPURenderer } from 'three/webgpu'
import { asError } from '../errors.js'
import type { Renderer } from './backend.js'
import { parametersOf, suspend } from './revival.js'
import { runsWebGPU } from './select.js'
import { isClassic } from './webgl/host.js'
import { requestDevice } from './webgpu/device.js'
import { deviceOf } from './webgpu/internals.js'

export interface Watcher {
  /** Everything on the GPU is gone. Free it now. */
  lost?(reason: string): void
  /** The renderer works again, or has a `failure`. */
  settled?(): void
}

/** Milliseconds before each request for a new device. A driver that is being reset offers none for a while. */
const DELAYS = [0, 250, 1000, 3000]
/** With more losses than this in a minute, the work itself is the likely cause. */
const MOST_LOSSES = 5
/** How long a failed read waits to hear of the loss behind it. */
const NOTICE_MILLISECONDS = 500

const sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds))

/** Notices when a renderer loses its device or context, and brings it back. */
export class Vitals {
  /** Why it is not coming back. */
  failure: Error | null = null
  readonly #renderer: Renderer
  readonly #watchers = new Set<Watcher>()
  #isDown = false
  #isDisposed = false
  #losses: number[] = []
  #gl: WebGL2RenderingContext | undefined
  #ownDevice: GPUDevice | undefined
  /** Brings it back. That waits for a watcher, because an app may have destroyed its own device on purpose. */
  #recover: (() => Promise<void>) | null = null

  constructor(renderer: Renderer) {
    this.#renderer = renderer
    const dispose = renderer.dispose.bind(renderer)
    renderer.dispose = async () => {
      this.#isDisposed = true
      await dispose()
      // three only destroys a device that it requested itself.
      destroy(this.#ownDevice)
    }
    if (isClassic(renderer) || renderer.hasInitialized()) this.#listen()
    // A failed start is reported by whoever waits for it.
    else renderer.init().then(() => this.#listen(), asError)
  }

  /** Whether work must wait for its return. */
  get isLost(): boolean {
    return !this.failure && (this.#isDown || this.#gl?.isContextLost() === true)
  }

  /** Gives what ends it. */
  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher)
    void this.#return()
    return () => void this.#watchers.delete(watcher)
  }

  /** For a renderer that is ours: it comes back even with nothing on it, and takes `device` with it when it is disposed. */
  keepAlive(device?: GPUDevice): void {
    this.#ownDevice = device
    this.watch({})
  }

  /** Whether an error of the GPU's comes of a loss, which may not have been announced yet. */
  async explains(error: unknown): Promise<boolean> {
    const renderer = this.#renderer
    if (this.isLost || !runsWebGPU(renderer) || !(error instanceof DOMException)) return this.isLost
    await Promise.race([deviceOf(renderer).lost, sleep(NOTICE_MILLISECONDS)])
    return this.isLost
  }

  #listen(): void {
    const renderer = this.#renderer
    if (runsWebGPU(renderer)) return this.#listenToDevice(renderer)
    this.#gl = renderer.getContext() as WebGL2RenderingContext
    let restart: (() => Promise<void>) | undefined
    renderer.domElement.addEventListener('webglcontextlost', (event) => {
      // Without this the browser would not restore it.
      event.preventDefault()
      if (this.#lose('The WebGL context was lost.') && !isClassic(renderer)) restart = suspend(renderer)
    })
    renderer.domElement.addEventListener('webglcontextrestored', () => {
      this.#recover = async () => restart?.()
      void this.#return()
    })
  }

  #listenToDevice(renderer: WebGPURenderer): void {
    const device = deviceOf(renderer)
    void device.lost.then(({ message }) => {
      if (!this.#lose(`The WebGPU device was lost: ${message}`)) return
      const restart = suspend(renderer)
      this.#recover = async () => {
        const next = (this.#ownDevice = await replace(renderer, device))
        if (this.#isDisposed) return destroy(next)
        await restart(next)
        this.#listenToDevice(renderer)
      }
      void this.#return()
    })
  }

  #lose(reason: string): boolean {
    if (this.#isDisposed) return false
    this.#isDown = true
    this.#losses = [...this.#losses, Date.now()].filter((time) => time > Date.now() - 60_000)
    for (const watcher of Array.from(this.#watchers)) watcher.lost?.(reason)
    return true
  }

  async #return(): Promise<void> {
    const recover = this.#recover
    if (!recover || this.#watchers.size === 0 || this.#isDisposed) return
    this.#recover = null
    try {
      if (this.#losses.length > MOST_LOSSES) throw new Error(`It was lost ${this.#losses.length} times in a minute.`)
      await recover()
      this.#isDown = false
      this.failure = null
    } catch (cause) {
      this.failure = new Error(`the GPU was lost, and has not come back. ${asError(cause).message}`, { cause })
    }
    if (!this.#isDisposed) for (const watcher of Array.from(this.#watchers)) watcher.settled?.()
  }
}

function destroy(device?: GPUDevice): void {
  ;(device as { destroy(): void } | undefined)?.destroy()
}

async function replace(renderer: WebGPURenderer, lost: GPUDevice, [delay, ...later] = DELAYS): Promise<GPUDevice> {
  await sleep(delay!)
  return requestDevice(parametersOf(renderer), lost).catch((error: unknown) => {
    if (later.length === 0) throw error
    return replace(renderer, lost, later)
  })
}

const known = /* @__PURE__ */ new WeakMap<Renderer, Vitals>()

export function vitalsOf(renderer: Renderer): Vitals {
  if (!known.has(renderer)) known.set(renderer, new Vitals(renderer))
  return known.get(renderer)!
}
