import { typeOf } from '../state/attributes.js'
import type { AttributeTypes } from '../state/attributes.js'
import type { ModuleInstance } from './instance.js'
import { BUILT_IN } from './particle.js'

/** The built-in attributes and those of the modules. Modules that declare the same name share it. */
export function attributeTypes(modules: readonly ModuleInstance[], builtIn = BUILT_IN): AttributeTypes {
  const types = new Map(builtIn)
  for (const { definition, label } of modules) {
    for (const [name, spec] of Object.entries(definition.attributes)) {
      const type = typeOf(spec)
      const known = types.get(name) ?? type
      if (known !== type) {
        const other = modules.find((each) => Object.hasOwn(each.definition.attributes, name))
        throw new Error(`${label}: it declares "${name}" as ${type}, but ${other?.label} declares it as ${known}.`)
      }
      types.set(name, type)
    }
  }
  return types
}
