import type { Variant } from '../params/param.js'
import { salt } from '../tsl/hash.js'
import type { Trigger } from './definition.js'
import type { ModuleInstance } from './instance.js'
import { parentEmitterOf } from './object.js'

/** A module as it was when a build began. Shaders are generated later, and its values may have moved on by then. */
export interface ModuleSnapshot {
  readonly instance: ModuleInstance
  readonly variants: Readonly<Record<string, Variant>>
  /** Keeps its randomness apart from other modules', and the same when they come and go. */
  readonly salt: number
  /** For a sub-emitter: its event, and the emitter around it. */
  readonly trigger: { readonly on: Trigger['on']; readonly parent: ModuleInstance | null } | null
  /** All emitters of the simulation. */
  readonly emitters: readonly ModuleInstance[]
  /** And all of its modules. */
  readonly all: readonly ModuleSnapshot[]
}

export function snapshotModules(instances: readonly ModuleInstance[]): ModuleSnapshot[] {
  const emitters = instances.filter(({ definition }) => definition.emission)
  const all: ModuleSnapshot[] = []
  instances.forEach((instance, i) => {
    const { name } = instance.definition
    const on = instance.trigger?.on
    const trigger = on ? { on, parent: parentEmitterOf(instance) } : null
    const namesakes = instances.slice(0, i).filter(({ definition }) => definition.name === name)
    const variants = Object.entries(instance.bindings).map(([key, { variant }]) => [key, variant] as const)
    all.push({
      instance,
      variants: Object.fromEntries(variants),
      salt: salt(name, namesakes.length),
      trigger,
      emitters,
      all,
    })
  })
  return all
}
