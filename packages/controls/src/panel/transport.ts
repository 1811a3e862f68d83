// A simulation's clock, history and settings.
import type { FieldSettings, ParticleSettings } from 'r3f-compute/core'
import type { FolderApi } from 'tweakpane'
import { button, setAvailable, setText, toolbar } from '../dom.js'
import type { Editor } from '../editor/editor.js'
import { fieldOf } from '../editor/slot-field.js'
import { addField } from '../fields/field-view.js'
import { FORMS, TEXT } from '../fields/forms.js'
import { partOf } from '../fields/field.js'
import type { Field, Refresh, Spec } from '../fields/field.js'
import { addElement } from '../fields/rows.js'

/** What a simulation holds when it is told nothing. */
const DEFAULT_COUNT = 65_536

const SETTINGS = {
  name: { kind: 'attribute', description: 'Of the effect, and of its file.' },
  timeScale: { kind: 'number', min: 0, max: 4, description: 'How fast the clock runs.' },
  seed: { kind: 'number', min: 0, max: 100, step: 1, description: 'Replay to see all of its effect.' },
  prewarm: { kind: 'number', min: 0, max: 10, unit: 's', description: 'How far in a replay begins.' },
  count: {
    kind: 'number',
    min: 0,
    max: 1e6,
    step: 1000,
    integer: true,
    structural: true,
    description: 'How many particles fit, on this backend.',
  },
  extent: { kind: 'number', min: 0.5, max: 10, unit: 'units', description: 'The length of its longest side.' },
  edges: {
    kind: 'choice',
    options: ['clamp', 'wrap', 'zero'],
    structural: true,
    description: 'What lies beyond an edge.',
  },
} satisfies Partial<Record<keyof ParticleSettings | keyof FieldSettings, Spec>>

function settingOf(editor: Editor, key: keyof typeof SETTINGS): Field {
  const { simulation } = editor
  const settings = () => simulation.store.getState().settings as ParticleSettings & FieldSettings
  const field = fieldOf(editor, '', key, SETTINGS[key], {
    read: () => settings()[key],
    write: (value) => simulation.set({ [key]: value }),
  })
  if (key !== 'count') return field
  const get = (): number => {
    const { count, initial } = settings()
    return typeof count === 'object'
      ? count[simulation.backend]
      : (count ?? (initial?.position ? initial.position.length / 3 : DEFAULT_COUNT))
  }
  return partOf(field, key, field.spec, get, (own) =>
    typeof settings().count === 'object' ? { ...(settings().count as object), [simulation.backend]: own } : own,
  )
}

export function addTransport(folder: FolderApi, editor: Editor, attempt: (work: () => unknown) => () => void): Refresh {
  const { simulation, history } = editor
  const isPaused = (): boolean => simulation.store.getState().settings.paused
  const pause = button(
    'Pause',
    'Stop or start the clock',
    attempt(() => simulation.set({ paused: !isPaused() })),
  )
  const step = button(
    'Step',
    'Pause, and take one step',
    attempt(() => {
      simulation.set({ paused: true })
      return simulation.step()
    }),
  )
  const replay = button(
    'Replay',
    'Start again from the seed',
    attempt(() => simulation.reset()),
  )
  const undo = button('Undo', 'Ctrl+Z', () => editor.travel('undo'))
  const redo = button('Redo', 'Ctrl+Shift+Z', () => editor.travel('redo'))
  const reset = button('Reset', 'Take back every edit since it was opened', () => editor.travel('reset'))
  const bar = toolbar(pause, step, replay, undo, redo, reset)
  bar.classList.add('rc-transport')
  addElement(folder, bar)
  return () => {
    setText(pause, isPaused() ? 'Play' : 'Pause')
    setAvailable(undo, history.canUndo)
    setAvailable(redo, history.canRedo)
    setAvailable(reset, history.canReset)
  }
}

export function addSettings(folder: FolderApi, editor: Editor): Refresh[] {
  const { simulation } = editor
  const isShown = (key: string): boolean =>
    simulation.type === 'Kernels' ? key === 'timeScale' : key in simulation.store.getState().settings
  const keys = (Object.keys(SETTINGS) as (keyof typeof SETTINGS)[]).filter(isShown)
  return keys.map((key) =>
    addField(folder, settingOf(editor, key), key === 'name' ? [TEXT] : [FORMS[SETTINGS[key].kind][0]!]),
  )
}
