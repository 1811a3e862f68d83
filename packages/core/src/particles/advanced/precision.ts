import type { Backend } from '../../gpu/backend.js'
import { attributeTypes } from '../../module/attribute-types.js'
import type { ModuleInstance } from '../../module/instance.js'
import type { Precision } from '../../state/attributes.js'
import { halfFloatsChunk } from '../../state/registers.js'
import { checkName } from '../data.js'
import type { ParticleSettings } from '../settings.js'

const NAMED_BY_HALF = ['color', 'size', 'opacity']
/** Steps add small amounts to these, which 11 bits would lose. */
const FULL_ONLY = ['position', 'velocity', 'age', 'lifetime']

/** The attributes that the modules or the app want in halves. The app has the last word. */
function halvedNames(
  owner: string,
  modules: readonly ModuleInstance[],
  precision: ParticleSettings['precision'],
): Set<string> {
  const types = attributeTypes(modules)
  const wishes = new Map<string, { precision: Precision; from: string }>()
  for (const { definition, label } of modules) {
    for (const [name, spec] of Object.entries(definition.attributes))
      if (typeof spec === 'object') wishes.set(name, { precision: spec.precision, from: label })
  }
  const named = precision === 'half' ? NAMED_BY_HALF.map((name) => [name, precision] as const) : []
  for (const [name, each] of typeof precision === 'object' ? Object.entries(precision) : named)
    wishes.set(checkName(owner, 'each key of precision', types, name, []), { precision: each, from: owner })

  const halved = [...wishes].filter(([, wish]) => wish.precision === 'half')
  for (const [name, { from }] of halved) {
    if (FULL_ONLY.includes(name) || types.get(name)?.endsWith('int'))
      throw new Error(`${from}: ${name} cannot have half precision, which keeps only three digits.`)
  }
  return new Set(halved.map(([name]) => name))
}

/** Those of them that the backend can keep so. It throws before it waits for their code. */
export function halvesFor(
  owner: string,
  modules: readonly ModuleInstance[],
  { precision }: ParticleSettings,
  backend: Backend,
): Promise<ReadonlySet<string> | null> {
  const names = halvedNames(owner, modules, precision)
  // Integers cannot be kept safely in WebGL's float textures, and so neither can pairs of halves.
  return backend.name === 'webgpu' && names.size > 0 ? halfFloatsChunk.load().then(() => names) : Promise.resolve(null)
}
