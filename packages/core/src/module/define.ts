import type { Schema } from '../params/param.js'
import type { Attributes } from '../state/attributes.js'
import { withBursts } from './burst.js'
import { checkDefinition } from './check-definition.js'
import { CODE_CHECKS, screening } from './code-checks.js'
import type { ModuleDefinition, ModuleOptions } from './definition.js'
import type { Emission } from './emission.js'
import type { None } from './stage-types.js'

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
  return withBursts(definition)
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

/** The same for a built-in emitter. */
export const completeEmitter: typeof completeModule = (options) => withBursts(completeModule(options))
