import { dequal } from 'dequal'
import type { FolderApi } from 'tweakpane'
import { element, focusedIn } from '../dom.js'
import { addFilePicker } from './assets.js'
import type { Field, Form, Refresh } from './field.js'
import { addGroup, addNote } from './rows.js'

/** The controls of one field, and a menu of its other forms if it has any. */
export function addField(folder: FolderApi, field: Field, forms: readonly Form[], isRelevant = () => true): Refresh {
  const group = addGroup(folder)
  const switcher = element('select', {
    className: 'rc-form',
    ariaLabel: `Form of ${field.name}`,
    title: 'Give it in another form',
  })
  group.element.append(switcher)
  let [form, chosen] = [] as (Form | undefined)[]
  let [shape, offered]: unknown[] = []
  let refreshes: Refresh[] = []
  switcher.onchange = () => {
    chosen = forms.find(({ name }) => name === switcher.value)!
    field.set(chosen.start(field))
  }

  const rebuild = (): void => {
    const focused = focusedIn(group.element)?.ariaLabel
    for (const child of group.children) child.dispose()
    refreshes = form?.build(group, field) ?? [addNote(group, field, 'set by the app')]
    addFilePicker(group, field)
    if (focused)
      [...group.element.querySelectorAll<HTMLElement>('[aria-label]')]
        .find(({ ariaLabel }) => ariaLabel === focused)
        ?.focus()
  }
  const offer = (): void => {
    const canStart = (each: Form): boolean => each.start(field) !== undefined && field.accepts(each.start(field))
    const names =
      forms.length > 1 ? forms.filter((each) => each === form || canStart(each)).map(({ name }) => name) : []
    if (!dequal(names, offered))
      switcher.replaceChildren(...names.map((name) => element('option', { value: name }, name)))
    offered = names
    switcher.hidden = names.length < 2
    switcher.value = form?.name ?? ''
  }

  return (force) => {
    group.hidden = !isRelevant()
    if (group.hidden) return
    const value = field.get()
    // A range whose ends meet during a drag must stay a range.
    const next = [chosen, ...forms].find((each) => each?.matches(value))
    const now = [next?.name, next?.shape?.(field)]
    const isStale = !dequal(now, shape)
    ;[form, shape] = [next, now]
    if (isStale) {
      chosen = form
      rebuild()
    }
    if (isStale || force) offer()
    for (const refresh of refreshes) refresh(force)
  }
}
