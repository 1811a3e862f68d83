import { plan } from '../engine/planner.js'
import type { AttributeUse, Plan } from '../engine/planner.js'
import type { Stage } from '../module/definition.js'
import { attributeTypes, KEY, sizeOf } from './attributes.js'
import type { AttributeTypes } from './attributes.js'
import type { StageUsage, Traced } from './trace.js'

const STEP_STAGES: readonly Stage[] = ['force', 'velocity', 'constrain']

/** All that the shaders of a simulation depend on, settled before anything is allocated. */
export interface Blueprint extends Plan {
  readonly count: number
  readonly modules: readonly Traced[]
  readonly emitters: readonly Traced[]
  readonly types: AttributeTypes
  /** Whether a particle can be dead. */
  readonly mortal: boolean
  /** Whether ages are stored. Otherwise every particle is as old as the simulation. */
  readonly aging: boolean
}

function usagesOf(modules: readonly Traced[], stages: readonly Stage[]): StageUsage[] {
  return modules.flatMap(({ usage }) => stages.flatMap((stage) => usage[stage] ?? []))
}

/** A curve or gradient may follow any module's attribute, so its `by` can only be checked with all of them in view. */
function checkRampInputs(modules: readonly Traced[], types: AttributeTypes): void {
  const scalars = [...types].flatMap(([name, type]) => (sizeOf(type) === 1 && name !== KEY ? [name] : []))
  for (const { instance, variants } of modules) {
    for (const [key, { kind }] of Object.entries(instance.schema)) {
      const by = kind === 'curve' || kind === 'gradient' ? variants[key] : null
      if (typeof by !== 'string' || scalars.includes(by)) continue
      throw new Error(
        `${instance.label}: ${key}.by must be one of life, speed, ${scalars.join(', ')}, got ${JSON.stringify(by)}.`,
      )
    }
  }
}

/**
 * An attribute gets memory when something can make it differ from its default: a module, the app (`given`), or the
 * past. Those of the `previous` blueprint stay while they exist, so that removing a module does not undo what it did.
 */
export function draft(
  modules: readonly Traced[],
  count: number,
  given: Iterable<string>,
  previous?: Blueprint,
): Blueprint {
  const types = attributeTypes(modules.map(({ instance }) => instance))
  checkRampInputs(modules, types)
  const emitters = modules.filter(({ instance }) => instance.definition.emission)
  const stepping = usagesOf(modules, STEP_STAGES)
  const simulating = [...stepping, ...usagesOf(modules, ['spawn'])]

  const stored = new Set(['position', 'velocity', ...given, ...simulating.flatMap(({ writes }) => Array.from(writes))])
  if (emitters.length > 0) stored.add('lifetime').add(KEY)
  if (stored.has('lifetime')) stored.add('age')
  // Being killed takes a lifetime of zero, but no age to compare it with.
  if (simulating.some(({ kills }) => kills)) stored.add('lifetime')
  for (const name of previous?.layout.keys() ?? []) if (types.get(name) === previous?.types.get(name)) stored.add(name)

  const isChanged = (name: string): boolean =>
    ['position', 'velocity', 'age'].includes(name) ||
    stepping.some(({ writes, kills }) => writes.has(name) || (kills && name === 'lifetime'))
  const uses = [...types]
    .filter(([name]) => stored.has(name))
    .map(([name, type]): AttributeUse => ({
      name,
      size: sizeOf(type),
      read: name === 'lifetime' || stepping.some((usage) => usage.uses.has(name)),
      written: isChanged(name) ? 'always' : emitters.length > 0 ? 'at birth' : 'never',
    }))
  return { ...plan(uses), count, modules, emitters, types, mortal: stored.has('lifetime'), aging: stored.has('age') }
}
