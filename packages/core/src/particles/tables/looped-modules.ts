import { kindOf, type ModuleSnapshot } from '../../module/snapshot.js'
import { inputsOf } from '../../params/param.js'
import { allUsages, type TracedModule } from '../trace.js'

/** Equal for the modules that one piece of code can serve. */
export const loopKindOf = (module: ModuleSnapshot): string => `${kindOf(module)} ${module.trigger?.on}`

function canLoop({ instance, variants, usage }: TracedModule): boolean {
  const calls = allUsages(usage)
  const fitsRow = (key: string): boolean => {
    const inputs = inputsOf(instance.bindings[key]!)
    return inputs !== undefined && (inputs.inRows || inputs.of(variants[key] ?? null)?.length === 0)
  }
  return calls.length > 0 && calls.every(({ params, gathers }) => gathers.size === 0 && [...params].every(fitsRow))
}

/** The ordinals of the modules of which there are at least `minLoop` that one piece of code can serve. */
export function loopedModules(modules: readonly TracedModule[], minLoop: number): Set<number> {
  const kinds = new Map<string, number[]>()
  for (const module of modules.filter(canLoop))
    kinds.set(loopKindOf(module), [...(kinds.get(loopKindOf(module)) ?? []), module.ordinal])
  return new Set([...kinds.values()].filter(({ length }) => length >= minLoop).flat())
}
