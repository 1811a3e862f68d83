import { bool, Break, Continue, If, Loop, select, uint, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { KernelSpec, Storage } from '../../backends/backend.js'
import { scramble } from '../../shading/hash.js'
import { KEY } from '../attributes.js'
import type { BirthTable } from '../birth-table.js'
import type { Blueprint } from '../blueprint.js'
import { birthBits, loadSlots, Registers } from '../registers.js'
import type { Shared } from '../shared.js'
import { runStage } from '../stage.js'
import type { Site } from '../stage.js'
import { giveBirth } from './birth.js'

/** Semi-implicit Euler, with each stage in its place. */
function advance({ modules, aging }: Blueprint, site: Site): void {
  const { registers, dt } = site
  registers.acceleration.assign(vec3(0))
  runStage(site, modules, 'force')
  registers.vec3('velocity').addAssign(registers.acceleration.mul(dt))
  runStage(site, modules, 'velocity')
  registers.vec3('position').addAssign(registers.vec3('velocity').mul(dt))
  runStage(site, modules, 'constrain')
  if (aging) registers.float('age').addAssign(dt)
}

/** Every module in one kernel. It loads each slot once, runs all of a frame's steps in registers, and stores once. */
export function stepKernel(
  blueprint: Blueprint,
  shared: Shared,
  births: BirthTable,
  target: Storage,
  { workgroupSize, loops }: { workgroupSize?: number; loops: boolean },
): KernelSpec {
  const { layout, loads, stores, birthStores, emitters, mortal, aging } = blueprint
  return {
    name: 'step',
    target,
    workgroupSize,
    writes: [...stores, ...birthStores],
    body(index, store) {
      const registers = new Registers(blueprint.types, index, birthBits(shared.stream, index))
      registers.unpack(
        layout,
        loadSlots(loads, (slot) => target.load(slot, index)),
      )
      const birth = emitters.length > 0 ? giveBirth(blueprint, shared, births, registers) : null
      const changed = birth ? birth.born.toVar() : bool(false).toVar()

      const step = (i: Node<'uint'>): void => {
        const { time, number, behind } = shared.dispatch.at(i, shared.timeStep)
        const site: Site = {
          registers,
          time,
          dt: birth ? select(i.equal(birth.firstStep), birth.firstDt, shared.timeStep).toVar() : shared.timeStep,
          get bits() {
            return scramble(uint(registers.float(KEY))).add(number)
          },
          transform: ({ instance }) => shared.tree.poseOf(instance).transform(behind),
        }
        if (!aging) registers.float('age').assign(time)

        const take = (): void => {
          advance(blueprint, site)
          changed.assign(true)
        }
        if (!loops) return void If(registers.alive, take)
        // Leaving early, and not nesting, lets the driver hoist what does not change out of the loop.
        if (birth) If(i.lessThan(birth.firstStep), () => void Continue())
        if (mortal) If(registers.alive.not(), () => void Break())
        take()
      }
      if (loops) Loop({ type: 'uint', start: uint(0), end: shared.dispatch.steps }, ({ i }) => step(i))
      else step(uint(0))

      const storeAll = (slots: readonly number[]) => (): void => {
        for (const slot of slots) store(slot, registers.pack(layout, slot))
      }
      // The dead cost a load and nothing more.
      if (mortal) If(changed, storeAll(stores))
      else storeAll(stores)()
      if (birth && birthStores.length > 0) If(birth.born, storeAll(birthStores))
    },
  }
}
