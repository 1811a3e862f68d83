import type { Ref } from 'react'
import type { Library, Piece, PieceView, PresetData, SimulationHandle } from 'r3f-compute/core'
import { button, element } from '../dom.js'

export interface ComputePanelHandle {
  /** Opens a piece, or files, as a drop on the canvas does. Errors and questions show in the panel. */
  open(source: readonly File[] | Piece): void
}

export interface ComputePanelProps extends Library {
  ref?: Ref<ComputePanelHandle>
  /** Where the panel goes. By default it floats over the canvas's top right corner. */
  container?: HTMLElement | null
  /** Whether it starts open. Gizmos only show while it is. Default `true`. */
  expanded?: boolean
  /** Whether it starts with gizmos. Default `true`. */
  gizmos?: boolean
  /** The page that shared links open. Default: this one. */
  shareUrl?: string
  /** Goes into saved files and links. The panel does not apply it. */
  view?: PieceView
  /** Called after each finished edit, undo and load. `files` are those that the preset names. */
  onChange?: (preset: PresetData, simulation: SimulationHandle, cause: 'edit' | 'load', files: Piece['files']) => void
  /** Takes each file and link that is opened, once it has been checked, in place of a load into a simulation. */
  onOpen?: (piece: Piece) => void | Promise<void>
}

/** Fiber and orbit controls listen for these around the canvas. tweakpane itself needs the mouse's events to pass. */
export const KEPT_EVENTS = ['pointerdown', 'pointermove', 'wheel', 'click', 'dblclick', 'contextmenu']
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

  /** A notice goes by itself. An error stays until it is dismissed, or there is another edit or other news. */
  say(news: string | Error, milliseconds = NOTICE_MILLISECONDS): void {
    if (typeof news !== 'string') return this.#show('rc-error', news.message, this.#dismissal())
    this.#show('rc-notice', news)
    if (milliseconds < Infinity) this.#fading = setTimeout(() => this.clear(), milliseconds)
  }

  /** Says something that has a remedy. It stays as an error does. */
  offer(text: string, remedy: HTMLElement): void {
    this.#show('rc-offer', text, remedy, this.#dismissal())
  }

  clear(): void {
    clearTimeout(this.#fading)
    this.#message.replaceChildren()
  }

  /** Makes a handler whose failure is shown. */
  readonly attempt = (work: () => unknown) => (): void => {
    new Promise((resolve) => resolve(work())).catch((error: Error) => this.say(error))
  }

  dispose(): void {
    clearTimeout(this.#fading)
    this.element.remove()
  }

  #dismissal(): HTMLElement {
    return button('OK', 'Dismiss', () => this.clear())
  }

  #show(kind: string, text: string, ...buttons: HTMLElement[]): void {
    this.clear()
    this.#message.className = `rc-message ${kind}`
    this.#message.append(element('span', {}, text), ...buttons)
  }
}
