// What only the whole of a preset shows: whether the names in it stand for something.
import { schemaOf } from '../module/schema.js'
import { BUILT_IN, KEY } from '../module/particle.js'
import { sizeOf, typeOf } from '../state/attributes.js'
import { formatValue } from '../validation/errors.js'
import { isRecord, problemAt } from './format.js'
import type { Path, ResolvedNode } from './format.js'

interface Found {
  readonly node: ResolvedNode
  readonly path: Path
  readonly isInEmitter: boolean
}

function flatten({ children, definition }: ResolvedNode, above: Path = [], isInEmitter = false): Found[] {
  const inner = isInEmitter || definition?.emission !== undefined
  return children.flatMap((node, i) => [
    { node, path: [...above, 'children', i], isInEmitter: inner },
    ...flatten(node, [...above, 'children', i], inner),
  ])
}

export function checkReferences(root: ResolvedNode, type: string): void {
  const all = flatten(root)
  const emitters = all.flatMap(({ node }) =>
    node.definition?.emission && node.props.name ? [node.props.name as string] : [],
  )
  const declared = all.flatMap(({ node }) => Object.entries(node.definition?.attributes ?? {}))
  const isField = type === 'ComputeField'
  const scalars = [...BUILT_IN, ...declared].flatMap(([name, spec]) =>
    sizeOf(typeOf(spec)) === 1 && name !== KEY ? [name] : [],
  )
  const attributes = isField ? declared.map(([name]) => name) : ['life', 'speed', ...scalars]
  const demand = (name: unknown, names: readonly string[], at: Path): void => {
    if (!names.includes(name as string))
      throw problemAt(
        at,
        `names ${formatValue(name)}, which this preset does not have. It has ${names.join(', ') || 'none'}.`,
      )
  }

  for (const { node, path, isInEmitter } of all) {
    const { definition, props } = node
    if (!definition) continue
    const schema = schemaOf(definition)
    const values = Object.fromEntries(Object.entries(schema).map(([key, spec]) => [key, props[key] ?? spec.default]))
    if (definition.emission?.trigger?.(values) && !isInEmitter)
      throw problemAt(path, 'is a sub-emitter, and must be inside an emitter.')
    for (const [key, { kind, default: unset }] of Object.entries(schema)) {
      const [value, at] = [values[key], [...path, 'props', key]]
      if (kind === 'attribute' && value !== unset) demand(value, attributes, at)
      if (!isRecord(value)) continue
      if (kind === 'filter' && (isField || definition.emission))
        throw problemAt(at, 'must be left out, because there are no particles for it to choose among.')
      if (kind === 'filter')
        for (const name of Object.keys(value))
          demand(name === 'emitter' ? value[name] : name, name === 'emitter' ? emitters : attributes, [...at, name])
      if ((kind === 'curve' || kind === 'gradient') && !isField && value.by !== undefined)
        demand(value.by, attributes, [...at, 'by'])
    }
  }
}
