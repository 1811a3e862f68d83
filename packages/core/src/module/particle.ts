import type { Node } from 'three/webgpu'
import type { Attributes, AttributeTypes, TypeOf } from '../state/attributes.js'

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
  /** A random whole number below 2²⁴, fixed at birth. */
  readonly randomKey: Node<'float'>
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

/** The app can neither read nor write it. */
export function isInternal(name: string): boolean {
  return name === KEY || name.startsWith('#') || TRANSIENT.includes(name)
}

export function isReservedAttribute(name: string): boolean {
  return (
    BUILT_IN.has(name) || isInternal(name) || ['kill', 'collide', 'alive', 'life', 'speed', 'emitter'].includes(name)
  )
}
