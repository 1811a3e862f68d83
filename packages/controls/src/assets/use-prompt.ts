import { element } from '../dom.js'
import { showPrompt } from '../panel/prompt.js'
import type { Frames, Use } from './uses.js'

export interface Choice {
  readonly use: Use
  readonly frames: Frames
  readonly isNew: boolean
}

interface Question {
  readonly name: string
  readonly uses: readonly Use[]
  /** The kind of simulation that is open, if any is. */
  readonly type: string | undefined
  /** Whether the app can start a new piece. */
  readonly canStart: boolean
}

const MAX_FRAMES = 64

/** Sheets are often named like `smoke_8x8.png`. Larger numbers are pixels. */
function framesIn(name: string): number[] | undefined {
  const sides = /(?<!\d)(\d{1,2})[x×](\d{1,2})(?!\d)/i.exec(name)?.slice(1).map(Number)
  return sides?.every((side) => side >= 1 && side <= 16) ? sides : undefined
}

/** Asks what a file is for. `answer` gets `null` for a cancel. Returns what closes the prompt. */
export function askForUse(
  canvas: HTMLElement,
  { name, uses, type, canStart }: Question,
  answer: (choice: Choice | null) => void,
): () => void {
  const first = Math.max(0, framesIn(name) ? uses.findIndex(({ needsFrames }) => needsFrames) : 0)
  const radios = uses.map((_use, i) => element('input', { type: 'radio', name: 'use', checked: i === first }))
  const sides = (framesIn(name) ?? [4, 4]).map((side) =>
    element('input', { type: 'number', required: true, min: '1', max: String(MAX_FRAMES), value: String(side) }),
  )
  const frames = element(
    'div',
    { className: 'rc-frames' },
    element('label', {}, 'Columns', sides[0]!),
    element('label', {}, 'Rows', sides[1]!),
  )
  const isNew = element('input', { type: 'checkbox' })
  const chosen = (): Use => uses[radios.findIndex(({ checked }) => checked)]!
  let wantsNew = true
  isNew.onchange = () => (wantsNew = isNew.checked)
  const update = (): void => {
    frames.hidden = !chosen().needsFrames
    isNew.disabled = !chosen().types.includes(type!)
    isNew.checked = isNew.disabled || wantsNew
  }
  const submit = (): void => {
    if (!frames.hidden && !sides.every((side) => side.reportValidity())) return
    const [columns, rows] = sides.map(({ valueAsNumber }) => valueAsNumber)
    answer({ use: chosen(), frames: [columns!, rows!], isNew: canStart && isNew.checked })
  }
  const form = element(
    'form',
    { onchange: update, onsubmit: (event) => event.preventDefault() },
    ...uses.flatMap((use, i) => [element('label', {}, radios[i]!, use.label), ...(use.needsFrames ? [frames] : [])]),
    ...(canStart ? [element('label', { className: 'rc-apart' }, isNew, 'In a new piece')] : []),
  )
  form.onkeydown = (event) => {
    if (event.key !== 'Enter') return
    event.preventDefault()
    submit()
  }
  update()
  const cancel = (): void => answer(null)
  const close = showPrompt(canvas, {
    title: `Use ${name} as`,
    body: [form],
    actions: [
      ['Use it', submit],
      ['Cancel', cancel],
    ],
    onEscape: cancel,
  })
  radios[first]!.focus({ preventScroll: true })
  return close
}
