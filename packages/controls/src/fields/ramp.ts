// The editor of curves and gradients: a strip with a handle for each stop, and rows for the chosen stop.
import type { ColorValue, Ramp } from 'r3f-compute/core'
import { Color, MathUtils } from 'three'
import type { FolderApi } from 'tweakpane'
import { button, element, focusedIn, setAvailable, toolbar } from '../dom.js'
import { partOf } from './field.js'
import type { Field, Refresh } from './field.js'
import { scalarsOf } from './names.js'
import { addColor, addElement, addMenu, addSlider, addVector, hexOf, rounded, stepOf } from './rows.js'
import { SLOP_PIXELS } from './touch.js'

type Stop = readonly [place: number, value: unknown]
type Settled = Required<Ramp<unknown>> & { readonly stops: readonly Stop[] }

/** Any form of a ramp, with every stop placed. */
function settle(value: unknown): Settled {
  const { stops, by = 'life', range = [0, 1] } = (Array.isArray(value) ? { stops: value } : value) as Ramp<unknown>
  const isPlaced = (stop: unknown): stop is Stop => Array.isArray(stop) && stop.length === 2
  return {
    stops: stops.map((stop, i): Stop => (isPlaced(stop) ? stop : [i / Math.max(1, stops.length - 1), stop])),
    by,
    range,
  }
}

function blend(from: unknown, to: unknown, part: number): unknown {
  if (typeof from === 'number' && typeof to === 'number') return Number(MathUtils.lerp(from, to, part).toPrecision(4))
  return hexOf(new Color(hexOf(from as ColorValue)).lerp(new Color(hexOf(to as ColorValue)), part))
}

class RampStrip {
  readonly element: HTMLElement
  chosen = 0
  readonly #field: Field
  readonly #isCurve: boolean
  readonly #fill = element('div', { className: 'rc-fill' })
  readonly #handles: HTMLElement[] = []
  readonly #onChoose: () => void
  /** The values at the bottom and top of a curve's strip. They hold still during a drag. */
  #extent = [0, 1] as [number, number]
  #isDragging = false

