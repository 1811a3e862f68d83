import type { BackendName, PresetData } from 'r3f-compute/core'
import { type CostQuestion, lightenPreset } from '../../../core/src/internal.js'
import { element } from '../dom.js'
import { showPrompt } from './prompt.js'

/** Shows the question that a costly preset is waiting on. */
export class CostPrompt {
  readonly #canvas: HTMLElement
  readonly #backend: BackendName
  readonly #runLighter: (question: CostQuestion, lighter: PresetData) => void
  #question: CostQuestion | undefined
  #shown = ''
  #close: (() => void) | undefined

  constructor(
    canvas: HTMLElement,
    backend: BackendName,
    runLighter: (question: CostQuestion, lighter: PresetData) => void,
  ) {
    this.#canvas = canvas
    this.#backend = backend
    this.#runLighter = runLighter
  }

  show(question: CostQuestion | undefined): void {
    this.#question = question
    const name = question?.preset.props?.name
    const title = `${typeof name === 'string' && name ? name.slice(0, 60) : 'This effect'} is paused`
    const needs = question && new Intl.ListFormat('en').format(question.cost.excesses)
    if (this.#shown === (this.#shown = JSON.stringify([title, needs, Boolean(question?.decline)]))) return
    this.#close?.()
    this.#close = undefined
    if (!question) return
    const note = element('p', {}, `On a laptop it would take about ${needs}, which could freeze this page.`)
    const lighten = (): void => {
      const { preset, library } = this.#question!
      const lighter = lightenPreset(preset, library, this.#backend)
      if (lighter) this.#runLighter(this.#question!, lighter)
      else note.textContent = `No lighter copy of it could be made. As it is, it would take about ${needs}.`
    }
    const decline = (): void => this.#question?.decline?.()
    this.#close = showPrompt(this.#canvas, {
      title,
      body: [note],
      actions: [
        ['Run a lighter copy', lighten],
        ['Run it anyway', () => this.#question!.run(this.#question!.preset)],
        ...(question.decline ? [['Cancel', decline] as const] : []),
      ],
      onEscape: decline,
    })
  }
}
