import type { Node } from 'three/webgpu'
import type { ModuleInstance } from '../module/instance.js'
import { UNPAINTED } from '../params/color.js'
import { ENDLESS } from '../shading/vectors.js'

export const ATTRIBUTE_TYPES = ['float', 'int', 'uint', 'vec2', 'vec3', 'vec4'] as const
export type AttributeType = (typeof ATTRIBUTE_TYPES)[number]
export type Attributes = Readonly<Record<string, AttributeType>>
export type AttributeTypes = ReadonlyMap<string, AttributeType>

export function sizeOf(type: AttributeType): number {
  return { float: 1, int: 1, uint: 1, vec2: 2, vec3: 3, vec4: 4 }[type]
}

/** The variables of one particle. Change them with `assign`, `addAssign` and the like. */
export type Particle<A extends Attributes = Record<never, never>> = {
  /** Its place in `read` and `write`. */
  readonly id: Node<'uint'>
  readonly position: Node<'vec3'>
  readonly velocity: Node<'vec3'>
  /** Zero at the start of each step. Forces add to it. */
  readonly acceleration: Node<'vec3'>
  readonly mass: Node<'float'>
  /** In seconds. A particle is alive while `age < lifetime`. */
  readonly age: Node<'float'>
  readonly lifetime: Node<'float'>
  /** Linear RGB. */
  readonly color: Node<'vec3'>
  /** Multiplies the size that it is drawn at. */
  readonly size: Node<'float'>
  readonly opacity: Node<'float'>
  kill(): void
} & (string extends keyof A ? unknown : { readonly [Name in keyof A]: Node<A[Name]> })

/** The whole number from which a particle's randomness follows. Only emitted particles need it stored. */
export const KEY = 'randomKey'

export const BUILT_IN: AttributeTypes = new Map([
  ['position', 'vec3'],
  ['velocity', 'vec3'],
  ['mass', 'float'],
  ['age', 'float'],
  ['lifetime', 'float'],
  ['color', 'vec3'],
  ['size', 'float'],
  ['opacity', 'float'],
  [KEY, 'float'],
  ['id', 'uint'],
  ['acceleration', 'vec3'],
])

/** Built-in attributes that the app can neither read nor write. */
export const INTERNAL = [KEY, 'id', 'acceleration']

const DEFAULTS = new Map(Object.entries({ mass: 1, lifetime: ENDLESS, color: UNPAINTED, size: 1, opacity: 1 }))

/** Each component of an attribute that nothing has set. */
export function defaultOf(name: string): number {
  return DEFAULTS.get(name) ?? 0
}

export function isReservedAttribute(name: string): boolean {
  return BUILT_IN.has(name) || ['kill', 'alive', 'life', 'speed'].includes(name)
}

/** The built-in attributes and those of the modules. Modules that declare the same name share it. */
export function attributeTypes(modules: readonly ModuleInstance[]): AttributeTypes {
  const types = new Map(BUILT_IN)
  for (const { definition, label } of modules) {
    for (const [name, type] of Object.entries(definition.attributes)) {
      const known = types.get(name) ?? type
      if (known !== type) {
        const other = modules.find((each) => each.definition.attributes[name] === known)
        throw new Error(`${label}: it declares "${name}" as ${type}, but ${other?.label} declares it as ${known}.`)
      }
      types.set(name, type)
    }
  }
  return types
}
