import type { SimulationHandle } from 'r3f-compute/core'
import type { FolderApi } from 'tweakpane'
import { element, setText } from '../dom.js'
import { addElement } from '../fields/rows.js'
import type { Shell } from './shell.js'

export type Seekable = SimulationHandle & { seek(seconds: number): Promise<void> }

const MIN_SPAN_SECONDS = 10
/** What an arrow key moves it by, unless a step is longer. */
const NOTCH_SECONDS = 0.1
const NOTCHES_WITH_SHIFT: Readonly<Record<string, number>> = {
  ArrowLeft: -10,
  ArrowDown: -10,
  ArrowRight: 10,
  ArrowUp: 10,
}
/** Each write lays the panel out again, so playback is followed no more often than this. */
const FOLLOW_MILLISECONDS = 100

/** A slider over the time that has been played. A seek is no edit, so it goes past the editor and its history. */
export class Timeline {
  readonly #simulation: Seekable
  readonly #slider = element('input', { type: 'range', min: '0', ariaLabel: 'time' })
  readonly #readout = element('span', { ariaHidden: 'true' })
  #span = MIN_SPAN_SECONDS
  #shown = { time: NaN, at: -Infinity }
  #pendingSeeks = 0
  #isDragged = false

  constructor(folder: FolderApi, simulation: Seekable, shell: Shell) {
    this.#simulation = simulation
    const seek = shell.attempt(() => this.#seek(this.#slider.valueAsNumber))
    this.#slider.addEventListener('input', seek)
    this.#slider.addEventListener('pointerdown', ({ button }) => button === 0 && this.#drag())
    this.#slider.addEventListener('keydown', (event) => {
      const notches = NOTCHES_WITH_SHIFT[event.key]
      if (!event.shiftKey || !notches) return
      event.preventDefault()
      this.#slider.valueAsNumber += notches * Number(this.#slider.step)
      seek()
    })
    const title = 'Drag to go back to any moment that has been played.'
    const name = element('span', {}, 'time')
    addElement(folder, element('div', { className: 'rc-timeline', title }, name, this.#slider, this.#readout))
    this.follow()
  }

  /** Call on each frame. The thumb stays where the user put it until the simulation has got there. */
  follow(): void {
    if (this.#isDragged || this.#pendingSeeks > 0) return
    const { time, store } = this.#simulation
    const { paused, timeStep } = store.getState().settings
    this.#span = Math.max(this.#span, time)
    const isDue = paused || performance.now() - this.#shown.at >= FOLLOW_MILLISECONDS
    if (time === this.#shown.time || !isDue) return
    const notch = Math.max(NOTCH_SECONDS, timeStep)
    Object.assign(this.#slider, { max: String(this.#span), step: String(notch), value: String(time) })
    this.#show(time)
  }

  #show(time: number): void {
    this.#shown = { time, at: performance.now() }
    setText(this.#readout, `${time.toFixed(2)} s`)
    this.#slider.ariaValueText = `${time.toFixed(2)} seconds`
  }

  async #seek(seconds: number): Promise<void> {
    this.#show(seconds)
    this.#pendingSeeks++
    try {
      await this.#simulation.seek(seconds)
    } finally {
      this.#pendingSeeks--
      this.#shown.at = -Infinity
      this.follow()
    }
  }

  /** Holds the clock until the pointer lifts, wherever that is. */
  #drag(): void {
    if (this.#isDragged) return
    const { paused } = this.#simulation.store.getState().settings
    const ending = new AbortController()
    const release = (): void => {
      ending.abort()
      this.#isDragged = false
      this.#simulation.set({ paused })
      this.follow()
    }
    for (const type of ['pointerup', 'pointercancel'])
      addEventListener(type, release, { capture: true, signal: ending.signal })
    this.#isDragged = true
    this.#simulation.set({ paused: true })
  }
}
