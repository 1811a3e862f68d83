/** Wakes a canvas just before it scrolls into view. */
const MARGIN = '64px'

/** Whether anyone can see a canvas, and whether they want it to move. Outside a page, they can and they do. */
export class Attention {
  readonly #canvas: Element | undefined
  readonly #motion: MediaQueryList | undefined
  readonly #observer: IntersectionObserver | undefined
  readonly #listening = new AbortController()
  #isInView = true

  constructor(canvas: Partial<HTMLCanvasElement>, onChange: () => void) {
    const view = canvas.ownerDocument?.defaultView
    if (!view) return
    const { signal } = this.#listening
    this.#canvas = canvas as Element
    this.#motion = view.matchMedia?.('(prefers-reduced-motion: reduce)')
    this.#motion?.addEventListener('change', onChange, { signal })
    view.document.addEventListener('visibilitychange', onChange, { signal })
    if (!view.IntersectionObserver) return
    const follow = (entries: IntersectionObserverEntry[]): void => {
      const wasInView = this.#isInView
      this.#isInView = entries.at(-1)!.isIntersecting
      if (this.#isInView && !wasInView) onChange()
    }
    this.#observer = new view.IntersectionObserver(follow, { rootMargin: MARGIN })
    this.#observer.observe(this.#canvas)
  }

  /** A canvas that is not in the page is taken to be drawn somewhere else. */
  get isHidden(): boolean {
    return this.#canvas?.isConnected === true && (!this.#isInView || this.#canvas.ownerDocument.hidden)
  }

  get prefersStill(): boolean {
    return this.#motion?.matches === true
  }

  dispose(): void {
    this.#listening.abort()
    this.#observer?.disconnect()
  }
}
