import { If, uint, uniform } from 'three/tsl'
import type { Node, Object3D } from 'three/webgpu'
import type { Space } from '../engine/module-tree.js'
import { asError } from '../errors.js'
import type { Appearance, Drawing } from '../module/definition.js'
import type { ModuleValues } from '../module/instance.js'
import type { Directory } from '../neighbors/directory.js'
import { ENDLESS } from '../shading/vectors.js'
import { KEY } from './attributes.js'
import { loadParticle, siteBetweenSteps } from './kernels/load.js'
import type { Program } from './program.js'
import type { Shared } from './shared.js'
import { paramsAt, particleAt, runStage, viewAt } from './stage.js'
import { chosenBy } from './view.js'
import type { Mounted } from './view.js'

function appearanceOf(
  { blueprint, storage }: Program,
  shared: Shared,
  module: Mounted,
  index: Node<'uint'>,
): Appearance {
  const registers = loadParticle(blueprint, shared, index, (slot) => storage.loadForDrawing(slot, index))
  const age = registers.float('age')

  // The frame lies between the last two steps. Going back along the velocity needs no copy of the earlier one.
  const isBorn = age.greaterThanEqual(shared.lag).or(registers.float('lifetime').greaterThanEqual(ENDLESS))
  const alive = (blueprint.emitters.length > 0 ? registers.alive.and(isBorn) : registers.alive).toVar()
  registers.vec3('position').subAssign(registers.vec3('velocity').mul(shared.lag))
  age.assign(age.sub(shared.lag).max(0))

  const site = siteBetweenSteps(shared, registers, uint(registers.float(KEY)))
  runStage(site, blueprint.modules, 'look')
  const isDrawn = alive.and(registers.float('lifetime').greaterThan(0))
  return {
    particle: particleAt(site, module),
    params: paramsAt(site, module),
    alive: chosenBy(viewAt(site), module)?.and(isDrawn) ?? isDrawn,
  }
}

function isShown(object: Object3D | null, group: Object3D): boolean {
  return !object || object === group || (object.visible && isShown(object.parent, group))
}

/** The objects that draw one program. They hang in the simulation's group, whatever wraps their modules. */
export class Display {
  readonly #drawings: { module: Mounted; drawing: Drawing; byId: { value: number }; shown?: ModuleValues }[] = []
  readonly #directory: Directory | null

  constructor(program: Program, shared: Shared) {
    const directory = (this.#directory = program.society?.directory ?? null)
    for (const module of program.blueprint.modules) {
      const byId = uniform(0)
      const appearance = (nth: Node<'uint'>): Appearance => {
        const index = uint(nth).toVar()
        if (directory) If(byId.greaterThan(0), () => void index.assign(directory.indexForDrawing(nth)))
        return appearanceOf(program, shared, module, index)
      }
      try {
        const drawing = module.instance.definition.draw?.({ count: program.blueprint.count, appearance })
        if (drawing) this.#drawings.push({ module, drawing, byId })
      } catch (cause) {
        this.dispose()
        throw new Error(`${module.instance.label} failed to draw: ${asError(cause).message}`, { cause })
      }
    }
  }

  update(group: Object3D, space: Space): void {
    for (const entry of this.#drawings) {
      const { object } = entry.drawing
      const { values } = entry.module.instance
      if (object.parent !== group) group.add(object)
      if (entry.shown !== values) entry.drawing.update?.(values)
      entry.shown = values

      object.visible = values.enabled === true && isShown(entry.module.instance.object, group)
      entry.byId.value = Number(object.visible && entry.drawing.ordered === true)
      if (entry.byId.value) this.#directory?.update()
      object.layers.mask = group.layers.mask
      object.matrixWorldAutoUpdate = space === 'local'
      if (space === 'world') object.matrixWorld.identity()
    }
  }

  dispose(): void {
    for (const { drawing } of this.#drawings) {
      drawing.object.removeFromParent()
      drawing.dispose()
    }
  }
}
