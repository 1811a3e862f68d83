// What a value can refer to by name.
import type { Field } from './field.js'

const modulesOf = ({ editor }: Field) => editor.simulation.store.getState().modules

/** Each particle's numbers. */
export function scalarsOf(field: Field): string[] {
  const declared = modulesOf(field).flatMap(({ definition }) => Object.entries(definition.attributes))
  if (field.editor.simulation.type === 'ComputeField')
    return field.spec.kind === 'attribute' ? [...new Set(declared.map(([name]) => name))] : ['life']
  const scalars = declared.filter(([, spec]) => !(typeof spec === 'string' ? spec : spec.type).startsWith('vec'))
  return [...new Set(['life', 'speed', 'age', 'size', 'mass', ...scalars.map(([name]) => name)])]
}

export function emittersOf(field: Field): string[] {
  return [...new Set(modulesOf(field).flatMap(({ definition, name }) => (definition.emission && name ? [name] : [])))]
}

/** The assets that fit a field, as its values. */
export function assetsFor(field: Field): [name: string, value: unknown][] {
  return Object.entries(field.editor.library.assets ?? {}).flatMap(([name, asset]): [string, unknown][] => {
    const isModel = typeof asset === 'string' && /\.gl(b|tf)($|[?#])|^data:model/i.test(asset)
    const shapes =
      typeof asset === 'string' ? [isModel ? { mesh: asset } : { image: asset }] : [{ mesh: asset }, { image: asset }]
    const candidates = field.spec.kind === 'shape' ? shapes : typeof asset === 'string' && !isModel ? [] : [asset]
    const value = candidates.find((each) => field.accepts(each))
    return value === undefined ? [] : [[name, value]]
  })
}
