import { filter } from '../params/filter.js'
import { param } from '../params/index.js'
import type { Schema } from '../params/param.js'
import type { Attributes } from '../state/attributes.js'
import { CODE_CHECKS, screening } from './code-checks.js'
import { checkDefinition } from './check-definition.js'
import type { ModuleDefinition, ModuleOptions } from './definition.js'
import { domainsOf, type Stage } from './domains.js'
import type { Emission } from './emission.js'
import type { StageContext } from './particle-stages.js'
import type { Method, None } from './stage-types.js'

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
/** Checks a module's description and infers its types. The result is plain data that any simulation can mount. */
export function defineModule<
  S extends Schema = None,
  const A extends Attributes = None,
  const Placed extends boolean = false,
>(
  options: ModuleOptions<S, A, Placed> & { readonly emission: Emission<S> },
): NoInfer<ModuleDefinition<S, A, Placed> & { readonly emission: Emission<S> }>
export function defineModule<
  S extends Schema = None,
  const A extends Attributes = None,
  const Placed extends boolean = false,
>(options: ModuleOptions<S, A, Placed>): NoInfer<ModuleDefinition<S, A, Placed>>
export function defineModule(options: ModuleOptions<Schema, Attributes, boolean>): ModuleDefinition {
  const definition = completeModule(options)
  checkDefinition(definition, options.channels)
  screening.checks = CODE_CHECKS
  return definition
}

/** `defineModule` without its checks. The package's build gives it to the built-in modules, which the tests check. */
export function completeModule({
  channels,
  params = {},
  ...given
}: ModuleOptions<Schema, Attributes, boolean>): ModuleDefinition {
  // Channels alone make it a module for fields.
  const options = channels ? { ...given, update: given.update ?? [] } : given
  return Object.freeze({ ...options, params, attributes: { ...channels, ...given.attributes } })
}
