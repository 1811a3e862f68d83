import type { ModuleDefinition } from '../module/definition.js'
import * as modules from '../modules/index.js'

function byName(): Map<string, ModuleDefinition> {
  const all = Object.values(modules) as object[] as ModuleDefinition[]
  return new Map(all.toSorted((a, b) => (a.name < b.name ? -1 : 1)).map((definition) => [definition.name, definition]))
}

/** An app's preset may use these names for modules of its own, since the first release had no such modules. */
export const LATER_NAMES: readonly string[] = [
  'Cloth',
  'Deposit',
  'LinkLines',
  'LiquidSurface',
  'Matter',
  'Pin',
  'Rope',
  'Springs',
]

/** Every module that comes with the package, by the name of its component. */
export const builtInModules: ReadonlyMap<string, ModuleDefinition> = /* @__PURE__ */ byName()
