import { Group } from 'three/webgpu'
import type { Object3D, Vector3Tuple } from 'three/webgpu'
import { createModule, instanceOf, parseRotation } from '../module/object.js'
import { parseVector } from '../params/vector.js'
import type { ParticleSimulation } from '../particles/simulation.js'
import { libraryOf } from './export.js'
import type { PresetData } from './format.js'
import type { Library } from './library.js'
import { liveTreeOf } from './live-tree.js'
import type { LiveNode } from './live-tree.js'
import { GROUP_PROPS } from './props.js'
import type { Props } from './props.js'
import { resolvePreset } from './resolve.js'
import type { ResolvedNode } from './resolve.js'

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
  object.position.fromArray(parseVector(position, 3) as Vector3Tuple)
  object.rotation.copy(parseRotation(rotation))
  object.scale.fromArray(parseVector(scale, 3) as Vector3Tuple)
  return rest
}

function assign(object: Object3D, values: Values): void {
  if (instanceOf(object)) (object as Object3D & { set(values: Values): void }).set(values)
  else Object.assign(object, place(object, values))
}

function build({ definition, props, children }: ResolvedNode): Object3D {
  const object = definition ? (createModule(definition) as object as Object3D) : new Group()
  assign(object, definition ? props : withDefaults(GROUP_PROPS, props))
  for (const child of children) object.add(build(child))
  return object
}

function isAlike(a: ResolvedNode, b: ResolvedNode): boolean {
  const isSame = a.definition === b.definition && a.children.length === b.children.length
  return isSame && a.children.every((child, i) => isAlike(child, b.children[i]!))
}

function update(live: LiveNode, wanted: ResolvedNode): void {
  live.children.forEach((child, i) => {
    assign(child.object, withDefaults(child.specs, wanted.children[i]!.props))
    update(child, wanted.children[i]!)
  })
}

/**
 * Makes a simulation what a preset says, and replays it. If it has the preset's modules, they take its values, and refs
 * to them go on working; otherwise new ones take their place. A bad preset throws, and changes nothing.
 */
export function loadPreset(
  simulation: ParticleSimulation,
  preset: PresetData | string,
  library: Library = {},
): Reversible {
  const wanted = resolvePreset(preset, libraryOf(simulation, library))
  const live = liveTreeOf(simulation)
  const before = simulation.store.getState().modules.map(({ module }) => module)
  const fresh = isAlike(live, wanted) ? null : wanted.children.map(build)
  const after: Object3D[] = []
  for (const object of fresh ?? []) object.traverse((each) => instanceOf(each) && after.push(each))

  const become = (tree: ResolvedNode, change: () => void) => (): void => {
    simulation.set(place(simulation.object, withDefaults(live.specs, tree.props)))
    if (fresh) change()
    else update(live, tree)
    simulation.reset()
  }
  const redo = become(wanted, () => {
    for (const object of fresh!) simulation.object.add(object)
    simulation.remove(...before).add(...after)
  })
  const undo = become(live, () => {
    simulation.remove(...after).add(...before)
    simulation.object.remove(...fresh!)
  })
  redo()
  return { undo, redo }
}
