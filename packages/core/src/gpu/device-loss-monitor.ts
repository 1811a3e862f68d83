import { asError } from '../validation/errors.js'
import { isClassic, type Renderer, runsWebGPU } from './renderer.js'
import { sleep } from './sleep.js'
import { deviceOf } from './three-compat/internals.js'

export interface LossWatcher {
  /** Everything on the GPU is gone. Free it now. */
  lost?(reason: string): void
  /** The renderer works again, or has a `failure`. */
  settled?(): void
}

/** With more losses than this in a minute, the work itself is the likely cause. */
const MAX_LOSSES = 5
/** How long a failed read waits to hear of the loss behind it. */
const NOTICE_MILLISECONDS = 500

/** Notices when a renderer loses its device or context, and brings it back. */
export class DeviceLossMonitor {
  /** Why it is not coming back. */
  failure: Error | null = null
  /** Called when the GPU is lost or the renderer is disposed. Unlike a watcher, these do not bring it back. */
  readonly onEnd: (() => void)[] = []
  /** Stops a renderer whose context is lost, and gives what restarts it. */
  suspend: (() => () => Promise<void>) | undefined
  readonly #renderer: Renderer
  readonly #watchers = new Set<LossWatcher>()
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
      for (const callback of this.onEnd) callback()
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

  /** Returns an unsubscribe function. */
  watch(watcher: LossWatcher): () => void {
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

  /** It can come back now, by `recover`. */
  recoverable(recover: () => Promise<void>): void {
    this.#recover = recover
    void this.#return()
  }

  /** Takes over a new device, to destroy it in the end. Returns false if the renderer has been disposed. */
  replaced(device: GPUDevice): boolean {
    this.#ownDevice = device
    if (this.#isDisposed) destroy(device)
    return !this.#isDisposed
  }

  /** Returns false if the renderer has been disposed. */
  lose(reason: string): boolean {
    if (this.#isDisposed) return false
    this.#isDown = true
    this.#losses = [...this.#losses, Date.now()].filter((time) => time > Date.now() - 60_000)
    for (const watcher of Array.from(this.#watchers)) watcher.lost?.(reason)
    for (const callback of this.onEnd) callback()
    return true
  }

  #listen(): void {
    const renderer = this.#renderer
    if (runsWebGPU(renderer)) return
    this.#gl = renderer.getContext() as WebGL2RenderingContext
    let restart: (() => Promise<void>) | undefined
    renderer.domElement.addEventListener('webglcontextlost', (event) => {
      // Without this the browser would not restore it.
      event.preventDefault()
      if (this.lose('The WebGL context was lost.')) restart = this.suspend?.()
    })
    renderer.domElement.addEventListener('webglcontextrestored', () => this.recoverable(async () => restart?.()))
  }

  async #return(): Promise<void> {
    const recover = this.#recover
    if (!recover || this.#watchers.size === 0 || this.#isDisposed) return
    this.#recover = null
    try {
      if (this.#losses.length > MAX_LOSSES) throw new Error(`It was lost ${this.#losses.length} times in a minute.`)
      await recover()
      this.#isDown = false
      this.failure = null
    } catch (cause) {
      this.failure = new Error(`the GPU was lost, and has not come back. ${asError(cause).message}`, { cause })
    }
    if (!this.#isDisposed) for (const watcher of Array.from(this.#watchers)) watcher.settled?.()
  }
}

/** Firefox stops painting the page if a device goes with a frame in flight. */
function destroy(device?: GPUDevice): void {
  const destroyNow = (): void => (device as GPUDevice & { destroy(): void }).destroy()
  device?.queue.onSubmittedWorkDone().then(destroyNow, destroyNow)
}
