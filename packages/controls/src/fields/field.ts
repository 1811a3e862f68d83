import type { ModuleEntry, Param, SimulationHandle } from 'r3f-compute/core'
import type { FolderApi } from 'tweakpane'

export type Spec = Pick<Param, 'kind'> & Partial<Omit<Param, 'bind'>>

/** What a control needs to know of the simulation that its value is for. */
export interface FieldScope {
  readonly type: SimulationHandle['type']
  modules(): readonly Pick<ModuleEntry, 'definition' | 'name'>[]
  assets(): Readonly<Record<string, unknown>>
  /** Resolves to the name under which `assets` then has it. */
  addFile(file: File): Promise<string>
  failed(error: Error): void
  /** What the particles have now of an attribute or of `speed`, if that can be measured. */
  rangeOf?(name: string): Promise<readonly [number, number] | null>
}

/** A value that a control shows and changes. */
export interface Field {
  readonly label: string
  /** What assistive technology calls it, with what it belongs to. */
  readonly name: string
  readonly spec: Spec
  readonly scope: FieldScope
  get(): unknown
  set(value: unknown, isFinal?: boolean): void
  accepts(value: unknown): boolean
}

/** Brings controls in line with their values. `force` also takes back what was entered and refused. */
export type Refresh = (force: boolean) => void

/** One of the ways to give a value, such as a number, a range or a curve. */
export interface Form {
  readonly name: string
  matches(value: unknown): boolean
  /** The value to begin with when a designer switches to it. */
  start(field: Field): unknown
  /** The controls are built again when this changes. */
  shape?(field: Field): unknown
  build(folder: FolderApi, field: Field): Refresh[]
}

/** A field for a part of another's value. `put` gives the whole with that part replaced. */
export function partOf(
  whole: Field,
  label: string,
  spec: Spec,
  get: () => unknown,
  put: (part: never) => unknown,
): Field {
  return {
    label,
    name: label === whole.label ? whole.name : `${whole.name} ${label}`,
    spec,
    scope: whole.scope,
    get,
    set: (value, isFinal) => whole.set(put(value as never), isFinal),
    accepts: (value) => whole.accepts(put(value as never)),
  }
}

/** The same for one key of an object. */
export function memberOf(whole: Field, key: string, spec: Spec, fallback?: unknown): Field {
  const get = (): unknown => Reflect.get(whole.get() as object, key) ?? fallback
  return partOf(whole, key, spec, get, (part) => ({ ...(whole.get() as object), [key]: part }))
}
