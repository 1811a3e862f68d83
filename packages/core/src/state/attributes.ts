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
