// What a value can refer to by name.
import type { Field } from './field.js'

/** Each particle's numbers. */
export function scalarsOf(field: Field): string[] {
  const declared = field.scope.modules().flatMap(({ definition }) => Object.entries(definition.attributes))
  if (field.scope.type === 'ComputeField')
    return field.spec.kind === 'attribute' ? [...new Set(declared.map(([name]) => name))] : ['life']
  const scalars = declared.filter(([, spec]) => !(typeof spec === 'string' ? spec : spec.type).startsWith('vec'))
  return [...new Set(['life', 'speed', 'age', 'size', 'mass', ...scalars.map(([name]) => name)])]
}

export function emittersOf(field: Field): string[] {
  return [
    ...new Set(field.scope.modules().flatMap(({ definition, name }) => (definition.emission && name ? [name] : []))),
  ]
}
