// What can only be checked with all of a simulation's modules in view.
import type { ModuleInstance } from '../../module/instance.js'
import { isInternal } from '../../module/particle.js'
import type { ModuleSnapshot } from '../../module/snapshot.js'
import { FROM_EMITTER, namesIn } from '../../params/filter.js'
import { type AttributeTypes, sizeOf } from '../../state/attributes.js'
import { formatValue, invalid, withContext } from '../../validation/errors.js'

/** Each attribute that a module's values name, with what an error calls that place. */
function namedAttributes({ instance, variants, sort }: ModuleSnapshot): [place: string, name: string][] {
  const named = Object.entries(instance.schema).flatMap(([key, { kind }]): [string, string][] => {
    const variant = variants[key]
    if (typeof variant !== 'string') return []
    if (kind === 'filter') return namesIn(variant).map((name) => [`each key of ${key}`, name])
    if (kind === 'curve' || kind === 'gradient') return [[`${key}.by`, variant]]
    return kind === 'attribute' ? [[key, variant]] : []
  })
  return sort?.by ? [...named, ['sort.by', sort.by]] : named
}

function checkEmitterName({ instance, emitters }: ModuleSnapshot, name: string): void {
  const names = emitters.map(({ object }) => object.name).filter(Boolean)
  if (names.includes(name)) return
  const choices = names.length > 0 ? `, one of ${formatValue(names)}` : ''
  throw invalid(instance.label, 'where.emitter', `the name of an emitter${choices}`, name)
}

/** Throws if the modules do not agree on which particles there are. */
export function checkIds(modules: readonly ModuleInstance[], count: number): void {
  const owner = modules.find(({ body }) => body)
  const rival = owner && modules.find((each) => each !== owner && (each.body ?? each.definition.emission))
  if (rival)
    throw new Error(
      `${owner.label} is made of all of the particles, so ${rival.label} needs a <ComputeParticles> of its own.`,
    )
  for (const { bindings, label } of modules) {
    for (const [key, binding] of Object.entries(bindings)) {
      try {
        binding.fit?.(count)
      } catch (cause) {
        throw withContext(label, cause, key)
      }
    }
  }
}

export function checkModules(modules: readonly ModuleSnapshot[], types: AttributeTypes): void {
  const stored = [...types].flatMap(([name, type]) =>
    sizeOf(type) === 1 && (name === 'id' || !isInternal(name)) ? [name] : [],
  )
  const scalars = ['life', 'speed', ...stored]
  const [sorter, another] = modules.filter(({ sort }) => sort)
  if (another)
    throw new Error(`${another.instance.label}: particles have one order in memory, so a simulation takes one.`)

  for (const module of modules) {
    const { label, definition } = module.instance
    for (const [place, name] of namedAttributes(module)) {
      if (name.startsWith(FROM_EMITTER)) checkEmitterName(module, name.slice(FROM_EMITTER.length))
      if (scalars.includes(name) || name.startsWith(FROM_EMITTER)) continue
      throw new Error(`${label}: ${place} must be one of ${scalars.join(', ')}, got ${JSON.stringify(name)}.`)
    }
    if (module.trigger && !module.emitters.some((each) => each === module.trigger?.parent))
      throw new Error(`${label}: on="${module.trigger.on}" needs an <Emitter> around it, whose particles it follows.`)
    if (module.variants.where === null) continue
    if (definition.emission) throw new Error(`${label}: where cannot choose among particles that are not born yet.`)
    if (module === sorter) throw new Error(`${label}: where cannot limit it, because all particles share one order.`)
  }
}
