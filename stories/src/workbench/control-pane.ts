import { dequal } from 'dequal'
import type { FolderApi } from 'tweakpane'
import {
  addElement,
  addField,
  adoptStyle,
  button,
  element,
  FORMS,
  setAvailable,
  STYLE,
  toolbar,
  UnstyledPane,
} from './internals.js'
import type { Field, FieldScope, Form } from './internals.js'
import type { StoryValues } from './story-values.js'

const OWN_STYLE = `
.rc-story { max-height: none; font-size: 12px; --tp-base-border-radius: 0; --tp-blade-value-width: 190px; }
.rc-story .tp-rotv { font-size: inherit; }
.rc-story .rc-about { margin: -2px 12px 10px; color: #949ab3; font: 11px/1.4 var(--tp-base-font-family); }
.workbench .rc-story { --tp-blade-value-width: 170px; }
.rc-story textarea { height: 420px; }
.rc-story > .rc-toolbar { align-items: center; padding: 10px 12px; color: #aab0c9; }
.rc-story > .rc-toolbar .rc-button { flex: none; margin-left: auto; padding: 0 12px; }
`

const TEXT_AREA: Form = {
  name: 'text',
  matches: () => true,
  start: (field) => field.get(),
  build(folder, field) {
    const area = element('textarea', { ariaLabel: field.name, spellcheck: false, wrap: 'off' })
    area.onchange = () => field.set(area.value)
    addElement(folder, area)
    return [(force) => force && (area.value = String(field.get()))]
  },
}

interface Options {
  readonly container: HTMLElement
  readonly values: StoryValues
  readonly scope: FieldScope
  /** Called after each finished edit. */
  readonly onFinish: () => void
}

/** The controls of a story, each with a line on what it does. */
export class ControlPane {
  readonly #options: Options
  readonly #refreshes: ((force: boolean) => void)[]
  readonly #endings: (() => void)[]
  #isDragging = false

  constructor(options: Options) {
    const { container, values, onFinish } = (this.#options = options)
    const reset = button('Reset', 'Take every edit back', () => {
      values.setArgs(values.initialArgs)
      onFinish()
    })
    const keys = Object.keys(values.specs)
    const hint = element(
      'span',
      {},
      keys.length > 0 ? 'An arrow by a name offers other forms.' : 'This story has no controls.',
    )
    const body = element('div')
    const root = element('div', { className: 'rc-panel rc-story' }, toolbar(hint, reset), body)
    container.replaceChildren(root)
    const pane = new UnstyledPane({ container: body, document: container.ownerDocument })
    this.#refreshes = [
      ...keys.map((key) => this.#add(pane, key)),
      () => {
        const { args, problems } = values.store.getState()
        setAvailable(reset, problems.length > 0 || !dequal(args, values.initialArgs))
      },
    ]
    this.#endings = [
      adoptStyle(root, pane.css + STYLE + OWN_STYLE),
      values.store.subscribe(() => queueMicrotask(() => this.refresh(!this.#isDragging))),
      () => pane.dispose(),
      () => root.remove(),
    ]
    this.refresh(true)
  }

  refresh(force = false): void {
    for (const refresh of this.#refreshes) refresh(force)
  }

  dispose(): void {
    this.#refreshes.length = 0
    for (const end of this.#endings) end()
  }

  #add(folder: FolderApi, key: string): (force: boolean) => void {
    const { values, scope, onFinish } = this.#options
    const spec = values.specs[key]!
    const isSlow = spec.structural || Object.values(values.specs).some(({ dependsOn }) => dependsOn?.includes(key))
    const field: Field = {
      label: key,
      name: key,
      spec,
      scope,
      get: () => values.get(key),
      set: (value, isFinal = true) => {
        this.#isDragging = !isFinal
        if (isFinal || !isSlow) values.set(key, value)
        if (isFinal) onFinish()
      },
      accepts(value) {
        try {
          spec.parse!(value)
          return true
        } catch {
          return false
        }
      },
    }
    const isShown = (): boolean => spec.matters!(values.store.getState().props)
    const refresh = addField(folder, field, spec.isText ? [TEXT_AREA] : FORMS[spec.kind], isShown)
    const about = element('p', { className: 'rc-about' }, spec.description ?? '')
    addElement(folder, about)
    return (force) => {
      about.parentElement!.hidden = !isShown()
      refresh(force)
    }
  }
}
