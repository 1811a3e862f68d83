import type { Library, SimulationHandle, PresetData } from 'r3f-compute/core'
import { button, element } from '../dom.js'

export interface ComputePanelProps extends Library {
  /** Where the panel goes. By default it floats over the canvas's top right corner. */
  container?: HTMLElement | null
  /** Whether it starts open. Gizmos only show while it is. Default `true`. */
  expanded?: boolean
  /** Whether it starts with gizmos. Default `true`. */
  gizmos?: boolean
  /** The page that shared links open. Default: this one. */
  shareUrl?: string
  /** Called after each finished edit, undo and load. */
  onChange?: (preset: PresetData, simulation: SimulationHandle, cause: 'edit' | 'load') => void
}

/** Fiber and orbit controls listen for these around the canvas. tweakpane itself needs the mouse's events to pass. */
const KEPT_EVENTS = ['pointerdown', 'pointermove', 'wheel', 'click', 'dblclick', 'contextmenu']
const NOTICE_MILLISECONDS = 4000

/** The panel's place in the page, and its line of messages. */
export class Shell {
  readonly element = element('div', { className: 'rc-panel', role: 'region', ariaLabel: 'Simulation controls' })
  readonly body = element('div', { className: 'rc-body' })
  readonly options: () => ComputePanelProps
  readonly #message = element('div', { className: 'rc-message', role: 'status' })
  #fading: ReturnType<typeof setTimeout> | undefined

  constructor(canvas: HTMLCanvasElement, options: () => ComputePanelProps) {
    this.options = options
    const { container } = options()
    this.element.classList.toggle('rc-floating', !container)
    this.element.append(this.body, this.#message)
    for (const type of KEPT_EVENTS)
      this.element.addEventListener(type, (event) => event.stopPropagation(), { passive: true })
    ;(container ?? canvas.parentElement ?? document.body).append(this.element)
  }

  /** A notice goes by itself. An error stays until it is dismissed, or there is other news. */
  say(news: string | Error): void {
    clearTimeout(this.#fading)
    const clear = (): void => this.#message.replaceChildren()
    const isError = news instanceof Error
    this.#message.classList.toggle('rc-error', isError)
    this.#message.replaceChildren(element('span', {}, isError ? news.message : news))
    if (isError) this.#message.append(button('OK', 'Dismiss', clear))
    else this.#fading = setTimeout(clear, NOTICE_MILLISECONDS)
  }

  /** Makes a handler whose failure is shown. */
  readonly attempt = (work: () => unknown) => (): void => {
    new Promise((resolve) => resolve(work())).catch((error: Error) => this.say(error))
  }

  dispose(): void {
    clearTimeout(this.#fading)
    this.element.remove()
  }
}
