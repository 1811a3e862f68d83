import { button, element } from '../dom.js'
import { KEPT_EVENTS } from './shell.js'
import { adoptStyle } from './style-sheets.js'
import { STYLE } from './style.js'

export interface PromptOptions {
  readonly title: string
  readonly body: readonly (Node | string)[]
  /** The first has the focus, unless the body has a control. */
  readonly actions: readonly (readonly [text: string, act: () => void])[]
  readonly onEscape?: () => void
}

/** Asks something over the canvas, where it shows even if the panel is closed or out of sight. Returns what closes it. */
export function showPrompt(canvas: HTMLElement, { title, body, actions, onEscape }: PromptOptions): () => void {
  const buttons = actions.map(([text, act]) => button(text, '', act))
  buttons[0]?.classList.add('rc-primary')
  const prompt = element(
    'div',
    { className: 'rc-panel rc-prompt', role: 'alertdialog', ariaLabel: title },
    element('strong', {}, title),
    ...body,
    element('div', { className: 'rc-actions' }, ...buttons),
  )
  prompt.onkeydown = (event) => {
    event.stopPropagation()
    if (event.key === 'Escape') onEscape?.()
  }
  for (const type of KEPT_EVENTS) prompt.addEventListener(type, (event) => event.stopPropagation(), { passive: true })
  const { activeElement, body: page } = canvas.ownerDocument
  ;(canvas.parentElement ?? page).append(prompt)
  const unstyle = adoptStyle(prompt, STYLE)
  prompt.querySelector<HTMLElement>('input, button')?.focus({ preventScroll: true })
  return () => {
    if (prompt.matches(':focus-within')) (activeElement as HTMLElement | null)?.focus({ preventScroll: true })
    prompt.remove()
    unstyle()
  }
}
