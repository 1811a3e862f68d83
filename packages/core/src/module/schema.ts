import { filter } from '../params/filter.js'
import { param } from '../params/index.js'
import type { Schema } from '../params/param.js'
import type { ModuleDefinition } from './definition.js'
import { domainsOf, type Stage } from './domains.js'
import type { StageContext } from './particle-stages.js'
import type { Method } from './stage-types.js'

const enabled = /* @__PURE__ */ param.boolean(true, {
  description: 'Switches the module on and off without a recompile.',
})

const where = /* @__PURE__ */ filter({ description: 'Limits the module to some particles.' })

/** A module's own parameters, and those that every module has. */
export function schemaOf(definition: ModuleDefinition): Schema {
  return { ...definition.params, enabled, ...(domainsOf(definition).includes('ComputeParticles') && { where }) }
}

export function functionsOf(definition: ModuleDefinition, stage: Stage): readonly Method<StageContext>[] {
  return [Reflect.get(definition, stage) ?? []].flat()
}