  constructor(field: Field, onChoose: () => void) {
    this.#field = field
    this.#isCurve = field.spec.kind === 'curve'
    this.#onChoose = onChoose
    const title =
      'Click to add a stop. Arrow keys move one, Page Up and Page Down go to another, and Delete removes it.'
    this.element = element('div', { className: this.#isCurve ? 'rc-ramp rc-curve' : 'rc-ramp', title }, this.#fill)
    this.#fill.onclick = (event) => this.add(this.#pointOf(event)[0])
  }

  get stops(): readonly Stop[] {
    return settle(this.#field.get()).stops
  }

  /** By default in the middle of the widest gap. */
  add(place?: number): void {
    const { stops } = this
    const edges = [0, ...stops.map(([at]) => at), 1]
    const gaps = edges.slice(1).map((edge, i) => edge - edges[i]!)
    const widest = gaps.indexOf(Math.max(...gaps))
    const at = place ?? rounded(edges[widest]! + gaps[widest]! / 2, 0.001)
    this.chosen = stops.filter(([each]) => each <= at).length
    const [before, after] = [stops[this.chosen - 1] ?? stops[0]!, stops[this.chosen] ?? stops.at(-1)!]
    const values = [before[1], after[1]].map((value) => (this.#isCurve ? value : hexOf(value as ColorValue)))
    this.#set(
      stops.toSpliced(this.chosen, 0, [
        at,
        blend(values[0], values[1], MathUtils.inverseLerp(before[0], after[0], at)),
      ]),
    )
  }

  /** Chooses the next stop, or the one before, and goes around at the ends. */
  chooseNext(direction: -1 | 1): HTMLElement {
    const { length } = this.stops
    this.chosen = (Math.min(this.chosen, length - 1) + direction + length) % length
    this.#onChoose()
    return this.#handles[this.chosen]!
  }

  remove(): void {
    if (this.stops.length > 1) this.#set(this.stops.toSpliced(this.chosen, 1))
  }

  draw(): void {
    const { stops } = this
    const numbers = stops.map(([, value]) => Number(value))
    if (this.#isCurve && !this.#isDragging)
      this.#extent = [1.25 * Math.min(0, ...numbers), 1.25 * Math.max(0, ...numbers) || (this.#field.spec.max ?? 1)]
    const topOf = (value: unknown): string => `${100 - 100 * MathUtils.inverseLerp(...this.#extent, Number(value))}%`
    const edged: Stop[] = [[0, stops[0]![1]], ...stops, [1, stops.at(-1)![1]]]
    if (this.#isCurve)
      this.#fill.style.setProperty(
        '--rc-shape',
        `polygon(0 100%, ${edged.map(([at, value]) => `${100 * at}% ${topOf(value)}`).join()}, 100% 100%)`,
      )
    else
      this.#fill.style.background = `linear-gradient(to right in srgb-linear, ${edged.map(([at, value]) => `${hexOf(value as ColorValue)} ${100 * at}%`).join()})`

    while (this.#handles.length < stops.length)
      this.#handles.push(this.element.appendChild(this.#createHandle(this.#handles.length)))
    for (const spare of this.#handles.splice(stops.length)) {
      if (focusedIn(spare)) this.#handles.at(-1)!.focus()
      spare.remove()
    }
    stops.forEach(([at, value], i) => {
      const handle = this.#handles[i]!
      Object.assign(
        handle.style,
        { left: `${100 * at}%` },
        this.#isCurve ? { top: topOf(value) } : { background: hexOf(value as ColorValue) },
      )
      handle.ariaValueNow = String(at)
      const isChosen = i === Math.min(this.chosen, stops.length - 1)
      handle.classList.toggle('rc-chosen', isChosen)
      // Focus chooses a stop, so Tab must not pass the others on its way to the chosen one's value.
      handle.tabIndex = isChosen ? 0 : -1
    })
  }

  #set(stops: readonly Stop[], isFinal = true): void {
    this.#field.set({ ...settle(this.#field.get()), stops }, isFinal)
  }

  #pointOf({ clientX, clientY }: MouseEvent): [place: number, value: number] {
    const { left, bottom, width, height } = this.element.getBoundingClientRect()
    return [
      rounded(MathUtils.clamp((clientX - left) / width, 0, 1), 0.005),
      MathUtils.lerp(...this.#extent, (bottom - clientY) / height),
    ]
  }

  /** A stop stays between its neighbors. */
  #move(index: number, [place, number]: readonly [number, number], isFinal: boolean): void {
    const { stops } = this
    const { min = -Infinity, max = Infinity, integer } = this.#field.spec
    const [, old] = stops[index]!
    const at = MathUtils.clamp(place, stops[index - 1]?.[0] ?? 0, stops[index + 1]?.[0] ?? 1)
    const step = stepOf({ kind: 'number', min: this.#extent[0], max: this.#extent[1], integer })
    const value =
      this.#isCurve && number !== old
        ? MathUtils.clamp(rounded(number, step), Math.min(min, this.#extent[0]), Math.max(max, this.#extent[1]))
        : old
    this.#set(stops.with(index, [at, value]), isFinal)
  }

  #createHandle(index: number): HTMLElement {
    const handle = element('div', {
      className: 'rc-stop',
      role: 'slider',
      ariaLabel: `${this.#field.name} stop ${index + 1}`,
      ariaValueMin: '0',
      ariaValueMax: '1',
    })
    handle.onfocus = () => {
      this.chosen = index
      this.#onChoose()
    }
    let start = 0
    handle.onpointerdown = ({ pointerId, clientX }) => {
      start = clientX
      handle.setPointerCapture(pointerId)
    }
    handle.onpointermove = (event) => {
      if (!handle.hasPointerCapture(event.pointerId)) return
      const mayScroll = event.pointerType === 'touch' && !this.#isCurve && !this.#isDragging
      if (mayScroll && Math.abs(event.clientX - start) < SLOP_PIXELS) return
      if (!this.#isDragging) handle.focus({ preventScroll: true })
      this.#isDragging = true
      this.#move(index, this.#pointOf(event), false)
    }
    handle.onlostpointercapture = () => {
      if (this.#isDragging) this.#set(this.stops)
      this.#isDragging = false
    }
    handle.onkeydown = (event) => {
      const [at, value] = this.stops[index]!
      const [across, up] = [
        ['ArrowLeft', '', 'ArrowRight'],
        ['ArrowDown', '', 'ArrowUp'],
      ].map((keys) => (keys.includes(event.key) ? keys.indexOf(event.key) - 1 : 0) * (event.shiftKey ? 5 : 1)) as [
        number,
        number,
      ]
      if (event.key === 'Delete' || event.key === 'Backspace') this.remove()
      else if (event.key === 'PageUp' || event.key === 'PageDown')
        this.chooseNext(event.key === 'PageUp' ? -1 : 1).focus()
      else if (across || up)
        this.#move(
          index,
          [rounded(at + 0.01 * across, 0.001), Number(value) + (up * (this.#extent[1] - this.#extent[0])) / 50],
          true,
        )
      else return
      event.preventDefault()
    }
    return handle
  }
}

export function addRamp(folder: FolderApi, field: Field): Refresh[] {
  const now = (): Settled => settle(field.get())
  const strip = new RampStrip(field, () => refreshes.forEach((refresh) => refresh(false)))
  const chosen = (): number => Math.min(strip.chosen, strip.stops.length - 1)
  const remove = button('−', 'Remove the chosen stop', () => Object.assign(strip, { chosen: chosen() }).remove())
  const add = button('+', 'Add a stop', () => strip.add())
  const next = button('›', 'Choose the next stop', () => void strip.chooseNext(1))
  for (const each of [next, add, remove]) each.ariaLabel = `${each.title}: ${field.name}`
  const heading = element(
    'div',
    { className: 'rc-heading', title: field.spec.description ?? '' },
    field.label,
    toolbar(next, add, remove),
  )
  addElement(folder, element('div', {}, heading, strip.element))

  const stop = partOf(
    field,
    'stop',
    field.spec,
    () => strip.stops[chosen()]![1],
    (value) => ({ ...now(), stops: strip.stops.with(chosen(), [strip.stops[chosen()]![0], value]) }),
  )
  const by = partOf(
    field,
    'by',
    { kind: 'choice', description: 'What runs from left to right.' },
    () => now().by,
    (name) => ({ ...now(), by: name, range: [0, 1] }),
  )
  /** The old range was in another unit. Life runs from 0 to 1, and the rest are measured. */
  const switchBy = async (name: unknown): Promise<void> => {
    if (name === now().by) return
    by.set(name)
    const measured = await field.scope.rangeOf?.(name as string).catch(() => null)
    const value = Object(field.get()) as Partial<Settled>
    if (measured && value.by === name && String(value.range) === '0,1') field.set({ ...value, range: measured })
  }
  const range = partOf(
    field,
    'range',
    { kind: 'vec2', max: 10, description: 'What that is at the two ends.' },
    () => now().range,
    (ends) => ({ ...now(), range: ends }),
  )
  const refreshes: Refresh[] = [
    () => strip.draw(),
    () => setAvailable(remove, strip.stops.length > 1),
    field.spec.kind === 'curve' ? addSlider(folder, stop) : addColor(folder, stop),
    ...(field.scope.type !== 'ComputeParticles'
      ? []
      : [
          addMenu(
            folder,
            { ...by, set: (name) => void switchBy(name) },
            scalarsOf(field).map((name) => [name, name]),
            now().by,
          ),
          addVector(folder, range),
        ]),
  ]
  return refreshes
}
