// What particles know of a field that they are inside. The field brings the code, so an app without one ships none.
import type { Node, Object3D } from 'three/webgpu'
import type { AttributeType } from '../state/attributes.js'
import type { ParticleSettings } from './settings.js'

/** A stage's use of the field. A call of `add` has a record: the attribute that it adds to, and one for the place. */
export interface FieldUsage {
  readonly sampled: Set<string>
  /** The channel of each record. */
  readonly records: Map<string, string>
}

export const placeOfRecord = (record: string): string => `${record} place`

export interface FieldAccess {
  /** From the particles' space. */
  toCells(position: Node<'vec3'>): Node<'vec3'>
  sample(channel: string, cells: Node<'vec3'>): Node
}

export interface TracedField extends FieldAccess {
  /** Notes a call of `add`. */
  record(name: string, channel: string): void
}

/** One particle program's tie to the field. */
export interface FieldLink extends FieldAccess {
  /** With the field's clock in place of their own. */
  settingsOf(own: ParticleSettings): ParticleSettings
  /** Passes manual steps on to the field, unless they come from there. */
  forward(count: number): Promise<void> | undefined
  /** Seeks the field, and all that steps with it. */
  seek(seconds: number): Promise<void>
  dispose(): void
}

export interface EnclosingField {
  /** All that particles' shaders depend on. */
  readonly key: string
  /** Gives the name that `'auto'` stands for. Throws for an unknown channel. */
  channelOf(name: string): { name: string; type: AttributeType }
  /** Downloads what `link` needs. */
  load(): Promise<unknown>
  /** It takes a `ParticlePool`, whose type would lead back here. */
  link(pool: unknown, usage: FieldUsage): FieldLink
}

/** By their objects. */
export const enclosingFields = /* @__PURE__ */ new WeakMap<Object3D, EnclosingField>()

export function fieldAround({ parent }: Object3D): EnclosingField | undefined {
  return parent ? (enclosingFields.get(parent) ?? fieldAround(parent)) : undefined
}
