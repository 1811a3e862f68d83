import type { Renderer } from './renderer.js'

/** Wakes a canvas just before it scrolls into view. */
const MARGIN = '64px'

/** Whether a renderer's canvas can be seen, and whether motion is wanted. Outside a page, both are true. */
export class VisibilityObserver {
  readonly #renderer: Renderer
  readonly #listeners = new Set<() => void>()
  /** Noted at its events, because every simulation asks in every frame. */
  prefersReducedMotion = false
  #disconnect: (() => void) | undefined
  #isInView = true

  constructor(renderer: Renderer) {
    this.#renderer = renderer
  }

  /** A canvas that is not in the page is taken to be drawn elsewhere, and XR shows more than the canvas. */
  get isHidden(): boolean {
    const { domElement: canvas, xr } = this.#renderer
    return canvas.isConnected && (!this.#isInView || canvas.ownerDocument.hidden) && !xr.isPresenting
  }

  /** Observes the page for as long as anyone listens. Returns an unsubscribe function. */
  subscribe(onChange: () => void): () => void {
    if (this.#listeners.add(onChange).size === 1) this.#disconnect = this.#connect()
    return () => {
      if (this.#listeners.delete(onChange) && this.#listeners.size === 0) this.#disconnect?.()
    }
  }

  #connect(): (() => void) | undefined {
    const canvas = this.#renderer.domElement
    const view = (canvas as Partial<HTMLCanvasElement>).ownerDocument?.defaultView
    if (!view) return undefined
    const notify = (): void => this.#listeners.forEach((listener) => listener())
    const listening = new AbortController()
    const motion = view.matchMedia?.('(prefers-reduced-motion: reduce)')
    this.prefersReducedMotion = motion?.matches ?? false
    const onMotion = (): void => {
      this.prefersReducedMotion = motion.matches
      notify()
    }
    motion?.addEventListener('change', onMotion, { signal: listening.signal })
    view.document.addEventListener('visibilitychange', notify, { signal: listening.signal })

    const follow = (entries: IntersectionObserverEntry[]): void => {
      const wasInView = this.#isInView
      this.#isInView = entries.at(-1)!.isIntersecting
      if (this.#isInView && !wasInView) notify()
    }
    const observer = view.IntersectionObserver && new view.IntersectionObserver(follow, { rootMargin: MARGIN })
    observer?.observe(canvas)
    return () => {
      listening.abort()
      observer?.disconnect()
      this.#isInView = true
    }
  }
}
