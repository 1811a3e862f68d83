import { Texture } from 'three/webgpu'
import { FloatTable } from '../../gpu/float-table.js'
import { HOOKS } from '../../module/domains.js'
import type { ModuleInstance } from '../../module/instance.js'
import { type Binding, inputsOf } from '../../params/param.js'
import type { Track } from './track.js'

/** A module with no other hooks only changes the picture. */
const PICTURE_HOOKS = ['look', 'draw', 'view', 'shows', 'sortsByDepth']
const STEP_HOOKS = Object.values<readonly string[]>(HOOKS)
  .flat()
  .filter((hook) => !PICTURE_HOOKS.includes(hook))

const STEP_SETTINGS = ['seed', 'timeStep', 'initial', 'extent']

const contentsOf = (value: unknown): unknown[] => (value instanceof Texture ? [value, value.version] : [value])

/** Where the pointer is, say, or an object that it follows. */
function followedBy(binding: Binding): unknown[] {
  const inputs = inputsOf(binding)?.of(binding.variant) ?? []
  const values = inputs.map((input) => (input instanceof FloatTable ? input.node : input).value)
  const parts = values.flatMap((value) =>
    Symbol.iterator in Object(value) ? [...(value as unknown[])] : contentsOf(value),
  )
  return [...parts, ...(binding.followed?.() ?? [])]
}

function conditionsOfModule({ instance: { globals } }: Track, module: ModuleInstance): unknown[] {
  const { definition, values, schema, followers, isActive } = module
  if (!STEP_HOOKS.some((hook) => Reflect.get(definition, hook) !== undefined)) return []
  return [
    isActive,
    ...Object.entries(values).flatMap(([key, value]) => (schema[key]!.kind === 'callback' ? [] : contentsOf(value))),
    ...(definition.placed ? globals.tree.poseOf(module).current.elements : []),
    ...followers.flatMap(followedBy),
  ]
}

/** All that the steps of some simulations follow from. While each item stays the same, so does the state at every time. */
export function conditionsOf(tracks: readonly Track[]): unknown[] {
  return tracks.flatMap((track, nth) => {
    const { subject, program, storage, members, instance } = track
    const { settings } = subject.store.getState()
    const isWorld = Reflect.get(settings, 'space') === 'world'
    // Particles meet their field through both transforms.
    const toField =
      nth > 0 ? tracks[0]!.instance.globals.tree.locate(instance.object, instance.object.matrix.clone()) : null
    return [
      program,
      storage.capacity.value,
      ...STEP_SETTINGS.map((key): unknown => Reflect.get(settings, key)),
      ...(toField ? (isWorld ? tracks[0]!.instance.object.matrixWorld : toField).elements : []),
      ...program.instances.flatMap((module) => conditionsOfModule(track, module)),
      ...(members ?? []).flatMap(({ object, slot, matrix, start }) => [
        object,
        slot,
        start.resets,
        object.seed,
        object.enabled,
        object.values,
        ...(isWorld ? matrix.elements : []),
      ]),
    ]
  })
}
