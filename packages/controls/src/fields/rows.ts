// One of tweakpane's controls for each plain kind of value.
import { dequal } from 'dequal'
import type { ColorValue } from 'r3f-compute/core'
import { Color, SRGBColorSpace } from 'three'
import type { BindingParams, FolderApi } from 'tweakpane'
import { element, focusedIn } from '../dom.js'
import type { Field, Refresh, Spec } from './field.js'
import { dragByTouch, ignoreTouches } from './touch.js'
import { isSum, typedColor, typedNumber } from './typed.js'

const AXES = ['x', 'y', 'z', 'w'] as const

/** Puts an element of our own among a folder's rows. */
export function addElement(folder: FolderApi, content: HTMLElement): void {
  folder.addBlade({ view: 'separator' }).element.replaceChildren(content)
}

/** A folder with no title, which can be emptied and hidden by itself. */
export function addGroup(folder: FolderApi): FolderApi {
  const group = folder.addFolder({ title: '' })
  group.element.classList.add('rc-group')
  return group
}

export function hexOf(color: ColorValue): string {
  const known = Array.isArray(color)
    ? new Color().setRGB(color[0], color[1], color[2], SRGBColorSpace)
    : new Color(color as string)
  return `#${known.getHexString()}`
}

export function stepOf({ min = 0, max = 1, step, integer }: Spec): number {
  const fine = step ?? 10 ** Math.floor(Math.log10((max - min || 1) / 100))
  return integer ? Math.max(1, fine) : fine
}

export const rounded = (value: number, step: number): number =>
  Number((Math.round(value / step) * step).toPrecision(12))
const format = (value: number): string =>
  String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)))

/** Reads and writes the text of a row's inputs, which tweakpane would clamp or drop in silence. */
interface Typing {
  /** The whole value for what was entered in the `nth` input, or `undefined` to leave it to tweakpane. */
  read(text: string, nth: number): unknown
  texts(): readonly string[]
}

/** `show` and `take` convert to and from what tweakpane edits. */
function addRow<Shown>(
  folder: FolderApi,
  field: Field,
  params: BindingParams,
  show: (value: never) => Shown,
  take: (shown: Shown) => unknown,
  typing?: Typing,
): { row: HTMLElement; refresh: Refresh } {
  let last = show(field.get() as never)
  const holder = { value: structuredClone(last) }
  const binding = folder.addBinding(holder, 'value', { ...params, label: field.label })
  let isRefreshing = false
  binding.on('change', (event) => isRefreshing || field.set(take(holder.value), event.last))

  const row = binding.element
  const { description = '', unit, structural } = field.spec
  row.title = [description, unit && `In ${unit}.`, structural && 'A change recompiles.'].filter(Boolean).join(' ')
  if (unit) row.querySelector('.tp-lblv_l')!.append(element('span', { className: 'rc-unit' }, ` ${unit}`))
  const inputs = [...row.querySelectorAll<HTMLInputElement>('input, select')]
  inputs.forEach(
    (input, i) =>
      (input.ariaLabel = field.spec.kind.startsWith('vec')
        ? `${field.name} ${AXES[i]}`
        : i === 0
          ? field.name
          : `${field.name} component ${i}`),
  )
  for (const opener of row.querySelectorAll('button')) opener.ariaLabel = `Pick ${field.name}`

  for (const [palette, what] of [
    ['.tp-svpv', 'saturation and brightness'],
    ['.tp-hplv', 'hue'],
  ] as const)
    Object.assign(row.querySelector(palette) ?? {}, { role: 'group', ariaLabel: `${field.name} ${what}` })
  ignoreTouches(row)

  /** An input with text that has not been entered yet. No refresh may take that away. */
  let unentered: EventTarget | null = null
  const entered = (event: Event): void => {
    const input = event.target as HTMLInputElement
    const value = input.type === 'text' ? typing?.read(input.value, inputs.indexOf(input)) : undefined
    if (value === undefined) return
    event.stopPropagation()
    field.set(value)
  }
  for (const type of ['input', 'change', 'focusout'])
    row.addEventListener(type, ({ target }) => (unentered = type === 'input' ? target : null), { capture: true })
  row.addEventListener('change', entered, { capture: true })

  const refresh: Refresh = (force) => {
    const now = show(field.get() as never)
    if (!force && dequal(now, last)) return
    const draft = inputs.find((input) => input === unentered && input.type === 'text')
    const text = draft?.value
    holder.value = structuredClone((last = now))
    isRefreshing = true
    binding.refresh()
    isRefreshing = false
    typing?.texts().forEach((each, i) => inputs[i] !== draft && (inputs[i]!.value = each))
    if (draft && draft.value !== text) draft.value = text!
  }
  return { row, refresh }
}

