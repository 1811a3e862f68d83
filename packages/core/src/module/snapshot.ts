import { bool } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { FloatTable } from '../gpu/float-table.js'
import { inputsOf, OWN_INPUTS, type ParamScope, type Schema, type Shaders } from '../params/param.js'
import { withGetters } from '../tsl/getters.js'
import { salt } from '../tsl/hash.js'
import type { ShaderInput } from '../tsl/inputs.js'
import { withContext } from '../validation/errors.js'
import { idOf } from '../validation/memo.js'
import type { SortOrder } from './definition.js'
import type { Trigger } from './emission.js'
import type { ModuleInstance, Variants } from './instance.js'
import { parentEmitterOf } from './object.js'
import type { Wall, WallContext } from './particle-stages.js'
import type { Pose, Transform } from './transform.js'

/** A module as it was when a build began. Shaders are generated later, and its values may have moved on by then. */
export interface ModuleSnapshot {
  readonly instance: ModuleInstance
  readonly name: string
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
  /** Its place among them. */
  readonly ordinal: number
  /** In a loop over modules of one kind, the first stands for all, and this for the row that is being read. */
  readonly row?: ModuleRow
}

export interface ModuleRow {
  readonly ordinal: Node<'uint'>
  /** Where its parameters are. */
  readonly block: Node<'uint'>
  /** The row's copy of a uniform of the pose or the ids. */
  input<Input extends Node>(this: void, uniform: Input): Input
  salt(name: string): Node<'uint'>
}

/** Equal for the modules whose stages give the same code. */
export function kindOf({ instance: { definition }, variants }: Pick<ModuleSnapshot, 'instance' | 'variants'>): string {
  return `${idOf(definition)} ${JSON.stringify(variants)}`
}

/** The uniforms and textures that a module's shaders read, or `null` if a parameter of the app's does not list its own. */
export function moduleInputs(
  { instance, variants }: ModuleSnapshot,
  poseOf: (instance: ModuleInstance) => Pose,
): ShaderInput[] | null {
  const inputs: ShaderInput[] = instance.definition.emission
    ? [instance.ids, instance.offspring, instance.parentIds]
    : []
  for (const [key, binding] of Object.entries(instance.bindings)) {
    const own = inputsOf(binding)?.of(variants[key] ?? null)
    if (!own) return null
    inputs.push(...own.flatMap((each) => (each instanceof FloatTable ? each.inputs : each)))
  }
  return instance.definition.placed ? [...inputs, ...poseOf(instance).inputs] : inputs
}

export function snapshotModules(
  instances: readonly ModuleInstance[],
  variantsOf?: ((instance: ModuleInstance) => Variants) | null,
): ModuleSnapshot[] {
  const emitters = instances.filter(({ definition }) => definition.emission)
  const all: ModuleSnapshot[] = []
  const counts = new Map<string, number>()
  instances.forEach((instance, ordinal) => {
    const { name } = instance.definition
    const on = instance.trigger?.on
    const trigger = on ? { on, parent: parentEmitterOf(instance) } : null
    const namesakes = counts.get(name) ?? 0
    counts.set(name, namesakes + 1)

    all.push({
      instance,
      name: instance.object.name,
      variants: variantsOf?.(instance) ?? instance.variants,
      sort: instance.sort,
      salt: salt(name, namesakes),
      trigger,
      emitters,
      all,
      ordinal,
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

/** A module's parameters as properties, each of which is read anew at every use. */
export function lazyParams({ instance }: ModuleSnapshot, read: (key: string) => unknown): Shaders<Schema> {
  return withGetters({}, Object.fromEntries(Object.keys(instance.bindings).map((key) => [key, () => read(key)])))
}

/** A module's parameters where there is no particle: ranges, curves and gradients are looked up at `place`, from 0 to 1. */
export function paramsAlong(
  module: ModuleSnapshot,
  place: () => Node<'float'>,
  random: (key: string) => Node<'float'> = place,
): Shaders<Schema> {
  return lazyParams(module, (key) => {
    const scope: ParamScope = {
      ...OWN_INPUTS,
      life: place,
      speed: place,
      attribute: place,
      fixedRandom: () => random(key),
      isFrom: () => bool(false),
    }
    return module.instance.bindings[key]!.read(scope, module.variants[key] ?? null)
  })
}
