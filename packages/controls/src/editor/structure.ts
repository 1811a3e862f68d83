// Adding, removing and reordering modules. A removed one stays in the scene graph, which React may own.
import { createModule } from 'r3f-compute/core'
import type { ModuleDefinition, ModuleEntry, Simulation, Reversible, Where } from 'r3f-compute/core'
import type { Object3D } from 'three'
import type { Slot } from './editor.js'

export const PLACEMENT = ['position', 'rotation', 'scale'] as const

export function slotOf(module: ModuleEntry['module'], key: string): Slot {
  const place = PLACEMENT.find((each) => each === key)
  if (!place) return { read: () => Reflect.get(module, key), write: (value) => module.set({ [key]: value }) }
  return {
    read: () => [module[place].x, module[place].y, module[place].z],
    write: (value) =>
      module.set({ [key]: place === 'rotation' ? [...(value as number[]), module.rotation.order] : value }),
  }
}

/** Filters that choose an emitter by its name follow it to a new one. */
export function nameSlotOf(simulation: Simulation, module: ModuleEntry['module']): Slot {
  const write = (name: unknown): void => {
    const { modules } = simulation.store.getState()
    const old = module.name
    module.set({ name })
    if (modules.some((each) => each.definition.emission && each.module.name === old)) return
    for (const { module: other, values } of modules)
      if ((values.where as Where | null)?.emitter === old)
        other.set({ where: { ...(values.where as Where), emitter: name } })
  }
  return { read: () => module.name, write }
}

export function isWithin(object: Object3D | null, ancestor: Object3D): boolean {
  return object !== null && (object === ancestor || isWithin(object.parent, ancestor))
}

function modulesIn(simulation: Simulation, object: Object3D): Object3D[] {
  return simulation.store.getState().modules.flatMap(({ module }) => (isWithin(module, object) ? [module] : []))
}

function done(change: Reversible): Reversible {
  change.redo()
  return change
}

export function addModule(
  simulation: Simulation,
  definition: ModuleDefinition,
  parent: Object3D,
  inputs = {},
): Reversible {
  const module = createModule(definition, inputs) as object as Object3D
  parent.add(module)
  return done({ redo: () => void simulation.add(module), undo: () => void simulation.remove(module) })
}

export function removeModule(simulation: Simulation, module: Object3D): Reversible {
  const all = modulesIn(simulation, module)
  return done({
    redo: () => void simulation.remove(...all),
    undo: () => void simulation.add(...all.filter(({ parent }) => parent)),
  })
}

/** The nearest object beside a module that is, or holds, another. */
export function neighborOf(simulation: Simulation, module: Object3D, direction: -1 | 1): Object3D | undefined {
  const siblings = module.parent?.children.filter((each) => modulesIn(simulation, each).length > 0) ?? []
  return siblings[siblings.indexOf(module) + direction]
}

export function moveModule(simulation: Simulation, module: Object3D, direction: -1 | 1): Reversible | null {
  const other = neighborOf(simulation, module, direction)
  if (!other) return null
  const swap = (): void => {
    const siblings = module.parent?.children ?? []
    const [from, to] = [siblings.indexOf(module), siblings.indexOf(other)]
    if (to < 0) return
    ;[siblings[from], siblings[to]] = [other, module]
    // Nothing tells a simulation that the scene graph has changed.
    simulation.set({})
  }
  return done({ undo: swap, redo: swap })
}
