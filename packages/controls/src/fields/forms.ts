// The forms that each kind of parameter can take, and their controls.
import type { ColorValue, Param, Ramp } from 'r3f-compute/core'
import { button, element, toolbar } from '../dom.js'
import { assetsFor, filePicker, tuned } from './assets.js'
import { addField } from './field-view.js'
import { memberOf, partOf } from './field.js'
import type { Field, Form, Refresh, Spec } from './field.js'
import { emittersOf, scalarsOf } from './names.js'
import { addRamp } from './ramp.js'
import { addColor, addElement, addMenu, addNote, addSlider, addSwitch, addText, addVector, hexOf } from './rows.js'

const has = (value: unknown, key: string): boolean => typeof value === 'object' && value !== null && key in value
const isRange = (value: unknown): value is [number, number] => Array.isArray(value) && value.length === 2
const named = (names: readonly string[]) => names.map((name) => [name, name] as const)
const stopsOf = (value: unknown): unknown[] =>
  (value as Ramp<unknown>).stops.map((stop) => (isRange(stop) ? stop[1] : stop))

/** Two numbers that stand for the value, whatever its form. */
function endsOf(field: Field): [number, number] {
  const { min = 0, max = 1 } = field.spec
  const value = field.get()
  const numbers = (has(value, 'stops') ? stopsOf(value) : [value].flat()).filter(Number.isFinite) as number[]
  return [numbers[0] ?? min + (max - min) / 4, numbers.at(-1) ?? min + (max - min) / 4]
}

function colorOf(field: Field): string {
  const value = field.get()
  return hexOf(
    ((has(value, 'stops') ? stopsOf(value)[0] : isColorList(value) ? value[0] : value) ?? 'white') as ColorValue,
  )
}

const isColorList = (value: unknown): value is unknown[] => Array.isArray(value) && typeof value[0] !== 'number'

function only(add: (...args: Parameters<Form['build']>) => Refresh, shape?: Form['shape']): Form {
  return {
    name: 'value',
    matches: () => true,
    start: (field) => field.get(),
    build: (folder, field) => [add(folder, field)],
    shape,
  }
}

function constant(name: string, value: unknown): Form {
  return {
    name,
    matches: (each) => each === value,
    start: () => value,
    build: (folder, field) => [addNote(folder, field, name)],
  }
}

function menu(optionsOf: (field: Field) => (readonly [string, unknown])[]): Form {
  const isListed = (field: Field): boolean => optionsOf(field).some(([, value]) => value === field.get())
  return only(
    (folder, field) => addMenu(folder, field, optionsOf(field), 'set by the app'),
    (field) => [optionsOf(field).map(([name]) => name), isListed(field)],
  )
}

const number: Form = {
  ...only(addSlider),
  name: 'number',
  matches: (value) => Number.isFinite(value) || (isRange(value) && value[0] === value[1] && Number.isFinite(value[0])),
  start: (field) => Math.max(...endsOf(field)),
}

const range: Form = {
  name: 'random range',
  matches: (value) => isRange(value) && value.every(Number.isFinite),
  start: endsOf,
  build: (folder, field) =>
    [field.label, 'to'].map((label, end) => {
      const spec = end ? { ...field.spec, unit: undefined } : field.spec
      return addSlider(
        folder,
        partOf(
          field,
          label,
          spec,
          () => endsOf(field)[end],
          (value) => endsOf(field).with(end, value),
        ),
      )
    }),
}

const ramp = (name: string, start: Form['start']): Form => ({
  name,
  matches: (value) => has(value, 'stops') || isColorList(value),
  start,
  shape: scalarsOf,
  build: addRamp,
})

const color: Form = {
  ...only(addColor),
  name: 'color',
  matches: (value) => value !== null && !has(value, 'stops') && !isColorList(value),
  start: colorOf,
}

