// @types/three gives every node a static type, and attributes only have one at run time. The casts between them live here.
import { float, int, ivec4, uint, uvec2, uvec4, vec2, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'

/** A node whose type is only known at run time. */
export type Dynamic = Node & { assign(value: Node): void; toVar(): Dynamic }

type Convertible = 'float' | 'int' | 'uint' | 'uvec2' | 'vec2' | 'vec3' | 'vec4' | 'ivec4' | 'uvec4'
const CONVERTERS: Record<Convertible, unknown> = { float, int, uint, uvec2, vec2, vec3, vec4, ivec4, uvec4 }

export function convert(type: Convertible, ...parts: (Node | number)[]): Dynamic {
  return (CONVERTERS[type] as (...parts: (Node | number)[]) => Dynamic)(...parts)
}

export function typed<Type extends string>(node: Node): Node<Type> {
  return node as Node<Type>
}

/** `size` consecutive lanes of a vec4. */
export function lanesOf(slot: Node<'vec4'>, lane: number, size: number): Dynamic {
  return Reflect.get(slot, 'xyzw'.slice(lane, lane + size)) as Dynamic
}

export function elementOf(array: Node, index: Node<'uint'>): Node<'vec4'> {
  return (array as unknown as { element(index: Node): Node<'vec4'> }).element(index)
}

/** A vec4 of parts that have `lanes` floats between them, and zeros after. */
export function padded(parts: readonly Node[], lanes: number): Node<'vec4'> {
  return typed(convert('vec4', ...parts, ...Array.from({ length: 4 - lanes }, () => 0)))
}

export type Uint = Node<'uint'>

/** `min` and `max` of unsigned integers, which the types only know for floats. */
export function minUint(a: Uint, b: Uint | number): Uint {
  return typed(typed<'float'>(a).min(typed<'float'>(convert('uint', b))))
}

export function maxUint(a: Uint, b: Uint | number): Uint {
  return typed(typed<'float'>(a).max(typed<'float'>(convert('uint', b))))
}

/** Floats in a slot. A slot is one vec4 per element, in an array of its own. */
export const LANES = 4

/** For loops that are unrolled. */
export function unroll<Item>(count: number, make: (i: number) => Item): Item[] {
  return Array.from({ length: count }, (_, i) => make(i))
}
