import { bool } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { ParamScope, Schema, Shaders } from '../params/param.js'
import { withGetters } from '../tsl/getters.js'
import { salt } from '../tsl/hash.js'
import { withContext } from '../validation/errors.js'
import type { SortOrder } from './definition.js'
import type { Trigger } from './emission.js'
import type { ModuleInstance, Variants } from './instance.js'
import { parentEmitterOf } from './object.js'
import type { Wall, WallContext } from './particle-stages.js'
import type { Transform } from './transform.js'

/** A module as it was when a build began. Shaders are generated later, and its values may have moved on by then. */
export interface ModuleSnapshot {
  readonly instance: ModuleInstance
  readonly variants: Variants
  readonly sort: SortOrder | null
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

    all.push({
      instance,
      variants: instance.variants,
      sort: instance.sort,
      salt: salt(name, namesakes.length),
      trigger,
      emitters,
      all,
    })
  })
  return all
}

export function wallsOf(
  { definition, label }: ModuleInstance,
  context: Omit<WallContext, 'transform'>,
  place: () => Transform,
): readonly Wall[] {
  try {
    return definition.walls?.({ ...context, ...(definition.placed && { transform: place() }) } as WallContext) ?? []
  } catch (cause) {
    throw withContext(label, cause, 'walls threw: ')
  }
}

/** A module's parameters where there is no particle: ranges, curves and gradients are looked up at `place`, from 0 to 1. */
export function paramsAlong(
  module: ModuleSnapshot,
  place: () => Node<'float'>,
  random: (key: string) => Node<'float'> = place,
): Shaders<Schema> {
  const getters = Object.entries(module.instance.bindings).map(([key, binding]) => {
    const scope: ParamScope = {
      life: place,
      speed: place,
      attribute: place,
      fixedRandom: () => random(key),
      isFrom: () => bool(false),
    }
    return [key, () => binding.read(scope, module.variants[key] ?? null)] as const
  })
  return withGetters({}, Object.fromEntries(getters))
}
