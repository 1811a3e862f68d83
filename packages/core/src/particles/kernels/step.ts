import { bool, If, Loop, uint, vec3 } from 'three/tsl'
import type { KernelSpec, Storage } from '../../backends/backend.js'
import { scramble } from '../../shading/hash.js'
import { KEY } from '../attributes.js'
import type { Blueprint } from '../blueprint.js'
import type { Shared } from '../shared.js'
import { runStage } from '../stage.js'
import type { Site } from '../stage.js'
import { CLOCK_COLUMN } from '../tables.js'
import type { Tables } from '../tables.js'
import { giveBirth } from './birth.js'
import { loadParticle } from './load.js'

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
  tables: Tables,
  target: Storage,
  workgroupSize?: number,
): KernelSpec {
  const { layout, loads, stores, birthStores, emitters, mortal, aging } = blueprint
  return {
    name: 'step',
    target,
    workgroupSize,
    writes: [...stores, ...birthStores],
    body(index, store) {
      const registers = loadParticle(blueprint, shared, index, (slot) => target.load(slot, index), loads)
      const born = bool(false).toVar()
      const moved = bool(false).toVar()

      Loop({ type: 'uint', start: uint(0), end: tables.steps.steps }, ({ i }) => {
        const row = tables.steps.row(i)
        const clock = row(CLOCK_COLUMN).toVar()
        const site: Site = {
          registers,
          dt: emitters.length > 0 ? shared.timeStep.toVar() : shared.timeStep,
          time: clock.x,
          get bits() {
            return scramble(uint(registers.float(KEY))).add(uint(clock.y))
          },
          transform: (module) => (part, line) => row(tables.transforms.get(module)!.get(part)! + line),
        }
        if (!aging) registers.float('age').assign(clock.x)
        if (emitters.length > 0) giveBirth(blueprint, tables, site, row, born)

        if (!mortal) return advance(blueprint, site)
        If(registers.alive, () => {
          advance(blueprint, site)
          moved.assign(true)
        })
      })

      const storeAll = (slots: readonly number[]) => (): void => {
        for (const slot of slots) store(slot, registers.pack(layout, slot))
      }
      // The dead cost a load and nothing more.
      if (mortal) If(moved.or(born), storeAll(stores))
      else storeAll(stores)()
      if (birthStores.length > 0) If(born, storeAll(birthStores))
    },
  }
}
