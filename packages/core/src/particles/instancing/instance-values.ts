import { dequal } from 'dequal'
import type { ModuleInstance, ModuleValues, Variants } from '../../module/instance.js'
import type { Pace } from '../../module/stage-types.js'
import type { NumberOptions } from '../../params/number.js'
import { type Binding, inputsOf, type Param } from '../../params/param.js'
import { asError } from '../../validation/errors.js'
import type { InstanceValues } from '../instance-object.js'
import type { ParticlePlan } from '../plan.js'
import type { ValueSet } from '../tables/module-table.js'
import { allUsages, type TracedModule } from '../trace.js'

type Bindings = Record<string, Binding>

/** What a module's values decide for the whole pool. */
function sharedResults(
  { instance: { definition }, usage }: TracedModule,
  values: ModuleValues,
  plan: ParticlePlan,
  pace: Pace,
): Record<string, unknown> {
  return {
    'the number of substeps': definition.substeps?.(values, pace),
    'the number of iterations': definition.iterations?.(values),
    'the radius of neighbors': allUsages(usage).flatMap(({ radiusBounds }) =>
      radiusBounds.map((bound) => bound(values)),
    ),
    'the box that neighbors wrap in': plan.sorting && definition.wraps?.(values),
    'the share of the pool': definition.emission?.share(values),
    'the events of a sub-emitter': definition.emission?.trigger?.(values),
    'the sort': definition.sort?.(values),
  }
}

/** The parsed values that an instance gives a module. Throws if one is bad, or must be the same for all instances. */
export function parseOverrides(
  label: string,
  module: ModuleInstance,
  inputs: ModuleValues,
  plan: ParticlePlan,
  pace: Pace,
): ModuleValues {
  const path = `${label}: values.${module.object.name}`
  const given = Object.fromEntries(Object.entries(inputs).filter(([, input]) => input !== undefined))
  let parsed: ModuleValues
  try {
    parsed = module.parse(given)
  } catch (cause) {
    throw new Error(`${path}: ${asError(cause).message}`, { cause })
  }
  const traced = plan.modules.find(({ instance }) => instance === module)
  const own = traced && sharedResults(traced, module.values, plan, pace)
  for (const [key, value] of Object.entries(parsed)) {
    const spec = module.schema[key]!
    const isOnCpu = spec.kind === 'bursts' || spec.kind === 'callback'
    if (spec.structural || spec.perInstance === false || !(isOnCpu || inputsOf(module.bindings[key]!)?.inRows))
      throw new Error(`${path}.${key} cannot differ between instances. Set it on ${module.label}.`)
    const results = traced && sharedResults(traced, { ...module.values, [key]: value }, plan, pace)
    const changed = Object.keys(own ?? {}).find((what) => !dequal(own![what], results![what]))
    if (changed) throw new Error(`${path}.${key} would change ${changed}, which all instances share.`)
  }
  return parsed
}

/** The modules that a key of `values` names. Throws if there is none. */
export function modulesNamed(label: string, name: string, modules: readonly ModuleInstance[]): ModuleInstance[] {
  const named = modules.filter(({ object }) => name !== '' && object.name === name)
  if (named.length > 0) return named
  const names = [...new Set(modules.map(({ object }) => object.name).filter(Boolean))]
  throw new Error(
    `${label}: values.${name} names no module. ${names.length > 0 ? `The names are ${names.join(', ')}.` : 'Give one a name.'}`,
  )
}

/** One instance's overrides, and the bindings that carry them. */
export class InstanceOverrides implements ValueSet {
  offset = 0
  /** Those of its bindings that follow the clock. */
  clocked: readonly Binding[] = []
  #parsed = new Map<ModuleInstance, ModuleValues>()
  #bindings = new Map<ModuleInstance, Bindings>()
  readonly #merged = new WeakMap<ModuleInstance, { own: ModuleValues; parsed: ModuleValues; values: ModuleValues }>()

  get isEmpty(): boolean {
    return this.#parsed.size === 0
  }

  bindingsOf(module: ModuleInstance): Bindings | undefined {
    return this.#bindings.get(module)
  }

  /** A module's values as this instance has them. The object stays the same until one of them changes. */
  valuesOf(module: ModuleInstance): ModuleValues {
    const [own, parsed] = [module.values, this.#parsed.get(module)]
    if (!parsed) return own
    const known = this.#merged.get(module)
    if (known?.own === own && known.parsed === parsed) return known.values
    const values = { ...own, ...parsed }
    this.#merged.set(module, { own, parsed, values })
    return values
  }

  /** A bad value is reported and keeps its last good one, and the others still apply. */
  assign(
    label: string,
    values: InstanceValues,
    modules: readonly ModuleInstance[],
    plan: ParticlePlan,
    pace: Pace,
    report: (error: Error) => void,
  ): void {
    const [parsed, bindings] = [new Map<ModuleInstance, ModuleValues>(), new Map<ModuleInstance, Bindings>()]
    const attempt = <Result>(work: () => Result): Result | undefined => {
      try {
        return work()
      } catch (error) {
        report(asError(error))
        return undefined
      }
    }
    for (const [name, inputs] of Object.entries(values)) {
      for (const module of attempt(() => modulesNamed(label, name, modules)) ?? []) {
        const [own, bound] = [{} as Record<string, unknown>, {} as Bindings]
        const variants = plan.modules.find(({ instance }) => instance === module)?.variants
        for (const [key, input] of Object.entries(inputs)) {
          const last = this.#parsed.get(module)
          const good = attempt(() => parseOverrides(label, module, { [key]: input }, plan, pace)) ?? last ?? {}
          if (!Object.hasOwn(good, key)) continue
          const binding = this.#bindings.get(module)?.[key] ?? module.schema[key]!.bind()
          binding.set(good[key])
          // A range is compiled in already, so a plain number fits too.
          if (!variants || binding.variant === variants[key] || variants[key] === true) {
            own[key] = good[key]
            bound[key] = binding
          } else
            report(
              new Error(
                `${label}: values.${name}.${key} must name the same attributes as on ${module.label}, because all instances share one shader.`,
              ),
            )
        }
        parsed.set(module, own)
        bindings.set(module, bound)
      }
    }
    this.#parsed = parsed
    this.#bindings = bindings
    this.clocked = [...bindings.values()].flatMap((bound) => Object.values(bound)).filter((each) => 'retime' in each)
  }
}

/** An instance may give a named module a range for any number, and must not need a compile for it. */
export function withRanges({ variants, schema, object }: ModuleInstance): Variants {
  if (!object.name) return variants
  const takesRange = (spec: Param): boolean =>
    spec.kind === 'number' && !spec.structural && (spec as NumberOptions).random !== false && spec.default !== null
  return Object.fromEntries(
    Object.entries(variants).map(([key, variant]) => [
      key,
      variant === false && takesRange(schema[key]!) ? true : variant,
    ]),
  )
}
