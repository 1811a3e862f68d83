import type { Node } from 'three/webgpu'
import type { Trigger } from '../module/definition.js'
import type { ModuleInstance } from '../module/instance.js'
import { UNPAINTED } from '../params/color.js'
import { ENDLESS } from '../shading/vectors.js'

export const ATTRIBUTE_TYPES = ['float', 'int', 'uint', 'vec2', 'vec3', 'vec4'] as const
export type AttributeType = (typeof ATTRIBUTE_TYPES)[number]
export const PRECISIONS = ['full', 'half'] as const
export type Precision = (typeof PRECISIONS)[number]
type AttributeSpec = AttributeType | { readonly type: AttributeType; readonly precision: Precision }
export type TypeOf<Spec extends AttributeSpec> = Spec extends { readonly type: infer Type } ? Type : Spec
export type Attributes = Readonly<Record<string, AttributeSpec>>
export type AttributeTypes = ReadonlyMap<string, AttributeType>

export function typeOf(spec: AttributeSpec): AttributeType {
  return typeof spec === 'object' && spec !== null ? spec.type : spec
}

export function sizeOf(type: AttributeType): number {
  return { float: 1, int: 1, uint: 1, vec2: 2, vec3: 3, vec4: 4 }[type]
}

/** The variables of one particle. Change them with `assign`, `addAssign` and the like. */
export type Particle<A extends Attributes = Record<never, never>> = {
  /** Its place in `read` and `write`. */
  readonly id: Node<'uint'>
  readonly position: Node<'vec3'>
  /** Where this step's move began. It is known from `constrain` on. */
  readonly previousPosition: Node<'vec3'>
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
  /** Tells sub-emitters of a hit: where, the surface's unit normal, and the speed into it. */
  collide(point: Node<'vec3'>, normal: Node<'vec3'>, speed: Node<'float'>): void
} & (string extends keyof A ? unknown : { readonly [Name in keyof A]: Node<TypeOf<A[Name]>> })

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
  ['previousPosition', 'vec3'],
])

/** These only have memory while the passes need it. */
export const TRANSIENT = ['id', 'acceleration', 'previousPosition']

// What sub-emitters need. A step notes its events, and the pass that gives birth from them clears the notes.
export const DIED = '#died'
export const CONTACT = '#contact'
/** The normal of the hardest hit, times its speed. */
export const IMPACT = '#impact'
/** Counters that belong to the id, and so outlast a birth. */
export const COUNTERS = { death: '#deaths', collision: '#hits', birth: '#births' } as const
export const EVENT_TYPES: Record<Trigger['on'], [string, AttributeType][]> = {
  death: [
    [DIED, 'float'],
    [COUNTERS.death, 'float'],
    [COUNTERS.birth, 'float'],
  ],
  collision: [
    [CONTACT, 'vec3'],
    [IMPACT, 'vec3'],
    [COUNTERS.collision, 'float'],
    [COUNTERS.birth, 'float'],
  ],
}

export function isCounter(name: string): boolean {
  return Object.values<string>(COUNTERS).includes(name)
}

/** The app can neither read nor write it. */
export function isInternal(name: string): boolean {
  return name === KEY || name.startsWith('#') || TRANSIENT.includes(name)
}

const DEFAULTS = new Map(Object.entries({ mass: 1, lifetime: ENDLESS, color: UNPAINTED, size: 1, opacity: 1 }))

/** Each component of an attribute that nothing has set. */
export function defaultOf(name: string): number {
  return DEFAULTS.get(name) ?? 0
}

export function isReservedAttribute(name: string): boolean {
  return (
    BUILT_IN.has(name) || isInternal(name) || ['kill', 'collide', 'alive', 'life', 'speed', 'emitter'].includes(name)
  )
}

/** The built-in attributes and those of the modules. Modules that declare the same name share it. */
export function attributeTypes(modules: readonly ModuleInstance[], builtIn = BUILT_IN): AttributeTypes {
  const types = new Map(builtIn)
  for (const { definition, label } of modules) {
    for (const [name, spec] of Object.entries(definition.attributes)) {
      const type = typeOf(spec)
      const known = types.get(name) ?? type
      if (known !== type) {
        const other = modules.find((each) => Object.hasOwn(each.definition.attributes, name))
        throw new Error(`${label}: it declares "${name}" as ${type}, but ${other?.label} declares it as ${known}.`)
      }
      types.set(name, type)
    }
  }
  return types
}

export function keyOf(particle: Particle): Node<'float'> {
  return Reflect.get(particle, KEY) as Node<'float'>
}

/** The attributes that hold a name which the app can read and write. */
export function storedAs(name: string): string[] {
  return name === 'alive' ? ['age', 'lifetime'] : [name]
}
