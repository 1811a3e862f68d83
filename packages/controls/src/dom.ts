type Tags = HTMLElementTagNameMap

/** Strings become text, and never markup. */
export function element<Tag extends keyof Tags>(
  tag: Tag,
  props: Partial<Tags[Tag]> = {},
  ...children: (Node | string)[]
): Tags[Tag] {
  const made = Object.assign(document.createElement(tag), props)
  made.append(...children)
  return made
}

export function button(text: string, title: string, onclick: () => void): HTMLButtonElement {
  return element('button', { type: 'button', className: 'rc-button', title, onclick }, text)
}

export function toolbar(...children: Node[]): HTMLElement {
  return element('div', { className: 'rc-toolbar' }, ...children)
}

/** Unlike `disabled`, it does not drop the keyboard's focus. */
export function setAvailable(control: HTMLElement, isAvailable: boolean): void {
  control.ariaDisabled = String(!isAvailable)
}

export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text
}

/** Shows text to read and copy, over the page. */
export function showText(parent: HTMLElement, title: string, text: string): void {
  const area = element('textarea', { value: text, readOnly: true, ariaLabel: title, spellcheck: false, wrap: 'off' })
  const dialog = element('dialog', { ariaLabel: title, onclose: () => dialog.remove() })
  dialog.append(
    element(
      'header',
      {},
      title,
      button('Close', 'Escape', () => dialog.close()),
    ),
    area,
  )
  parent.append(dialog)
  dialog.showModal()
}

export function rootOf(node: Element): Document | ShadowRoot {
  const root = node.getRootNode()
  return 'host' in root && 'adoptedStyleSheets' in root ? (root as ShadowRoot) : node.ownerDocument
}

/** What has the focus within a group. Outside a shadow root, the document would only name its host. */
export function focusedIn(group: Element): HTMLElement | null {
  const focused = rootOf(group).activeElement
  return group.contains(focused) ? (focused as HTMLElement) : null
}

/** An event's first target. A listener on the window is otherwise given the host of a shadow root. */
export function targetOf(event: Event): EventTarget | undefined {
  return event.composedPath()[0]
}
