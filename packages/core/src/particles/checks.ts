// What can only be checked with all of a simulation's modules in view.
import { spatialSort } from '../modules/neighbors/spatial-sort.js'
import { namesIn } from '../params/filter.js'
import { KEY, sizeOf } from './attributes.js'
import type { AttributeTypes } from './attributes.js'
import type { Mounted } from './view.js'

/** Each attribute that a module's values name, with what an error calls that place. */
function namedAttributes({ instance, variants }: Mounted): [place: string, name: string][] {
  return Object.entries(instance.schema).flatMap(([key, { kind }]): [string, string][] => {
    const variant = variants[key]
    if (typeof variant !== 'string') return []
    if (kind === 'filter') return namesIn(variant).map((name) => [`each key of ${key}`, name])
    if (kind === 'curve' || kind === 'gradient') return [[`${key}.by`, variant]]
    return kind === 'attribute' ? [[key, variant]] : []
  })
}

export function checkModules(modules: readonly Mounted[], types: AttributeTypes): void {
  const stored = [...types].flatMap(([name, type]) => (sizeOf(type) === 1 && name !== KEY ? [name] : []))
  const scalars = ['life', 'speed', ...stored]
  const [sorter, another] = modules.filter(({ instance }) => instance.definition === (spatialSort as object))
  if (another)
    throw new Error(`${another.instance.label}: particles have one order in memory, so a simulation takes one.`)

  for (const module of modules) {
    const { label, definition } = module.instance
    for (const [place, name] of namedAttributes(module)) {
      if (scalars.includes(name)) continue
      throw new Error(`${label}: ${place} must be one of ${scalars.join(', ')}, got ${JSON.stringify(name)}.`)
    }
    if (module.variants.where === null) continue
    if (definition.emission) throw new Error(`${label}: where cannot choose among particles that are not born yet.`)
    if (module === sorter) throw new Error(`${label}: where cannot limit it, because all particles share one order.`)
  }
}