/** A value may lie beyond its slider's ends, which then move out to it. */
export function addSlider(folder: FolderApi, field: Field): Refresh {
  const group = addGroup(folder)
  const step = stepOf(field.spec)
  const current = (): number => [field.get()].flat()[0] as number
  let { min = Math.min(0, 2 * current()), max = Math.max(1, 2 * current()) } = field.spec
  let refresh: Refresh | undefined

  const build = (): Refresh => {
    const hadFocus = focusedIn(group.element) !== null
    group.children[0]?.dispose()
    ;[min, max] = [Math.min(min, current()), Math.max(max, current())]
    const keyScale = stepOf({ ...field.spec, min, max })
    const params = { min, max, keyScale, pointerScale: (max - min) / 400, format }
    const tidy = (value: number): number => rounded(value, Math.min(step, keyScale))
    const { row, refresh: own } = addRow(group, field, params, current, tidy, {
      read: (text) => (isSum(text) ? undefined : typedNumber(text, field.spec)),
      texts: () => [format(current())],
    })
    const [track, input] = [row.querySelector<HTMLElement>('.tp-sldv_t')!, row.querySelector('input')!]
    Object.assign(track, { role: 'slider', ariaLabel: field.name, ariaValueMin: min, ariaValueMax: max })
    dragByTouch(track, (part, isFinal) => field.set(tidy(min + part * (max - min)), isFinal))
    if (hadFocus) input.focus()
    return (force) => {
      own(force)
      track.ariaValueNow = String(current())
    }
  }
  return (force) => {
    if (!refresh || current() < min || current() > max) refresh = build()
    refresh(force)
  }
}

export function addVector(folder: FolderApi, field: Field): Refresh {
  const axes = AXES.slice(0, field.spec.kind === 'anchor' ? 3 : Number(field.spec.kind.at(-1)))
  const step = stepOf(field.spec)
  const each = { keyScale: step, pointerScale: step / 4, format, min: field.spec.atLeast }
  const show = (value: readonly number[]) => Object.fromEntries(axes.map((axis, i) => [axis, value[i]!]))
  const tidy = (part: number): number => (field.spec.integer ? Math.round(part) : Number(part.toPrecision(12)))
  const params = Object.fromEntries(axes.map((axis) => [axis, each]))
  const parts = (): number[] => [...(field.get() as number[])].slice(0, axes.length)
  return addRow(folder, field, params, show, (shown) => axes.map((axis) => tidy(shown[axis]!)), {
    read: (text, nth) => (isSum(text) ? undefined : (parts() as unknown[]).with(nth, typedNumber(text, field.spec))),
    texts: () => parts().map(format),
  }).refresh
}

export function addColor(folder: FolderApi, field: Field): Refresh {
  return addRow(folder, field, { view: 'color', picker: 'inline' }, hexOf, String, {
    read: (text, nth) => (nth === 0 ? typedColor(text) : undefined),
    texts: () => [hexOf(field.get() as ColorValue)],
  }).refresh
}

export function addSwitch(folder: FolderApi, field: Field): Refresh {
  return addRow(folder, field, {}, Boolean, Boolean).refresh
}

/** A value that is none of the options shows as `other`. */
export function addMenu(
  folder: FolderApi,
  field: Field,
  options: readonly (readonly [string, unknown])[],
  other = 'other',
): Refresh {
  const isSame = (a: unknown, b: unknown): boolean =>
    a === b || (typeof a === 'object' && a !== null && !('uuid' in a) && dequal(a, b))
  const indexOf = (value: unknown): number => options.findIndex(([, each]) => isSame(each, value))
  const items = options.map(([text], value) => ({ text, value }))
  const initial = field.get()
  if (indexOf(initial) < 0) items.push({ text: other, value: -1 })
  return addRow(folder, field, { options: items }, indexOf, (index) => (index < 0 ? initial : options[index]![1]))
    .refresh
}

export function addText(
  folder: FolderApi,
  field: Field,
  show: (value: never) => string = String,
  take: (text: string) => unknown = String,
): Refresh {
  return addRow(folder, field, { view: 'text' }, show, take).refresh
}

/** A row with only a word in it. */
export function addNote(folder: FolderApi, field: Field, note: string): Refresh {
  const { row, refresh } = addRow(folder, field, { view: 'text' }, () => note, String)
  row.querySelector('.tp-lblv_v')!.replaceChildren(element('span', { className: 'rc-note' }, note))
  return refresh
}
