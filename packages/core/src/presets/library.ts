// What a preset can name, but never holds.
import type { ModuleDefinition } from '../module/definition.js'
import { domainsOf } from '../module/domains.js'
import type { SimulationHandle } from '../runtime/handle.js'
import { builtInModules, LATER_NAMES } from './built-in.js'

/** A module of the app's own, or its component. */
type OwnModule =
  | Pick<ModuleDefinition, 'name' | 'params'>
  | { readonly definition: Pick<ModuleDefinition, 'name' | 'params'> }

export interface Library {
  readonly modules?: Readonly<Record<string, OwnModule>>
  /** Textures, meshes, materials, URLs, lists of links and `initial` data. */
  readonly assets?: Readonly<Record<string, unknown>>
}

/** The built-in modules and the app's, by name; with `type`, those for that kind of simulation. Only a built-in name of a later release can be taken over. */
export function modulesOf(
  { modules = {} }: Library = {},
  type?: SimulationHandle['type'],
): ReadonlyMap<string, ModuleDefinition> {
  const own = Object.entries(modules).map(
    ([name, module]) => [name, ('definition' in module ? module.definition : module) as ModuleDefinition] as const,
  )
  const all = [...builtInModules, ...own.filter(([name]) => !builtInModules.has(name) || LATER_NAMES.includes(name))]
  return new Map(all.filter(([, definition]) => !type || domainsOf(definition).some((place) => place === type)))
}

/** Gives each thing a name: the one that it has in the app's library, or else a new one. */
export class Names<Thing> {
  readonly things: Map<string, Thing>

  constructor(known: Iterable<readonly [string, Thing]>) {
    this.things = new Map(known)
  }

  of(thing: Thing, wish: string): string {
    for (const [name, each] of this.things) if (each === thing) return name
    let name = wish
    for (let nth = 2; this.things.has(name); nth++) name = `${wish}${nth}`
    this.things.set(name, thing)
    return name
  }
}
