// The shape of a preset file. What the props may be is up to each module's schema.
import * as v from 'valibot'
import type { ModuleDefinition } from '../module/definition.js'
import { asError, formatValue } from '../validation/errors.js'

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json }

export interface PresetNode {
  /** The name of a component, or `'group'`. */
  readonly type: string
  readonly props?: Readonly<Record<string, Json>>
  readonly children?: readonly PresetNode[]
}

export interface PresetData extends PresetNode {
  readonly $schema?: string
  readonly version: number
}

/** A part of a preset, checked, and with its names looked up. */
export interface ResolvedNode {
  /** `null` for the simulation itself, and for a group. */
  readonly definition: ModuleDefinition | null
  readonly props: Readonly<Record<string, unknown>>
  readonly children: readonly ResolvedNode[]
}

export const VERSION = 1
export const ROOTS = ['ComputeParticles', 'ComputeField'] as const
export const GROUP = 'group'

export const LIMITS = {
  characters: 2 ** 20,
  /** Of arrays and objects. A module in another takes two levels. */
  nesting: 40,
  modules: 256,
  /** Steps that a prewarm, or one frame, may take. */
  steps: 3600,
} as const

export type Path = readonly (string | number)[]

export function problemAt(path: Path, problem: string): Error {
  const place = path
    .map((key) => (/^[a-z$]\w{0,79}$/i.test(String(key)) ? `.${key}` : `[${formatValue(key)}]`))
    .join('')
  return new Error(`preset${place} ${problem}`)
}

export const isRecord = (input: unknown): input is Readonly<Record<string, unknown>> =>
  typeof input === 'object' && input !== null && Object.getPrototypeOf(input) === Object.prototype

const NODE: { [Key in keyof PresetNode]-?: v.GenericSchema<PresetNode[Key]> } = {
  type: v.string('must be the name of a component'),
  props: v.optional(v.custom<Record<string, Json>>(isRecord, 'must be an object')),
  children: v.optional(
    v.array(
      v.lazy(() => objectOf(NODE) as v.GenericSchema<PresetNode>),
      'must be a list',
    ),
  ),
}

function objectOf<Entries extends v.ObjectEntries>(entries: Entries) {
  const keys = Object.keys(entries).join(', ')
  return v.strictObject(entries, ({ expected }) =>
    expected === 'never' ? `is not one of ${keys}` : expected === 'Object' ? 'must be an object' : 'is missing',
  )
}

const ROOT_NODE = /* @__PURE__ */ objectOf({
  $schema: v.optional(v.string('must be a string')),
  version: v.literal(VERSION, `must be ${VERSION}`),
  ...NODE,
  type: v.picklist(ROOTS, 'must be "ComputeParticles" or "ComputeField"'),
})

/** Stops early, so that neither a huge input nor a cycle takes long. */
function checkSize(input: unknown): void {
  let size = 0
  const visit = (value: unknown, path: Path): void => {
    size += typeof value === 'string' ? value.length : 1
    if (size > LIMITS.characters) throw problemAt([], `is longer than ${LIMITS.characters} characters.`)
    if (typeof value !== 'object' || value === null) return
    if (path.length >= LIMITS.nesting) throw problemAt(path.slice(0, 6), `is nested more than ${LIMITS.nesting} deep.`)
    const entries = Array.isArray(value) ? value.entries() : Object.entries(value)
    for (const [key, item] of entries) visit(item, [...path, key])
  }
  visit(input, [])
}

function parseText(text: string): unknown {
  checkSize(text)
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''))
  } catch (cause) {
    throw problemAt([], `is not JSON: ${asError(cause).message}`)
  }
}

const sizeOf = ({ children = [] }: PresetNode): number => children.reduce((sum, child) => sum + 1 + sizeOf(child), 0)

/** Takes a preset, or its text, and checks all but its props. */
export function parseFormat(input: unknown): PresetData {
  const json = typeof input === 'string' ? parseText(input) : input
  if (isRecord(json) && typeof json.version === 'number' && json.version > VERSION)
    throw problemAt(['version'], `is ${json.version}, and this r3f-compute reads up to ${VERSION}. Update it.`)
  checkSize(json)
  const { issues, output } = v.safeParse(ROOT_NODE, json, { abortEarly: true })
  if (issues) {
    const [{ path = [], message, input: got }] = issues
    const ending = message.startsWith('must') ? `, got ${formatValue(got)}.` : '.'
    throw problemAt(
      path.map(({ key }) => key as string | number),
      message + ending,
    )
  }
  const preset = output as PresetData
  if (sizeOf(preset) > LIMITS.modules)
    throw problemAt(['children'], `holds ${sizeOf(preset)} modules and groups, and the limit is ${LIMITS.modules}.`)
  return preset
}
