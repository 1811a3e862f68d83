// @types/three gives every node a static type, and attributes only have one at run time. The casts between them live here.
import { float, int, Loop, uint, vec2, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'

/** A node whose type is only known at run time. */
export type Dynamic = Node & { assign(value: Node): void; toVar(): Dynamic }

type Convertible = 'float' | 'int' | 'uint' | 'vec2' | 'vec3' | 'vec4'
const CONVERTERS: Record<Convertible, unknown> = { float, int, uint, vec2, vec3, vec4 }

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

/** `Loop` also takes a condition. */
export function While(condition: Node<'bool'>, body: () => void): void {
  Loop(typed<'int'>(condition), body)
}

/** A vec4 of parts that have `lanes` floats between them, and zeros after. */
export function padded(parts: readonly Node[], lanes: number): Node<'vec4'> {
  return typed(convert('vec4', ...parts, ...Array.from({ length: 4 - lanes }, () => 0)))
}