/** What cannot be parsed goes on as text, to be refused with the parameter's own message. */
function parseLoosely(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

/** A longer list would stall the panel as text. */
const MAX_SHOWN = 4096
const isLong = (value: unknown): boolean => value instanceof Float32Array && value.length > MAX_SHOWN

const json: Form = {
  ...only((folder, field) => {
    const short = (each: number): number => (Number.isInteger(each) ? each : Number(each.toPrecision(6)))
    const plain = (value: unknown): unknown => (value instanceof Float32Array ? Array.from(value, short) : value)
    return addText(folder, field, (value) => JSON.stringify(plain(value)) ?? '', parseLoosely)
  }),
  name: 'JSON',
  matches: (value) => !isLong(value),
}

const SIZE: Spec = {
  kind: 'number',
  min: 0.1,
  max: 10,
  unit: 'units',
  structural: true,
  description: 'Of its longest side.',
}

const text: Form = {
  name: 'text',
  matches: (value) => has(value, 'text'),
  start: () => ({ text: 'Hello' }),
  build: (folder, field) => [
    addText(folder, { ...memberOf(field, 'text', field.spec), label: field.label }),
    addSlider(folder, memberOf(field, 'size', SIZE, 4)),
  ],
}

/** A color that a shape may leave out, which shows as `null`. */
function optional(shape: Field, key: string, description: string): Field {
  const put = (value: unknown): unknown =>
    Object.fromEntries(Object.entries({ ...(shape.get() as object), [key]: value }).filter(([, part]) => part !== null))
  const part = partOf(
    shape,
    key,
    { kind: 'color', description },
    () => Reflect.get(Object(shape.get()), key) ?? null,
    put,
  )
  // Each change bakes the shape again.
  return { ...part, set: (value, isFinal = true) => isFinal && part.set(value) }
}

const SOURCES = ['image', 'mesh', 'points']
const isLive = (field: Field): boolean => Reflect.get(Object(field.get()), 'live') === true

const asset: Form = {
  name: 'image or model',
  matches: (value) => SOURCES.some((key) => has(value, key)),
  start: (field) => tuned(assetsFor(field)[0]?.[1]),
  shape: (field) => [assetsFor(field).map(([name]) => name), has(field.get(), 'image'), isLive(field)],
  build(folder, field) {
    const now = () => field.get() as Record<string, unknown>
    const sources = assetsFor(field) as [string, Record<string, unknown>][]
    const get = () => sources.find(([, source]) => SOURCES.every((key) => source[key] === now()[key]))?.[1] ?? now()
    const source = partOf(field, field.label, field.spec, get, (part) => tuned(part, now()))
    const rows = [
      addMenu(folder, source, sources, 'set by the app'),
      ...(isLive(field) ? [] : [addSlider(folder, memberOf(field, 'size', SIZE, 4))]),
    ]
    if (!has(now(), 'image')) return rows
    return [
      ...rows,
      addField(folder, optional(field, 'color', "In place of the image's own colors."), [
        color,
        constant('its own', null),
      ]),
      addField(folder, optional(field, 'background', 'Pixels of about this color are left out.'), FORMS.color),
    ]
  },
}

const ofEmitter: Form = {
  name: 'one emitter',
  matches: (value) => has(value, 'emitter') && Object.keys(value as object).length === 1,
  start: (field) => ({ emitter: emittersOf(field)[0] }),
  shape: emittersOf,
  build: (folder, field) => [
    addMenu(folder, { ...memberOf(field, 'emitter', field.spec), label: field.label }, named(emittersOf(field))),
  ],
}

function list(noun: string, fresh: unknown, build: Form['build']): Form {
  return {
    name: 'list',
    matches: () => true,
    start: () => [],
    shape: (field) => (field.get() as unknown[]).length,
    build(folder, field) {
      const items = () => field.get() as readonly unknown[]
      const add = button('+', `Add a ${noun}`, () => field.set([...items(), fresh]))
      const remove = button('−', `Remove the last ${noun}`, () => field.set(items().slice(0, -1)))
      for (const each of [add, remove]) each.ariaLabel = `${each.title}: ${field.name}`
      const next = partOf(
        field,
        `new ${noun}`,
        { kind: 'shape' },
        () => null,
        (item) => [...items(), item],
      )
      addElement(
        folder,
        element(
          'div',
          { className: 'rc-heading', title: field.spec.description ?? '' },
          field.label,
          toolbar(...(field.spec.kind === 'shapes' ? filePicker(next, 'Add a file…') : []), add, remove),
        ),
      )
      return items().flatMap((_item, i) =>
        build(
          folder,
          partOf(
            field,
            `${noun} ${i + 1}`,
            { kind: 'shape' },
            () => items()[i],
            (item) => items().with(i, item),
          ),
        ),
      )
    },
  }
}

const bursts = list('burst', { count: 500, every: 1 }, (folder, burst) => {
  const seconds = { kind: 'number', min: 0, max: 10, unit: 's' } as const
  const repeat = (every: number) => ({ ...(burst.get() as object), every: every || undefined })
  const every = partOf(
    burst,
    'every',
    { ...seconds, description: 'Until it repeats. At 0 it does not.' },
    () => memberOf(burst, 'every', seconds, 0).get(),
    repeat,
  )
  const count = {
    ...memberOf(burst, 'count', { kind: 'number', min: 0, max: 5000, integer: true }),
    label: burst.label,
  }
  return [count, memberOf(burst, 'time', seconds, 0), every].map((each) => addSlider(folder, each))
})

export const TEXT = only((folder, field) => addText(folder, field))

const choice = menu(({ spec }) => named(spec.options ?? []))
const assetOrNone = [menu((field) => [['none', null], ...assetsFor(field)])]
const vector = [only(addVector)]

/** The first that matches a value shows it. */
export const FORMS: Record<Param['kind'], readonly Form[]> = {
  number: [number, range, constant('automatic', null), constant('unlimited', Infinity)],
  curve: [number, range, ramp('curve', (field) => ({ stops: endsOf(field) }))],
  color: [color, constant('none', null)],
  gradient: [color, ramp('gradient', (field) => [colorOf(field), '#5b4dff'])],
  boolean: [only(addSwitch)],
  choice: [choice],
  vec2: vector,
  vec3: vector,
  vec4: vector,
  array: [json],
  attribute: [menu((field) => named([String(field.spec.default), ...scalarsOf(field)]))],
  channel: [TEXT],
  filter: [
    constant('all particles', null),
    ofEmitter,
    { ...json, name: 'conditions', start: () => ({ speed: { min: 0 } }) },
  ],
  bursts: [bursts],
  shape: [
    { ...choice, name: 'built in', matches: (value) => typeof value === 'string', start: ({ spec }) => spec.default },
    text,
    asset,
  ],
  shapes: [list('shape', { text: 'Hello' }, (folder, shape) => [addField(folder, shape, [text, asset])])],
  texture: assetOrNone,
  mesh: assetOrNone,
  object: assetOrNone,
  anchor: [
    { ...only(addVector), name: 'point', matches: Array.isArray, start: () => [1, 0, 0] },
    constant('free', null),
    { ...menu(assetsFor), name: 'object', start: (field) => assetsFor(field)[0]?.[1] },
  ],
  callback: [],
}
