import { Group, type Object3D } from 'three/webgpu'
import { createModule, instanceOf } from '../module/object.js'
import { type Placement, placementSetter } from '../module/placement.js'
import type { Simulation } from '../runtime/simulation.js'
import { libraryOf } from './export.js'
import { GROUP, type PresetData, problemAt, type ResolvedNode } from './format.js'
import type { Library } from './library.js'
import { type LiveNode, liveTreeOf } from './live-tree.js'
import { GROUP_PROPS, moduleProps, type Props } from './props.js'
import { resolvePreset } from './resolve.js'

export interface Reversible {
  undo(this: void): void
  redo(this: void): void
}

type Values = ResolvedNode['props']

const withDefaults = (specs: Props, values: Values): Values => ({
  ...Object.fromEntries(Object.entries(specs).map(([key, spec]) => [key, spec.default])),
  ...values,
})

/** Gives a group its transform, and returns the other values. */
function place(object: Object3D, { position, rotation, scale, ...rest }: Values): Values {
  for (const [key, value] of Object.entries({ position, rotation, scale }))
    placementSetter(GROUP, object, key as keyof Placement, value)()
  return rest
}

function assign(object: Object3D, values: Values): void {
  if (instanceOf(object)) (object as Object3D & { set(values: Values): void }).set(values)
  else Object.assign(object, place(object, values))
}

/** Objects in a tree, and the values that they are to have. */
interface Arrangement {
  readonly object: Object3D
  readonly values: Values | null
  readonly children: readonly Arrangement[]
}

/** Each wanted node takes a live one of its kind if there is one, by name if it can. */
function arrange(parent: Object3D, live: readonly LiveNode[], wanted: readonly ResolvedNode[]): Arrangement[] {
  const free = new Set(live.filter(({ object }) => object.parent === parent))
  const take = (node: ResolvedNode, byName: boolean): LiveNode | undefined => {
    const found = [...free].find(
      ({ definition, props }) => definition === node.definition && (!byName || props.name === (node.props.name ?? '')),
    )
    return found && free.delete(found) ? found : undefined
  }
  const namesakes = wanted.map((node) => take(node, true))
  return wanted.map((node, i) => {
    const { definition, props, children } = node
    const match = namesakes[i] ?? take(node, false)
    const object = match?.object ?? (definition ? (createModule(definition) as object as Object3D) : new Group())
    if (!match) parent.add(object)
    const values = withDefaults(definition ? moduleProps(definition) : GROUP_PROPS, props)
    return { object, values, children: arrange(object, match?.children ?? [], children) }
  })
}

function asItIs(parent: Object3D, live: readonly LiveNode[]): Arrangement[] {
  return live.map(({ object, props, children }) => ({
    object,
    values: object.parent === parent ? props : null,
    children: asItIs(object, children),
  }))
}

/** Gives the modules among them. What React has unmounted meanwhile has no parent, and stays away. */
function apply(parent: Object3D, arrangements: readonly Arrangement[]): Object3D[] {
  const ordered = arrangements.map(({ object }) => object).filter((object) => object.parent === parent)
  const places = ordered.map((object) => parent.children.indexOf(object)).toSorted((a, b) => a - b)
  ordered.forEach((object, i) => (parent.children[places[i]!] = object))
  return arrangements.flatMap(({ object, values, children }) => {
    if (!object.parent) return []
    if (values) assign(object, values)
    return [...(instanceOf(object) ? [object] : []), ...apply(object, children)]
  })
}

/**
 * Makes a simulation what a preset says, and replays it. Modules that both have take the preset's values, so refs to
 * them go on working. A bad preset throws, and changes nothing.
 */
export function loadPreset(simulation: Simulation, preset: PresetData | string, library: Library = {}): Reversible {
  const wanted = resolvePreset(preset, libraryOf(simulation, library))
  if (wanted.type !== simulation.type)
    throw problemAt(['type'], `is ${wanted.type}, and cannot be loaded into a ${simulation.type}.`)
  const live = liveTreeOf(simulation)
  const root = simulation.object
  const become = (values: Values, arrangements: readonly Arrangement[]) => (): void => {
    simulation.set(place(root, withDefaults(live.specs, values)))
    const modules = apply(root, arrangements)
    const others = simulation.store.getState().modules.filter(({ module }) => !modules.includes(module))
    simulation
      .remove(...others.map(({ module }) => module))
      .add(...modules)
      .reset()
  }
  const undo = become(live.props, asItIs(root, live.children))
  const redo = become(wanted.props, arrange(root, live.children, wanted.children))
  redo()
  return { undo, redo }
}
